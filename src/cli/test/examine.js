// The whole test: run the test set from small to large, shrink the first failure, and make a few more runs that help
// the diagnosis to tell its causes apart.

import { diagnose, distinctFaults, splitTestSet } from "../../shared/diagnosis/index.js";
import { shrink } from "./shrink.js";

/** @import { Dungeon, TestInput } from "dungeon-escape" */
/** @import { Run } from "../../shared/diagnosis/index.js" */
/** @import { Runner } from "./runner.js" */
/** @typedef {Awaited<ReturnType<typeof examine>>} Examination */
/** @typedef {{ about: string, dungeons: Dungeon[] }} Input */

const SHRINKING_SECONDS = 20;
const REPEATS = 4;
/** The answers for so many dungeons overflow any usual output buffer. */
const BUFFER_FILLING_COUNT = 1000;

/** @param {Dungeon[]} dungeons */
const largest = (dungeons) => Math.max(...dungeons.map(({ cells }) => cells.length));

/**
 * @param {Runner} runner
 * @param {TestInput[]} set
 * @param {(words: string) => void} progress
 */
export async function examine(runner, set, progress) {
  const { checkup, others } = splitTestSet(set);
  const runs = await runUntilFailure(runner, inOrder(others, checkup), progress);
  const first = runs.find((run) => !run.passes) ?? runs.find((run) => run.verdict === "wrong-format");
  if (!first) {
    const lacksLineEnd = runs.some(({ output }) => !/\n\s*$/.test(output));
    const notes = lacksLineEnd ? ["The last answer has no line end. UVa refuses that: print a newline after it."] : [];
    return { failure: null, cause: null, blamesDungeon: false, hints: notes, faults: [], suspects: [] };
  }

  const deadline = performance.now() + SHRINKING_SECONDS * 1000;
  const { smallest: failure, ranOutOfTime } = await shrink(runner, first, deadline, ({ dungeons }) =>
    progress(`Found a failure. Making it smaller: ${dungeons.reduce((sum, { cells }) => sum + cells.length, 0)} cells`),
  );
  const faults = distinctFaults([failure, ...runs]);

  progress("Looking for the cause");
  const checkupRun = checkup && failure.verdict === "wrong-answer" ? await runner.run(checkup.dungeons) : undefined;
  const seen = new Set([...runs, failure, checkupRun ?? failure]);
  if (!failure.passes) {
    const more = await runSimplerInputs(runner, failure, ranOutOfTime);
    const repeats = await repeat(runner, [failure, first, checkupRun ?? failure]);
    for (const run of [...more, ...repeats]) seen.add(run);
  }
  const diagnosis = diagnose(failure, [...seen], checkupRun);

  const notes = [
    ranOutOfTime && `The search for a smaller input ran out of time after ${SHRINKING_SECONDS} s, so there may be one.`,
    runner.skippedCount > 0 &&
      `On ${runner.skippedCount} of the inputs it printed too much to judge. Test again without the extra lines.`,
  ];
  return { ...diagnosis, failure, faults, hints: [...diagnosis.hints, ...notes.filter((note) => note !== false)] };
}

/** @type {(others: Input[], checkup: Input | undefined) => Input[]} */
function inOrder(others, checkup) {
  // One dungeon comes first. Then a program that always hangs need not do so on many dungeons, and on each part of them.
  const inputs = [{ about: "one dungeon", dungeons: others[0].dungeons.slice(0, 1) }, ...others];
  if (!checkup) return inputs;
  const turn = inputs.findIndex(({ dungeons }) => largest(dungeons) > largest(checkup.dungeons));
  return inputs.toSpliced(turn < 0 ? inputs.length : turn, 0, checkup);
}

/**
 * A wrong format does not end it, because a wrong result may still come.
 * @type {(runner: Runner, inputs: Input[], progress: (words: string) => void) => Promise<Run[]>}
 */
async function runUntilFailure(runner, inputs, progress) {
  const runs = [];
  for (const [index, { about, dungeons }] of inputs.entries()) {
    progress(`Running ${index + 1} of ${inputs.length}: ${about}`);
    runs.push(...(await runner.runInParts(dungeons)));
    if (!runs.every((run) => run.passes)) break;
  }
  return runs;
}

/**
 * Does the program fail with no dungeon at all? Does the failing dungeon fail alone?
 * @param {Runner} runner
 * @param {Run} failure
 * @param {boolean} isUnfinished whether the failure may hold dungeons that it does not need
 */
async function runSimplerInputs(runner, failure, isUnfinished) {
  const failed = failure.dungeons[failure.failedIndex];
  const noDungeon = await runner.run([]);
  const runs = [noDungeon];
  // A program that always fails at its end may only seem to print nothing, because its answers stay in the buffer.
  if (noDungeon.ending !== "exit" && failure.answers.length === 0 && failed.cells.length === 2) {
    runs.push(await runner.run(Array(BUFFER_FILLING_COUNT).fill(failed)));
  }
  if (failure.dungeons.length > 1 && !isUnfinished) runs.push(await runner.run([failed]));
  return runs;
}

/**
 * Does it print the same each time? Each input is repeated at least once, but a hang is too slow for that.
 * @type {(runner: Runner, runs: Run[]) => Promise<Run[]>}
 */
async function repeat(runner, runs) {
  const repeats = [];
  const deadline = performance.now() + 1000 * runner.timeLimit;
  for (let round = 0; round < REPEATS && (round === 0 || performance.now() < deadline); round++) {
    for (const run of new Set(runs)) if (!run.wasStopped) repeats.push(await runner.run(run.dungeons));
  }
  return repeats;
}
