// The actions of the "Recent inputs" dialog: listing the saved inputs, opening an input, and removing an input.

import { list, load, remove, store, updateSummary } from "../storage/inputs.js";
import { JobRunner } from "../worker/job-runner.js";
import { differences } from "./differences.js";
import { begin, complain, input, open, text, whenLoaded } from "./input.js";
import { InputDocument, queued } from "./saving.js";

/** @import { Summary } from "../storage/inputs.js" */
/** @typedef {{ summary: Summary, differences: import("./differences.js").Difference[] }} Recent */

export { MAX_CHARACTERS, MAX_INPUTS } from "../storage/inputs.js";

/** If the browser refuses storage, the list is empty. The user gets a warning when the first save fails. */
export const listSummaries = () => queued(list).catch(() => []);
const textOf = async (/** @type {Summary} */ { key }) => (await load(key).catch(() => undefined)) ?? "";

/** Returns true if the editor shows exactly this saved text. @param {Summary} summary */
export const isOpen = ({ key }) => key === input.value?.key.value && input.value.unsavedText === undefined;

/** The most recently used input comes first. @returns {Promise<Recent[]>} */
export async function listRecents() {
  const summaries = await listSummaries();
  const runner = new JobRunner();
  for (const summary of summaries.filter(({ dungeons }) => dungeons === undefined)) {
    summary.dungeons = await runner.run("countDungeons", await textOf(summary)).catch(() => undefined);
    updateSummary(summary.key, { dungeons: summary.dungeons }).catch(() => {});
  }
  runner.stop();

  // Inputs with the same first line would look the same in the list, so the list shows where their texts differ.
  /** @type {Recent[]} */
  const recents = summaries.map((summary) => ({ summary, differences: [] }));
  for (const firstLine of new Set(summaries.map((summary) => summary.firstLine))) {
    const alike = recents.filter(({ summary }) => summary.firstLine === firstLine);
    if (alike.length === 1) continue;
    const texts = await Promise.all(alike.map(({ summary }) => textOf(summary)));
    for (const [index, text] of texts.entries()) alike[index].differences = differences(text, texts);
  }
  return recents;
}

/** @param {Summary} summary */
export async function openRecent(summary) {
  if (isOpen(summary)) return;
  const saved = new InputDocument(summary);
  await whenLoaded(saved.load(), (savedText) => {
    if (savedText === undefined) return complain(new Error("That input has just been changed or removed. Look again."));
    queued(() => updateSummary(summary.key, { shared: true })).catch(() => {});
    open(saved, savedText);
  });
}

/**
 * Deletes a saved input. If the editor shows that input, the editor is cleared.
 * @param {Summary} summary
 * @returns {Promise<() => Promise<void>>} a function that undoes the removal
 */
export async function removeRecent(summary) {
  const closed = isOpen(summary) ? input.value : null;
  if (closed) begin("", "Typed");
  // Both jobs are queued at once, so no other job can read the input between them.
  const [removedText] = await Promise.all([queued(() => load(summary.key)), queued(() => remove(summary.key))]);
  // The closed input is on the undo stack. With this copy of its text, Ctrl+Z can still reopen it.
  if (closed) closed.unsavedText = removedText;
  // The removal may have freed space, so this retries a failed save of the input that is shown.
  input.value?.recordUse(text.value);

  return async () => {
    if (!removedText) return;
    await queued(() => store({ ...summary, text: removedText }));
    if (!closed) return;
    closed.unsavedText = undefined;
    open(closed, removedText);
  };
}
