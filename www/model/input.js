// The input, which everything else follows. It is either edited or left for another, and never written over.

import { batch, effect, signal } from "@preact/signals-core";
import { annotate, keep, newKey } from "../storage/inputs.js";
import { remember } from "../storage/tab.js";
import { runOnce } from "../worker/job-runner.js";
import { tell } from "./events.js";
import { SAMPLE } from "./examples.js";
import { resettingSignal } from "./resetting-signal.js";

/**
 * One input through all its edits. `key` is where its text was last kept.
 * @typedef {{ origin: string, key?: string }} Input
 */

/** Null until the page has found one to open with. */
export const input = signal(/** @type {Input | null} */ (null));
export const text = signal("");
/** The dungeon to show, from 0. It may be past the last. */
export const [chosen, setChosen] = resettingSignal(input, () => 0);
/** Something that went wrong, other than an error in the text. */
export const problem = signal("");
export const isSavingBroken = signal(false);

/** @param {string} text */
const isWorthKeeping = (text) => text !== SAMPLE && /\S/.test(text);

/**
 * Shows a text, and keeps it.
 * @param {Input} owner the current input for an edit, or any other to turn to that
 * @param {string} newText
 * @param {{ dungeon?: number, isKept?: boolean }} [options]
 */
export function write(owner, newText, { dungeon, isKept = false } = {}) {
  if (owner === input.value && newText === text.value) return;
  batch(() => {
    input.value = owner;
    text.value = newText;
    problem.value = "";
    if (dungeon !== undefined) setChosen(dungeon);
    if (!isKept && isWorthKeeping(newText)) save(owner);
  });
}

/**
 * Begins a new input. The one before stays among the recent ones.
 * @param {string} newText
 * @param {string} origin
 * @param {{ dungeon?: number, message?: string }} [options] the message says what happened
 */
export function begin(newText, origin, { dungeon, message } = {}) {
  const lines = newText.replace(/\r\n?/g, "\n");
  const isKept = isWorthKeeping(text.value) && lines !== text.value && !isSavingBroken.value;
  write({ origin }, lines, { dungeon });
  if (message) tell(isKept ? `${message} The one before is in Recent inputs.` : message);
}

export function clear() {
  begin("", "Typed", { message: "Cleared the input." });
}

/** @param {File} file */
export async function openFile(file) {
  try {
    begin(await runOnce("readFile", file), file.name, { message: `Opened ${file.name}.` });
  } catch (error) {
    complain(error);
  }
}

/** @param {unknown} error whose message is for the user */
export function complain(error) {
  problem.value = /** @type {Error} */ (error).message;
}

/** The key changes at once, so that a reload or the next edit need not wait for the write. @param {Input} owner */
async function save(owner) {
  const replaced = owner.key;
  const key = newKey();
  owner.key = key;
  const version = { key, text: text.value, origin: owner.origin, chosen: chosen.value, time: Date.now() };
  const keptKey = await keep(version, replaced).catch(() => null);
  isSavingBroken.value = keptKey === null;
  if (owner.key === key) owner.key = keptKey ?? replaced;
  if (keptKey !== key) rememberInput();
}

function rememberInput() {
  if (input.value) remember("input", { ...input.value, text: text.value, chosen: chosen.value });
}

effect(rememberInput);
// Which dungeon was shown is not worth a warning if it cannot be kept.
chosen.subscribe((chosen) => input.value?.key && annotate(input.value.key, { chosen }).catch(() => {}));
