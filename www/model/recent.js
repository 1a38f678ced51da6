// The list of saved inputs: opening one, and removing one.

import { annotate, list, load, putBack, remove } from "../storage/inputs.js";
import { JobRunner } from "../worker/job-runner.js";
import { begin, complain, input, open, whenLoaded } from "./input.js";
import { Input, queued } from "./saving.js";
import { differences } from "./versions.js";

/** @import { Summary } from "../storage/inputs.js" */
/** @typedef {{ summary: Summary, differences: import("./versions.js").Difference[] }} Recent */

export { MOST_CHARACTERS, MOST_INPUTS } from "../storage/inputs.js";

/** Where the browser refuses storage there is nothing to find, and the first save says so. */
export const listSummaries = () => queued(list).catch(() => []);
const textOf = async (/** @type {Summary} */ { key }) => (await load(key).catch(() => undefined)) ?? "";

/** Whether the editor shows exactly this saved text. @param {Summary} summary */
export const isOpen = ({ key }) => key === input.value?.key.value && input.value.unsaved === undefined;

/** @returns {Promise<Recent[]>} the latest first */
export async function listRecents() {
  const summaries = await listSummaries();
  const runner = new JobRunner();
  for (const summary of summaries.filter(({ dungeons }) => dungeons === undefined)) {
    summary.dungeons = await runner.run("countDungeons", await textOf(summary)).catch(() => undefined);
    annotate(summary.key, { dungeons: summary.dungeons }).catch(() => {});
  }
  runner.stop();

  /** @type {Recent[]} */
  const recents = summaries.map((summary) => ({ summary, differences: [] }));
  for (const firstLine of new Set(summaries.map((summary) => summary.firstLine))) {
    const alike = recents.filter(({ summary }) => summary.firstLine === firstLine);
    if (alike.length === 1) continue;
    const texts = await Promise.all(alike.map(({ summary }) => textOf(summary)));
    for (const [at, found] of differences(texts).entries()) alike[at].differences = found;
  }
  return recents;
}

/** @param {Summary} summary */
export async function openRecent(summary) {
  if (isOpen(summary)) return;
  const saved = new Input(summary);
  await whenLoaded(saved.load(), (text) => {
    if (text === undefined) return complain(new Error("That input has just been changed or removed. Look again."));
    queued(() => annotate(summary.key, { shared: true, time: Date.now() })).catch(() => {});
    open(saved, text);
  });
}

/**
 * Removing the input that is open also clears the editor.
 * @param {Summary} summary
 * @returns {Promise<() => Promise<void>>} a function that undoes the removal; it holds the text until then
 */
export async function removeRecent(summary) {
  const closed = isOpen(summary) ? input.value : null;
  if (closed) begin("", "Typed");
  const removed = await queued(() => remove(summary.key));
  // From this copy, Ctrl+Z can still bring the input back after the list has closed.
  if (closed) closed.unsaved = removed?.text;
  // There may now be room for an input that did not fit.
  input.value?.save();

  return async () => {
    if (!removed) return;
    await queued(() => putBack(removed));
    if (!closed) return;
    closed.unsaved = undefined;
    open(closed, removed.text);
  };
}
