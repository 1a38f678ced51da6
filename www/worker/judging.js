// The worker's jobs for "Check my program". `compare` decides all that is said about an output.

import { checkup, compare, format, parse, test_set } from "dungeon-escape";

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
  const failed = [...cases.keys()].filter((index) => ["wrong", "missing"].includes(cases[index].verdict));
  // A program that stops early did not fail on the dungeons that it never reached.
  const reached = failed.filter((index) => index < answeredCount);
  reached.sort((first, second) => dungeons[first].cells.length - dungeons[second].cells.length);
  const index = reached.at(0) ?? answeredCount;
  // `compare` gives no advice if every result is right, or if it cannot match the answers with the dungeons.
  const hasFailing = answeredCount > 0 && findings.advice !== null;
  const input = format(dungeons.slice(Math.max(0, index - 1), index + 1));
  return {
    ...findings,
    hasAnswer: answeredCount > 0,
    hasStopped: answeredCount < cases.length,
    hasRightResults: failed.length === 0,
    failing: hasFailing ? { ...cases[index], index, input, isAfterStop: reached.length === 0 } : null,
  };
}
