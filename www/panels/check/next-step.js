// What to do after a verdict, and the buttons that hand out a test.

import { computed } from "@preact/signals-core";
import { JUDGES_SIDE } from "../../../src/shared/sides.js";
import { CHECKUP, currentTest, FULL_TEST, judgement, LARGE_TEST, openTest, say, testTexts } from "../../model/check.js";
import { copy } from "../../ui/clipboard.js";
import { bind, bindNote, onClick } from "../../ui/elements.js";
import { download } from "../../ui/files.js";

/** @import { Judgement, Test } from "../../model/check.js" */

/** Returns what to do about this output. @param {Judgement} judgement */
function remedy({ accepted, hasRightResults, hasStopped, failing }) {
  if (hasRightResults) return accepted ? "" : "Correct the faults below, unless your IDE or your shell caused them.";
  const file = currentTest.value?.file ?? "the input on this page";
  const question = `Is this one whole output for ${file}? The number of answers does not fit.`;
  if (!failing) return question;
  if (failing.isAfterStop) return "Find out why your program stops, and run it again. Step 2 shows how to flush.";
  return hasStopped
    ? `${question} If it is, correct your program.`
    : `Correct your program, and run it on ${file} again.`;
}

/** Returns the next step, and the test that the step offers. @returns {{ text: string, test?: Test }} */
function nextStep() {
  if (!judgement.value) return { text: "" };
  const { hasAnswer, hasRightResults, advice } = judgement.value;
  if (!hasAnswer) return { text: `Paste what your program printed, not its input or its source code. ${advice}` };
  const step = remedy(judgement.value);
  if (!currentTest.value) return { text: `${step} Run the check-up too: it shows the usual mistakes.`, test: CHECKUP };
  if (!hasRightResults) return { text: step };
  if (currentTest.value === CHECKUP) {
    return { text: `${step} Run the full test. The check-up is too small to show every mistake.`, test: FULL_TEST };
  }
  const submit = `${step} Submit your program. This page cannot check its time, its memory or its exit status.`;
  if (currentTest.value === LARGE_TEST) return { text: submit };
  return { text: `${submit} One more test is optional, for judges with sides above ${JUDGES_SIDE}.`, test: LARGE_TEST };
}

/**
 * Both buttons make the test the input, so that the next output is judged against that test.
 * @param {string} id of a fieldset with a Download and a Copy button
 * @param {() => Test | undefined} read
 */
function mountOffer(id, read) {
  const textOf = (test = read()) => test && testTexts.value.get(test);
  bind(id, () => ({ hidden: !read(), disabled: !textOf() }));
  bind(`${id}-download`, () => ({ textContent: `Download ${read()?.name}` }));
  bind(`${id}-copy`, () => ({ ariaLabel: `Copy ${read()?.name}` }));
  onClick(`${id}-download`, () => {
    const test = read() ?? CHECKUP;
    download(test.file, textOf(test) ?? "");
    openTest(test);
    say(`Saved ${test.name} as ${test.file}. It is now the input.`);
  });
  onClick(`${id}-copy`, async () => {
    const test = read() ?? CHECKUP;
    openTest(test);
    say(`${await copy(textOf(test) ?? "", test.name)} It is now the input.`);
  });
}

export function mountNextStep() {
  const step = computed(nextStep);
  bind("next-step", () => ({ hidden: !step.value.text }));
  bindNote("next-text", () => step.value.text.trim());
  mountOffer("next-test", () => step.value.test);
  mountOffer("first-test", () => (step.value.test === CHECKUP ? undefined : CHECKUP));
}
