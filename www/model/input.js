// The input that the page shows. The user can change what is shown in two ways:
// - `edit` changes the text of this input.
// - `open` and `begin` replace this input with another input. The replaced input goes on the undo stack.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { MAX_CHARACTERS } from "../storage/inputs.js";
import { runOnce } from "../worker/job-runner.js";
import { inputChanged, stepTextHistory, tell } from "./events.js";
import { InputDocument, queued } from "./saving.js";

/** It is null until the page has opened its first input. */
export const input = signal(/** @type {InputDocument | null} */ (null));
export const text = signal("");
/** The dungeon to show, from 0. It may be past the last dungeon. */
export const chosen = signal(0);
/** A message about a failure that is not an error in the text, such as a damaged link. */
export const problem = signal("");
export const saveFailure = computed(() => input.value?.failure.value ?? null);

/** The inputs that were replaced. The last element was replaced most recently. @type {InputDocument[]} */
export const undoStack = [];
/** The inputs that the user left with Undo. @type {InputDocument[]} */
export const redoStack = [];

/** The button of a message that says that the input was replaced. It does the same as Ctrl+Z in the editor. */
export const UNDO_BUTTON = { label: "Undo", detail: "reopen the previous input", run: () => stepTextHistory("undo") };

/** Counts the user's edits and requests for another input. See `whenLoaded`. */
let actionCount = 0;

effect(() => input.value?.saveChosen(chosen.value));

/** @type {(shown: InputDocument, newText: string, dungeon: number) => void} */
function setState(shown, newText, dungeon) {
  actionCount++;
  inputChanged();
  batch(() => {
    input.value = shown;
    text.value = newText;
    chosen.value = dungeon;
    problem.value = "";
  });
}

/** Changes the text of the input that is shown, and perhaps the chosen dungeon. @param {string} newText */
export function edit(newText, dungeon = chosen.value) {
  if (!input.value || newText === text.value) return;
  redoStack.length = 0;
  input.value.saveEdit(newText);
  setState(input.value, newText, dungeon);
}

/**
 * Every change from one input to another passes through here, including Undo and Redo. Both inputs count as used, so
 * they are the last to be deleted, and the next visit opens the input that was shown last.
 * @type {(next: InputDocument, nextText: string) => void}
 */
export function show(next, nextText) {
  input.value?.recordUse(text.value);
  next.recordUse(nextText);
  setState(next, nextText, next.chosen);
}

/** Shows another input, as a step that Undo takes back. @type {(next: InputDocument, nextText: string) => void} */
export function open(next, nextText) {
  if (input.value) undoStack.push(input.value);
  // A text that could not be saved stays in memory. If such texts exceed the limit, the oldest undo steps are dropped.
  const unsavedLength = () => undoStack.reduce((sum, { unsavedText = "" }) => sum + unsavedText.length, 0);
  while (unsavedLength() > MAX_CHARACTERS) undoStack.shift();
  redoStack.length = 0;
  show(next, nextText);
}

/**
 * Opens a new input. If there is a message, the user sees it with an Undo button.
 * @param {string} newText
 * @param {string} origin where the text came from, such as "Pasted" or a file's name
 * @param {{ dungeon?: number, message?: string }} [options]
 */
export function begin(newText, origin, { dungeon, message } = {}) {
  const unsavedText = newText.replace(/\r\n?/g, "\n");
  const isPreviousSaved = input.value?.isWorthSaving(text.value) && unsavedText !== text.value && !saveFailure.value;
  open(new InputDocument({ origin, chosen: dungeon, unsavedText }), unsavedText);
  if (message) tell(isPreviousSaved ? `${message} The previous input is in Recent inputs.` : message, UNDO_BUTTON);
}

/**
 * Waits for an input that takes time to load, and passes it to `use`. The user's last action wins: if the user edits
 * the text or asks for another input during the wait, `use` is not called, and the result is false.
 * @type {<Loaded>(loading: Promise<Loaded>, use: (loaded: Loaded) => void) => Promise<boolean>}
 */
export async function whenLoaded(loading, use) {
  const action = ++actionCount;
  const loaded = await loading;
  if (action !== actionCount) return false;
  use(loaded);
  return true;
}

export const clear = () => begin("", "Typed", { message: "Cleared the input." });

/** @param {File} file */
export async function openFile(file) {
  try {
    // Large files can be opened faster than they are saved. Waiting for the earlier saves keeps few texts in memory.
    const reading = queued(async () => {}).then(() => runOnce("readFile", file));
    const isOpened = await whenLoaded(reading, (content) =>
      begin(content, file.name, { message: `Opened ${file.name}.` }),
    );
    if (!isOpened) tell(`${file.name} was not opened, because you changed the input while it was loading.`);
  } catch (error) {
    complain(error);
  }
}

/** Shows an error's message under the editor. @param {unknown} error */
export function complain(error) {
  problem.value = /** @type {Error} */ (error).message;
}
