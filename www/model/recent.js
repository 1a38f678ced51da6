// The inputs that the page keeps, and which one it opens with.

import { signal } from "@preact/signals-core";
import { annotate, dropCopy, list, load, migrate, remove } from "../storage/inputs.js";
import { recall } from "../storage/tab.js";
import { JobRunner } from "../worker/job-runner.js";
import { SAMPLE } from "./examples.js";
import { begin, complain, input, write } from "./input.js";

/** @import { Summary } from "../storage/inputs.js" */

export { MOST_CHARACTERS, MOST_INPUTS } from "../storage/inputs.js";

/** As they were when they were last listed. */
export const recents = signal(/** @type {Summary[]} */ ([]));

// Where the browser refuses storage there is nothing to find, and the first save says so.
const listOrNothing = () => list().catch(() => []);
const textOf = (/** @type {string | undefined} */ key) => (key ? load(key).catch(() => undefined) : undefined);

export async function listRecents() {
  const summaries = await listOrNothing();
  const runner = new JobRunner();
  for (const summary of summaries.filter(({ dungeons }) => dungeons === undefined)) {
    summary.dungeons = await runner.run("countDungeons", (await textOf(summary.key)) ?? "").catch(() => undefined);
    annotate(summary.key, { dungeons: summary.dungeons }).catch(() => {});
  }
  runner.stop();
  recents.value = summaries;
}

/** @type {(summary: Summary, text: string) => void} */
function show({ key, origin, chosen }, text) {
  write({ origin, key }, text, { dungeon: chosen, isKept: true });
  annotate(key, { shared: true, time: Date.now() }).catch(() => {});
}

/** @param {Summary} summary */
export async function openRecent(summary) {
  const text = await textOf(summary.key);
  if (text === undefined) complain(new Error("Another tab has changed or removed that input. Look for it again."));
  else show(summary, text);
}

/** @param {Summary} summary */
export async function removeRecent({ key }) {
  if (input.value?.key === key) begin("", "Typed");
  await remove(key).catch(complain);
  await listRecents();
}

/** Opens the latest input that is not a link's, or else the sample. */
export async function openOwn() {
  const own = (await listOrNothing()).find(({ origin, key }) => origin !== "Link" && key !== input.value?.key);
  if (own) await openRecent(own);
  else begin(SAMPLE, "Typed");
}

/** Version 1 showed an edited link under this address. */
export const takeInOldInputs = () => migrate(location.hash === "#edited").catch(() => {});

/** Opens this tab's input after a reload, and otherwise the latest; unless the user has been quicker. */
export async function restore() {
  const tab = recall("input");
  const kept = await textOf(tab.key);
  const own = tab.text ?? kept;
  if (own !== undefined) {
    const key = own === kept ? await dropCopy(tab.key, own).catch(() => tab.key) : tab.key;
    if (!input.value) write({ origin: tab.origin, key }, own, { dungeon: tab.chosen, isKept: own === kept });
    return;
  }
  const [latest] = await listOrNothing();
  const text = await textOf(latest?.key);
  if (input.value) return;
  if (text === undefined) begin(SAMPLE, "Typed");
  else show(latest, text);
}
