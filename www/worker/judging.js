// The worker's jobs for "Check my program". `compare` decides all that is said about an output.

import { checkup, compare, format, parse, test_set } from "dungeon-escape";

const MAX_LISTED = 200;

/** Returns the check-up, and the rest of the test set as one input. @param {number} maxSide */
export function makeTests(maxSide) {
  const rest = test_set({ max_side: maxSide }).slice(1);
  return { checkup: checkup(), full: format(rest.flatMap(({ input }) => parse(input).dungeons)) };
}

/**
 * Judges what a program printed for an input.
 * @param {string} text
 * @param {string} output
 */
export function judge(text, output) {
  const { dungeons, error } = parse(text);
  if (error) throw new Error(`Nothing can be judged while line ${error.line} of the input has an error.`);
  if (dungeons.length === 0) throw new Error("The input has no dungeon.");

  const { cases, extra, ...findings } = compare(text, output);
  const answeredCount = cases.findLastIndex(({ verdict }) => verdict !== "missing") + 1;
  const failures = cases
    .map(({ verdict, expected, shown }, index) => ({ index, verdict, expected, shown }))
    .filter(({ verdict }) => verdict === "wrong" || verdict === "missing");
  // A program that stops early did not fail on the dungeons that it never reached.
  const wrong = failures.filter(({ index }) => index < answeredCount);
  wrong.sort((first, second) => dungeons[first.index].cells.length - dungeons[second.index].cells.length);
  // `compare` gives no advice if it cannot tell which answer belongs to which dungeon.
  const failing = answeredCount > 0 && findings.advice ? (wrong.at(0) ?? failures.at(0)) : undefined;
  const withEarlier = failing ? dungeons.slice(Math.max(0, failing.index - 1), failing.index + 1) : [];
  return {
    ...findings,
    hasAnswer: answeredCount > 0,
    hasStopped: answeredCount < cases.length,
    hasRightResults: failures.length === 0,
    failing,
    failingInput: format(withEarlier),
    wrong: failing ? wrong.slice(0, MAX_LISTED) : [],
    wrongCount: wrong.length,
  };
}
