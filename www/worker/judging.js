// The inputs that a user's program is tried on, and the judgement of what it printed.

import { compare, format, parse, test_set } from "dungeon-escape";

/** @import { Dungeon } from "dungeon-escape" */

/**
 * Each has a file name of its own. Under one name, a browser would number the later downloads, and the
 * user's command would go on reading the first.
 * @typedef {object} Test
 * @property {string} file
 * @property {string} text
 * @property {number} [dungeon] the one to show
 */

const MOST_VERDICTS = 200;

/**
 * The test set as two inputs: the check-up, and all the rest from small to large.
 * @param {number} side the longest
 * @returns {Test[]}
 */
export function rounds(side) {
  const [checkup, ...rest] = test_set({ max_side: side });
  return [
    { file: "check-up.in", text: checkup.input },
    { file: "full-test.in", text: format(rest.flatMap(({ input }) => parse(input).dungeons)) },
  ];
}

/**
 * Lists the wrong results, from the smallest dungeon up, since that is the one to trace by hand; and then the
 * missing ones in order. Wrong wording is a fault of the whole output, and is said once among those.
 * @param {string} text
 * @param {string} output
 */
export function judge(text, output) {
  const { dungeons, error } = parse(text);
  if (error) throw new Error(`Nothing can be judged while line ${error.line} of the input has an error.`);
  const { accepted, summary, faults, suspects, advice, notices, cases } = compare(text, output);
  const all = cases.map(({ verdict, expected, shown }, index) => ({ index, verdict, expected, shown }));
  const wrong = all.filter(({ verdict }) => verdict === "wrong");
  wrong.sort((one, other) => dungeons[one.index].cells.length - dungeons[other.index].cells.length);
  const failed = wrong.concat(all.filter(({ verdict }) => verdict === "missing"));
  return {
    accepted,
    summary,
    faults,
    suspects,
    advice,
    notices,
    smallest: failed.length > 0 ? { ...failed[0], test: withTheOneBefore(dungeons, failed[0].index) } : null,
    listed: failed.slice(0, MOST_VERDICTS),
    unlisted: Math.max(0, failed.length - MOST_VERDICTS),
  };
}

/** What that one leaves behind may be the cause. @type {(dungeons: Dungeon[], index: number) => Test} */
function withTheOneBefore(dungeons, index) {
  const pair = dungeons.slice(Math.max(0, index - 1), index + 1);
  return { file: `failing-${index + 1}.in`, text: format(pair), dungeon: pair.length - 1 };
}
