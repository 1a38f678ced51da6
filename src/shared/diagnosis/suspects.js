// Which suspects all the runs agree on.
//
// A suspect is a known mistake that would print the same output. `compare` finds them for one run, and on a few cells
// many mistakes print the same. The check-up is made to tell them apart, so its suspects are the candidates, and each
// other run can rule some out.

import { compare, format } from "dungeon-escape";
import { isRight } from "./run.js";

/** @import { Suspect } from "dungeon-escape" */
/** @import { Run } from "./run.js" */

/** `compare` has a budget for its search, so a long run is checked only as far as this many cells. */
const MOST_CELLS = 2000;
/** With these mistakes, an answer can depend on the dungeons before it. */
const HAS_MEMORY = /^(stale-.*|stops-early|out-of-bounds|rows-columns-swapped)$/;

/**
 * @param {Run} failure
 * @param {Run[]} runs
 * @param {Run | undefined} checkup the run on the check-up, if there was one
 * @returns {Suspect[]}
 */
export function agreedSuspects(failure, runs, checkup) {
  const source = checkup ?? failure;
  const others = runs.filter((run) => run.input !== source.input && run.dungeons.length > 0 && !run.wasStopped);
  // If the output only stops, the program may as well have hung. Then another run must show the same mistake.
  const isShown = source.wrongIndices.length > 0 || source.ending === "exit" || others.some((run) => !run.passes);
  if (source.wasStopped || !isShown) return [];

  let suspects = source.comparison.suspects;
  for (const run of others) if (suspects.length > 0) suspects = suspects.filter(fitsRun(run, source));
  const isComplete = checkup !== undefined && checkup.answeredCount === checkup.dungeons.length;
  return isComplete || suspects.length === 1 ? suspects : [];
}

/** @type {(run: Run, source: Run) => (suspect: Suspect) => boolean} */
function fitsRun(run, source) {
  const dungeons = beginningOf(run);
  const cases = run.comparison.cases.slice(0, dungeons.length);
  const inRun = suspectsOf(dungeons, cases);
  // Joined, the two runs test one model on both. That also works where this run has no wrong answer.
  const answered = source.answeredCount;
  const inBoth = suspectsOf(
    [...source.dungeons.slice(0, answered), ...dungeons],
    [...source.comparison.cases.slice(0, answered), ...cases],
  );
  return ({ code }) =>
    inBoth.includes(code) || (HAS_MEMORY.test(code) && (cases.every(isRight) || inRun.includes(code)));
}

/** @param {Run} run */
function beginningOf({ dungeons }) {
  let cells = 0;
  const end = dungeons.findIndex((dungeon) => {
    cells += dungeon.cells.length;
    return cells > MOST_CELLS;
  });
  return end < 0 ? dungeons : dungeons.slice(0, end + 1);
}

/** @type {(dungeons: Run["dungeons"], cases: Run["comparison"]["cases"]) => string[]} */
function suspectsOf(dungeons, cases) {
  const output = cases.flatMap(({ got }) => got ?? []).join("\n");
  return compare(format(dungeons), output).suspects.map(({ code }) => code);
}
