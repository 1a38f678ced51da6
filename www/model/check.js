// Checking the user's program: the inputs to run it on, what it printed, and the judgement of that.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { recall, remember } from "../storage/tab.js";
import { JobRunner, runOnce } from "../worker/job-runner.js";
import { begin, input, text } from "./input.js";
import { resettingSignal } from "./resetting-signal.js";
import { choose } from "./strokes.js";

/** @typedef {ReturnType<typeof import("../worker/judging.js").judge>} Judgement */
/** @typedef {import("../worker/judging.js").Test} Test */

/** The longest side that the public judges use. */
export const JUDGES_SIDE = 30;
/** The longest that the problem's statement allows. */
const STATEMENT_SIDE = 100;

export const isChecking = signal(false);
/** Made ahead of the click, since Safari lets a page write to the clipboard only at once. */
export const rounds = signal(/** @type {Test[]} */ ([]));
/** Which of the rounds the input is, or -1. */
export const round = computed(() => rounds.value.findIndex((test) => test.text === text.value));
/** The file that holds the input: the one that it came as, or else the one that Download gives. */
export const inputFile = computed(() => input.value?.origin.match(/^[\w.-]+\.(in|txt)$/)?.[0] ?? "dungeon.in");

export const output = signal("");
/** The text of the input when the output was given. */
const answered = signal(/** @type {string | null} */ (null));
export const isOutdated = computed(() => output.value !== "" && answered.value !== text.value);

/** What there is to judge. */
export const trial = computed(() =>
  isChecking.value && output.value.trim() ? { text: text.value, output: output.value } : null,
);
/** Null from the moment that the input or the output changes. */
export const [judgement, setJudgement] = resettingSignal(trial, () => /** @type {Judgement | null} */ (null));
/** Why there is no judgement. */
export const [failure, setFailure] = resettingSignal(trial, () => "");

/** @param {Error} error */
const fail = ({ message }) => setFailure(message);

/** @param {boolean} isWanted */
export async function setChecking(isWanted) {
  isChecking.value = isWanted;
  if (isWanted && rounds.value.length === 0) rounds.value = (await runOnce("rounds", JUDGES_SIDE).catch(fail)) ?? [];
}

/** @param {string} printed */
export function setOutput(printed) {
  batch(() => {
    output.value = printed;
    answered.value = text.value;
  });
}

/** @param {File} file */
export async function openOutput(file) {
  setOutput("");
  await runOnce("readFile", file).then(setOutput, fail);
  if (!trial.value && !failure.value) setFailure(`${file.name} is empty. Did the program crash or hang?`);
}

/** Makes a test the input. The output for the input before would only be accused. @param {Test} test */
export function handOut(test) {
  batch(() => {
    if (test.text !== text.value) setOutput("");
    begin(test.text, test.file, { dungeon: test.dungeon, message: `${test.file} is now the input.` });
  });
}

/** @returns {Promise<Test>} */
export async function makeLargerRound() {
  const [, full] = await runOnce("rounds", STATEMENT_SIDE);
  return { file: `sides-of-${STATEMENT_SIDE}.in`, text: full.text };
}

const runner = new JobRunner();

trial.subscribe(async (judged) => {
  if (!judged) return runner.stop();
  const found = await runner.run("judge", judged.text, judged.output).catch(fail);
  if (!found) return;
  setJudgement(found);
  if (found.smallest && !isOutdated.value) choose(found.smallest.index);
});

/** Picks up where the tab was before a reload. Call it once there is an input. */
export function resumeChecking() {
  const before = recall("check");
  if (!isChecking.value) {
    output.value = before.output ?? "";
    answered.value = before.isOutdated ? null : text.value;
    setChecking(Boolean(before.isChecking));
  }
  effect(() => remember("check", { isChecking: isChecking.value, output: output.value, isOutdated: isOutdated.value }));
}
