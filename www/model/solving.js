// The answers and the chosen dungeon's search. A worker computes them, so they arrive after the input has changed.

import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import { JobRunner } from "../worker/job-runner.js";
import { chosen, complain, input, text } from "./input.js";

/** @import { InputDocument } from "./saving.js" */
/**
 * A report, with the input and the text that it describes.
 * @typedef {import("../worker/report.js").Report & { input: InputDocument, text: string }} Report
 */
/** @typedef {ReturnType<typeof import("../worker/search.js").toSearch> & { input: InputDocument }} Search */

/** A job that ends sooner than this shows no progress bar, because the bar would only flicker. */
const PROGRESS_DELAY_MS = 200;

export const report = signal(/** @type {Report | null} */ (null));
export const search = signal(/** @type {Search | null} */ (null));
/** How much of a long job is done, from 0 to 1. */
export const progress = signal(/** @type {number | null} */ (null));

/** The report, or null if the input has changed since the report was made. */
export const currentReport = computed(() =>
  report.value?.input === input.value && report.value.text === text.value ? report.value : null,
);

/** A sentence for the user if an error cut the answers short, and otherwise an empty string. */
export const shortfall = computed(() => {
  const { error, count } = report.value ?? {};
  return error && count ? `The answers stop after dungeon ${count}, because line ${error.line} has an error.` : "";
});

/** @type {(report: Report, index: number) => string} */
export const answerOf = ({ answers, answerStarts }, index) =>
  answers.slice(answerStarts[index], answerStarts[index + 1] - 1);

const runner = new JobRunner();
runner.onProgress = (share) => {
  if (progress.value !== null) progress.value = share;
};
let timer = 0;

/** @param {import("../worker/job-runner.js").Failure} error */
const refuse = (error) => complain(error.reason ? new Error(`The input ${error.reason}.`) : error);

/** @type {(input: InputDocument, text: string, chosen: number) => Promise<void>} */
async function solve(input, text, chosen) {
  clearTimeout(timer);
  timer = self.setTimeout(() => {
    progress.value = 0;
  }, PROGRESS_DELAY_MS);
  const found = await runner.run("examine", text, chosen, !currentReport.value).catch(refuse);
  clearTimeout(timer);
  batch(() => {
    if (!found || found.report) report.value = found?.report ? { ...found.report, input, text } : null;
    search.value = found?.search ? { ...found.search, input } : null;
    progress.value = null;
  });
}

effect(() => {
  const [owner, lines, index] = [input.value, text.value, chosen.value];
  if (owner) untracked(() => solve(owner, lines, index));
});
