// The input that is shown, which everything else follows. The user either edits it or opens another one.
// Opening another input never changes this one.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { MOST_CHARACTERS } from "../storage/inputs.js";
import { runOnce } from "../worker/job-runner.js";
import { tell } from "./events.js";
import { Input, queued } from "./saving.js";

/** Null until the page has found one to open with. */
export const input = signal(/** @type {Input | null} */ (null));
export const text = signal("");
/** The dungeon to show, from 0. It may be past the last. */
export const chosen = signal(0);
/** Something that went wrong, other than an error in the text. */
export const problem = signal("");
export const saveFailure = computed(() => input.value?.failure.value ?? null);

/** The undo stack and the redo stack of whole inputs. @type {{ earlier: Input[], later: Input[] }} */
export const visited = { earlier: [], later: [] };

/** Counts the user's changes of the text, and requests for another input. */
let actions = 0;

effect(() => input.value?.saveChosen(chosen.value));

/** @type {(shown: Input, newText: string, dungeon: number) => void} */
export function show(shown, newText, dungeon) {
  actions++;
  if (shown !== input.value) leave();
  batch(() => {
    input.value = shown;
    text.value = newText;
    chosen.value = dungeon;
    problem.value = "";
  });
  shown.save();
}

async function leave() {
  const isRemoved = await input.value?.holdIfRemoved(text.value);
  if (isRemoved) tell("The input that you left is no longer in Recent inputs. Undo or Redo still brings it back.");
}

/**
 * Changes the text of the input that is shown.
 * @param {string} newText
 * @param {number} [dungeon] the one to show
 */
export function edit(newText, dungeon = chosen.value) {
  if (!input.value || newText === text.value) return;
  input.value.unsaved = newText;
  visited.later = [];
  show(input.value, newText, dungeon);
}

/** Shows another input, in a step that Undo takes back. @type {(other: Input, itsText: string) => void} */
export function open(other, itsText) {
  const { earlier } = visited;
  if (input.value) earlier.push(input.value);
  // Where the browser saves nothing, these texts would fill the memory.
  while (earlier.reduce((sum, { unsaved = "" }) => sum + unsaved.length, 0) > MOST_CHARACTERS) earlier.shift();
  visited.later = [];
  show(other, itsText, other.chosen);
}

/**
 * Begins a new input. The previous one stays in Recent inputs.
 * @param {string} newText
 * @param {string} origin
 * @param {{ dungeon?: number, message?: string }} [options] the message says what happened
 */
export function begin(newText, origin, { dungeon, message } = {}) {
  const lines = newText.replace(/\r\n?/g, "\n");
  const isKept = input.value?.isWorthSaving(text.value) && lines !== text.value && !saveFailure.value;
  open(new Input({ origin, chosen: dungeon, unsaved: lines }), lines);
  if (message) tell(isKept ? `${message} The previous input is in Recent inputs.` : message);
}

/**
 * Waits for an input that takes time to load. The user's last action wins: if they edit the text or ask for
 * another input in the meantime, `use` is not called, and the result is false.
 * @type {<Loaded>(loading: Promise<Loaded>, use: (loaded: Loaded) => void) => Promise<boolean>}
 */
export async function whenLoaded(loading, use) {
  const action = ++actions;
  const loaded = await loading;
  if (action !== actions) return false;
  use(loaded);
  return true;
}

export function clear() {
  begin("", "Typed", { message: "Cleared the input." });
}

/** @param {File} file */
export async function openFile(file) {
  try {
    // Large files can be opened faster than they are saved. Waiting for the saves keeps few texts in memory.
    const reading = queued(async () => {}).then(() => runOnce("readFile", file));
    const isOpened = await whenLoaded(reading, (content) =>
      begin(content, file.name, { message: `Opened ${file.name}.` }),
    );
    if (!isOpened) tell(`${file.name} was not opened, because you changed the input while it was loading.`);
  } catch (error) {
    complain(error);
  }
}

/** @param {unknown} error whose message is for the user */
export function complain(error) {
  problem.value = /** @type {Error} */ (error).message;
}
