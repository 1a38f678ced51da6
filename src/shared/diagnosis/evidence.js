// What the runs of one program show about its failure. Each fact here was seen; none is a guess.

import { format } from "dungeon-escape";
import { isRight } from "./run.js";

/** @import { Dungeon } from "dungeon-escape" */
/** @import { Run } from "./run.js" */
/** @typedef {ReturnType<typeof gatherEvidence>} Evidence */

/** With so many right answers, a program has passed the small dungeons. */
const MANY_ANSWERS = 100;
const OUT_OF_MEMORY = /SIGKILL|bad_alloc|MemoryError|out of memory|memory allocation/;

/** @param {Dungeon} dungeon */
export const longestSide = ({ levels, rows, columns }) => Math.max(levels, rows, columns);

/** Whether it is larger than a mistake in logic needs. @param {Dungeon} dungeon */
export const isLarge = (dungeon) => dungeon.cells.length > 60 || longestSide(dungeon) > 10;

/** @param {Run} run */
const endsBadly = (run) => run.wasStopped || run.verdict === "crash";

/** @param {Run} run */
const stopsPartWay = ({ answeredCount, dungeons }) => answeredCount > 0 && answeredCount < dungeons.length;

/** @type {(one: Run, other: Run) => boolean} */
const haveSameAnswers = (one, other) => one.answers.join() === other.answers.join();

/** @type {(runs: Run[], fits: (one: Run, other: Run) => boolean) => boolean} */
const someTwo = (runs, fits) => runs.some((one, index) => runs.slice(0, index).some((other) => fits(one, other)));

/**
 * @param {Run} failure the run to explain
 * @param {Run[]} runs all that were seen, `failure` among them
 */
export function gatherEvidence(failure, runs) {
  const dungeon = failure.dungeons[failure.failedIndex];
  const noDungeon = runs.find(({ dungeons }) => dungeons.length === 0);
  const cases = runs.filter((run) => !run.wasStopped).flatMap(({ comparison }) => comparison.cases);
  const missing = cases.filter(({ verdict }) => verdict === "missing");

  const asInput = format([dungeon]);
  const isSameDungeon = (/** @type {Dungeon | undefined} */ other) => other && format([other]) === asInput;
  const alone = runs.filter(({ input }) => input === asInput);
  const failingAfterOthers = runs.filter(
    (run) => !run.passes && run.dungeons.length > 1 && isSameDungeon(run.dungeons[run.failedIndex]),
  );
  const shortRuns = runs.filter(({ dungeons }) => dungeons.length <= 2 && isSameDungeon(dungeons.at(-1)));

  return {
    verdict: failure.verdict,
    dungeon,
    dungeonCount: failure.dungeons.length,
    isPasted: failure.ending === "unknown",

    // How the failing run ended.
    endsBadly: endsBadly(failure),
    runsOutOfMemory:
      !failure.wasStopped && OUT_OF_MEMORY.test(`${failure.status} ${failure.stderr} ${failure.comparison.extra}`),
    hasEveryResult: failure.comparison.cases.every(isRight),
    hasExtraLines: failure.hasFault("extra-lines"),
    /** Every answer that is there is right, but the last ones are missing. */
    outputStops: failure.wrongIndices.length === 0 && failure.answeredCount < failure.dungeons.length,
    stopsInMidLine: failure.hasFault("cut-short"),
    /** An output that stops after some answers shows that the program flushes. An empty one may all be in the buffer. */
    mayAllBeBuffered: failure.answeredCount === 0 && failure.dungeons.length > 2 && !runs.some(stopsPartWay),
    unanswered: failure.dungeons.slice(failure.answeredCount),

    // What it does with `0 0 0` alone. Only the command tries that.
    failsWithNoDungeon: noDungeon !== undefined && endsBadly(noDungeon),
    startsSlowly: failure.verdict === "time-limit" && (noDungeon?.seconds ?? 0) > failure.seconds / 2,
    ignoresInput:
      noDungeon !== undefined && failure.answers.length > 0 && runs.every((run) => haveSameAnswers(run, failure)),

    // What all the runs have in common, or do not.
    alwaysEndsBadly: runs.every(endsBadly),
    neverAnswers: runs.every((run) => run.answers.length === 0 && (run.wasStopped || run.answeredCount === 0)),
    passesSmallDungeons: cases.filter(isRight).length >= MANY_ANSWERS,
    skipsTrapped:
      missing.length > 0 &&
      cases.every(({ expected, verdict }) => (expected === "Trapped!") === (verdict === "missing")),
    // Whether a run is stopped depends on how busy the machine is, so those runs do not count.
    isRandom: someTwo(
      runs.filter((run) => !run.wasStopped),
      (one, other) => one.input === other.input && (one.ending !== other.ending || !haveSameAnswers(one, other)),
    ),
    // One or two answers can be the same by chance, unless they are too many for one of the inputs.
    repeatsAnOutput: someTwo(runs, (one, other) => {
      const counts = [one.dungeons.length, other.dungeons.length];
      return counts[0] !== counts[1] && one.answers.length > Math.min(2, ...counts) && haveSameAnswers(one, other);
    }),

    // What it does with the failing dungeon in other inputs.
    failsOnlyAfterOthers: failingAfterOthers.length > 1 && alone.length > 0 && alone.every((run) => run.passes),
    passesInShortInput: shortRuns.some((run) => run.hasRightResults),
  };
}
