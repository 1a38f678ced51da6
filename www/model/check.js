// Checking the user's program: the runs that it has had, and the judgement of them all.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { fileNameFor } from "../file-name.js";
import { recall, remember } from "../storage/tab.js";
import { JobRunner, runOnce } from "../worker/job-runner.js";
import { begin, text } from "./input.js";
import { resettingSignal } from "./resetting-signal.js";
import { choose } from "./strokes.js";

/** @typedef {ReturnType<typeof import("../worker/judging.js").judge>} Judgement */
/** @typedef {import("../worker/judging.js").Test} Test */
/** @typedef {import("../worker/judging.js").UserRun} UserRun */

/** The longest side that the public judges use. */
export const JUDGES_SIDE = 30;
/** The longest that the problem's statement allows. */
const STATEMENT_SIDE = 100;
/** A run with more characters than this is forgotten at a reload. */
const MOST_REMEMBERED = 1_000_000;

export const isChecking = signal(false);
export const language = signal("c");
/** Made ahead of the click, since Safari lets a page write to the clipboard only at once. */
export const rounds = signal(/** @type {{ checkup: Test, full: Test } | null} */ (null));
/** The last test that was made the input. */
const taken = signal(/** @type {Test | null} */ (null));
/** The names of the files that were downloaded. */
const savedFiles = signal(/** @type {string[]} */ ([]));

/** The input, as a test to download. */
export const inputTest = computed(() => {
  const known = [taken.value, rounds.value?.checkup, rounds.value?.full].find((test) => test?.text === text.value);
  return known ?? { name: "the input", file: fileNameFor("input", text.value), text: text.value };
});
/** The downloaded file that holds the input, if there is one. */
export const savedFile = computed(() => {
  if (!isChecking.value || savedFiles.value.length === 0) return null;
  return savedFiles.value.find((file) => file === inputTest.value.file) ?? null;
});

/** The runs of the program as it is now: one for each input. */
export const runs = signal(/** @type {UserRun[]} */ ([]));
/** The run whose output is in the text field. */
const shownRun = signal(/** @type {UserRun | null} */ (null));
export const output = computed(() => shownRun.value?.output ?? "");
export const isOutdated = computed(() => output.value !== "" && shownRun.value?.text !== text.value);
/** The index of the run that is both the input and the output on the page, or -1. */
export const shownIndex = computed(() =>
  runs.value.findIndex((run) => run === shownRun.value && run.text === text.value),
);

/** The arguments of the worker's `judge`, or null if there is nothing to judge. */
const judgeArguments = computed(() =>
  isChecking.value && rounds.value && runs.value.length > 0
    ? /** @type {const} */ ([runs.value, shownIndex.value, rounds.value])
    : null,
);
/** Null from the moment that a run changes. */
export const [judgement, setJudgement] = resettingSignal(judgeArguments, () => /** @type {Judgement | null} */ (null));
/** Why there is no judgement. */
export const [failure, setFailure] = resettingSignal(judgeArguments, () => "");

/** @param {Error} error */
const fail = ({ message }) => setFailure(message);

/** @param {boolean} isWanted */
export async function setChecking(isWanted) {
  isChecking.value = isWanted;
  if (isWanted && !rounds.value) rounds.value = (await runOnce("rounds", JUDGES_SIDE).catch(fail)) ?? null;
}

/** Takes a whole output. If this input had another, the program has changed, and its earlier runs no longer count. */
export function setOutput(/** @type {string} */ printed) {
  const before = runs.value.find((run) => run.text === text.value);
  // The output of another input, given here by mistake, was not a run.
  const wasMistake = runs.value.some((run) => run !== before && run.output === before?.output && run.output !== "");
  batch(() => {
    if (before && before.output !== printed && !wasMistake) runs.value = [];
    addRun(printed);
  });
}

/** Takes a change that was typed into the output. The other runs still count. @param {string} printed */
export function editOutput(printed) {
  if (printed.trim()) addRun(printed);
  else shownRun.value = { text: text.value, output: printed };
}

/** @param {string} printed */
function addRun(printed) {
  const run = { text: text.value, output: printed };
  batch(() => {
    runs.value = [...runs.value.filter((other) => other.text !== run.text), run];
    shownRun.value = run;
  });
}

/** @param {File} file */
export async function openOutput(file) {
  shownRun.value = null;
  await runOnce("readFile", file).then(setOutput, fail);
}

export function startAgain() {
  batch(() => {
    runs.value = [];
    shownRun.value = null;
  });
}

/**
 * Makes a test the input. The old output belongs to the previous input, so it leaves the text field.
 * @param {Test} test
 * @param {{ isSaved?: boolean }} [options]
 */
export function handOut(test, { isSaved = false } = {}) {
  batch(() => {
    taken.value = test;
    if (isSaved) savedFiles.value = [...savedFiles.value, test.file];
    if (test.text === text.value) return;
    shownRun.value = null;
    begin(test.text, test.file, { dungeon: test.dungeon, message: `${test.file} is now the input.` });
  });
}

/** Puts an earlier run's input and output back on the page. @param {number} index */
export function showRun(index) {
  batch(() => {
    shownRun.value = runs.value[index];
    begin(runs.value[index].text, "Check my program");
  });
}

/** @returns {Promise<Test>} */
export async function makeLargerTest() {
  return (await runOnce("rounds", STATEMENT_SIDE)).full;
}

const runner = new JobRunner();

judgeArguments.subscribe(async (values) => {
  if (!values) return runner.stop();
  const found = await runner.run("judge", ...values).catch(fail);
  if (!found) return;
  setJudgement(found);
  if (found.failing && found.isFailureShown) choose(found.failing.index);
});

/** Picks up where the tab was before a reload. Call it once there is an input. */
export function resumeChecking() {
  const before = recall("check");
  if (!isChecking.value) {
    runs.value = before.runs ?? [];
    shownRun.value = runs.value[before.shown] ?? null;
    savedFiles.value = before.savedFiles ?? [];
    taken.value = before.taken ?? null;
    language.value = before.language ?? language.value;
    setChecking(Boolean(before.isChecking));
  }
  effect(() => {
    const short = runs.value.filter((run) => run.text.length + run.output.length <= MOST_REMEMBERED);
    remember("check", {
      isChecking: isChecking.value,
      language: language.value,
      runs: short,
      shown: shownRun.value && short.indexOf(shownRun.value),
      savedFiles: savedFiles.value,
      taken: (taken.value?.text.length ?? 0) <= MOST_REMEMBERED ? taken.value : null,
    });
  });
}
