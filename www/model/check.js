// "Check my program". The judgement follows from the input and the output on the page, and from nothing else.

import { batch, computed, effect, signal } from "@preact/signals-core";
import { JUDGES_SIDE, STATEMENT_SIDE } from "../../src/shared/sides.js";
import { recall, remember } from "../storage/tab.js";
import { JobRunner, runOnce } from "../worker/job-runner.js";
import { begin, text } from "./input.js";
import { resettingSignal } from "./resetting-signal.js";

/** @typedef {ReturnType<typeof import("../worker/judging.js").judge>} Judgement */
/** An input for the user to run. @typedef {{ name: string, file: string }} Test */

export const CHECKUP = { name: "the check-up", file: "check-up.in" };
export const FULL_TEST = { name: "the full test", file: "full-test.in" };
export const LARGE_TEST = { name: `the test with sides of ${STATEMENT_SIDE}`, file: `sides-of-${STATEMENT_SIDE}.in` };

export const isChecking = signal(false);
export const language = signal("c");
export const output = signal("");
/** The texts are made before a click asks for them, because Safari lets a page copy only during the click. */
export const testTexts = signal(/** @type {Map<Test, string>} */ (new Map()));

/** The test that is the input, or null if the input is the user's own. */
export const currentTest = computed(() => {
  const input = text.value.trimEnd();
  return [...testTexts.value].find(([, testText]) => testText.trimEnd() === input)?.[0] ?? null;
});

/** The input and the output to judge, or null if there is nothing to judge. */
const toJudge = computed(() => (isChecking.value && output.value ? { text: text.value, output: output.value } : null));
export const [judgement, setJudgement] = resettingSignal(toJudge, () => /** @type {Judgement | null} */ (null));
/** The reason why there is no judgement. */
export const [problem, setProblem] = resettingSignal(toJudge, () => "");
/** What the last button did. The panel shows this itself, because on a phone the page's toast is out of view. */
export const note = signal("");
/** @param {string} message */
export const say = (message) => (note.value = message);
output.subscribe(() => say(""));

/** An empty box is not judged, but an empty output is. @param {string} printed */
export function setOutput(printed) {
  output.value = printed || "\n";
}

/** @param {File} file */
export function openOutput(file) {
  output.value = "";
  runOnce("readFile", file).then(setOutput, ({ message }) => say(message));
}

/** Makes a test the input. An output for another input is of no use then, so the box is cleared. @param {Test} test */
export function openTest(test) {
  if (test === currentTest.value) return;
  batch(() => {
    output.value = "";
    begin(testTexts.value.get(test) ?? "", test.file, { message: `${test.file} is now the input.` });
  });
}

/** Returns the input in the judges' exact format, because right programs may fail on any other format. */
export const tidyInput = () => runOnce("tidy", text.value);

/** The sides for which the worker has been asked to make tests. */
const requestedSides = new Set();

/** @type {(maxSide: number, fullTest: Test) => Promise<void>} */
async function loadTests(maxSide, fullTest) {
  if (requestedSides.has(maxSide)) return;
  requestedSides.add(maxSide);
  try {
    const { checkup, full } = await runOnce("makeTests", maxSide);
    testTexts.value = new Map(testTexts.value).set(CHECKUP, checkup).set(fullTest, full);
  } catch (error) {
    requestedSides.delete(maxSide);
    say(/** @type {Error} */ (error).message);
  }
}

effect(() => {
  if (!isChecking.value) return;
  loadTests(JUDGES_SIDE, FULL_TEST);
  // The large test takes seconds to make. So it waits until it is offered, or until the input may be that test.
  const isOffered = currentTest.value === FULL_TEST && judgement.value?.hasRightResults;
  if (isOffered || text.value.length > STATEMENT_SIDE ** 3) loadTests(STATEMENT_SIDE, LARGE_TEST);
});

const runner = new JobRunner();
toJudge.subscribe((job) => {
  if (job) runner.run("judge", job.text, job.output).then(setJudgement, ({ message }) => setProblem(message));
  else runner.stop();
});

/** Restores the panel as it was before a reload. Call this once there is an input. */
export function resumeChecking() {
  const before = recall("check");
  if (!isChecking.value) {
    language.value = before.language ?? language.value;
    output.value = before.output ?? "";
    isChecking.value = Boolean(before.isChecking);
  }
  effect(() => remember("check", { isChecking: isChecking.value, language: language.value, output: output.value }));
}
