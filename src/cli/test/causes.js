// The table of hints. Each row says what several runs of one program showed, and what usually causes that. The first
// row that fits is used. A wrong hint costs a student more than no hint, so many failures fit no row.

import { format } from "dungeon-escape";
import { answersIn, isRight } from "./run.js";

/**
 * @import { Dungeon } from "dungeon-escape"
 * @import { Run } from "./run.js"
 *
 * @typedef {object} Cause
 * @property {string} code
 * @property {boolean} fits
 * @property {string} seen
 * @property {string} usually
 * @property {boolean} [dungeonIsNotTheCause] true if the program would fail on any other dungeon too
 */

/** A program that has printed this many right answers has passed the small dungeons. */
const MIN_PASSED_ANSWERS = 100;
/** Even the slowest search finishes on this many cells, so a hang there is an endless loop. */
const MAX_TINY_CELLS = 20;
/** A mistake in logic shrinks to sides of at most this length. A failure that needs a longer side depends on size. */
const MAX_SHORT_SIDE = 10;
const OUT_OF_MEMORY = /SIGKILL|bad_alloc|MemoryError|out of memory|memory allocation/;
const USE_STANDARD_STREAMS =
  "Does it open a file, such as input.txt? Use standard input and output, with no freopen, open or FileReader.";

/** @param {Dungeon} dungeon */
export const longestSide = ({ levels, rows, columns }) => Math.max(levels, rows, columns);
/** @param {Dungeon} dungeon */
export const hasShortSides = (dungeon) => longestSide(dungeon) <= MAX_SHORT_SIDE;
/** @param {Dungeon} dungeon */
export const sizeOf = ({ levels, rows, columns }) => `${levels}×${rows}×${columns}`;
/** @type {(first: Run, second: Run) => boolean} */
const haveSameAnswers = (first, second) => first.answers.join() === second.answers.join();
/** @type {(first: Run, second: Run) => boolean} */
const disagree = (first, second) =>
  first.input === second.input && (first.ending !== second.ending || !haveSameAnswers(first, second));

/**
 * @param {Run} failure the run to explain
 * @param {Run[]} runs every run, including `failure` and a run on `0 0 0` alone
 * @returns {Cause | undefined}
 */
export function findCause(failure, runs) {
  const dungeon = failure.dungeons[failure.failedIndex];
  const emptyRun = /** @type {Run} */ (runs.find(({ dungeons }) => dungeons.length === 0));
  const aloneInput = format([dungeon]);
  // Whether a run is stopped depends on how busy the machine is, so most facts leave the stopped runs out.
  const finished = runs.filter((run) => !run.wasStopped);
  const results = finished.flatMap((run) => run.comparison.cases);

  const endsBadly = failure.ending !== "exit";
  const alwaysEndsBadly = runs.every((run) => run.ending !== "exit");
  const neverAnswers = runs.every((run) => run.answers.length === 0) && results.every(({ got }) => got === null);
  const isOutOfMemory = !failure.wasStopped && OUT_OF_MEMORY.test(`${failure.status} ${failure.stderr}`);
  const isTiny = dungeon.cells.length <= MAX_TINY_CELLS;
  const passesSmall = results.filter(isRight).length >= MIN_PASSED_ANSWERS;
  const passesAlone = runs.some((run) => run.input === aloneInput && run.passes);
  const dependsOnSize = passesSmall && !passesAlone && !hasShortSides(dungeon);

  const causes = [
    {
      code: "random",
      fits: finished.some((first) => finished.some((second) => disagree(first, second))),
      seen: "The same input gave different results in different runs.",
      usually: "Usually a variable is never set, or an index is outside its array.",
    },
    {
      code: "ignores-input",
      fits: failure.answers.length > 0 && runs.every((run) => haveSameAnswers(run, failure)),
      seen: 'The program prints the same answers for every input, even for "0 0 0" alone.',
      usually: USE_STANDARD_STREAMS,
      dungeonIsNotTheCause: true,
    },
    {
      code: "no-answer",
      fits: neverAnswers && !endsBadly,
      seen: 'The program ends without printing an answer, such as "Trapped!", to standard output.',
      usually: answersIn(failure.stderr).length > 0 ? "A judge ignores the answers on stderr." : USE_STANDARD_STREAMS,
      dungeonIsNotTheCause: true,
    },
    {
      code: "bad-end",
      // The buffer can hide the answers to a short input, but then a longer input shows its first answers.
      fits: endsBadly && !dependsOnSize && (failure.hasEveryResult || (alwaysEndsBadly && !neverAnswers)),
      seen: "The program prints its answers, but then it does not end normally.",
      usually: 'Usually it waits for a key, reads past "0 0 0", or does not exit with status 0 ("return 0" in main).',
      dungeonIsNotTheCause: true,
    },
    {
      code: "slow-start",
      fits: failure.ending === "time-limit" && emptyRun.seconds > failure.seconds / 2,
      seen: 'The program needs most or all of its time even with no dungeon, on "0 0 0" alone.',
      usually: 'If it starts slowly, as with "go run", build it first or raise --time-limit. Does it stop at "0 0 0"?',
      dungeonIsNotTheCause: true,
    },
    {
      code: "no-start",
      fits: endsBadly && emptyRun.ending !== "exit" && neverAnswers,
      seen: 'The program prints no answer, and fails even with no dungeon, on "0 0 0" alone.',
      usually: 'Usually it never started, and an error message says why. Or it does not stop at "0 0 0".',
      dungeonIsNotTheCause: true,
    },
    {
      code: "endless-loop",
      fits: failure.wasStopped && emptyRun.ending === "exit" && isTiny && !passesAlone,
      seen: `The program ends on "0 0 0" alone, but not on a small dungeon of ${sizeOf(dungeon)} cells.`,
      usually:
        "Look for an endless loop: a search that does not mark its cells as visited, or a loop that reads input.",
    },
    {
      code: "too-slow",
      fits: passesSmall && !passesAlone && !isTiny && (failure.ending === "time-limit" || isOutOfMemory),
      seen: `Small dungeons pass, but the time or the memory runs out on a dungeon of ${sizeOf(dungeon)} cells.`,
      usually:
        "Usually cells are marked as visited too late: mark a cell when it enters the queue, not when it leaves. " +
        "Or the search looks up marks slowly, as in a list, or it tries every route.",
    },
    {
      code: "too-big",
      fits: dependsOnSize && !failure.wasStopped,
      seen: `Small dungeons pass, but a dungeon of ${sizeOf(dungeon)} cells fails.`,
      usually:
        'Look for an array, a queue or an "infinity" that is too small, and for a missing bounds test. ' +
        "A queue also overflows if cells are marked as visited when they leave it, and not when they enter it.",
    },
    {
      code: "left-over",
      // A debug line can be taken for an answer, and then the wrong dungeon seems to fail.
      fits: passesAlone && !failure.hasFault("extra-lines"),
      seen: "One dungeon passes alone, but it fails after another dungeon.",
      usually:
        "Usually something is left over from the earlier dungeon: visited marks, distances, the queue or a flag. " +
        "Or the search looks outside the dungeon, where the old cells still are.",
    },
  ];
  return causes.find(({ fits }) => fits);
}
