// Runs the test set from small to large, shrinks the first failure, and makes a few more runs for the diagnosis.

import { parse } from "dungeon-escape";
import { longestSide } from "./causes.js";
import { diagnose, distinctFaults } from "./diagnosis.js";
import { shrink } from "./shrink.js";

/**
 * @import { Dungeon, Fault, Suspect, TestInput } from "dungeon-escape"
 * @import { Run } from "./run.js"
 * @import { Runner } from "./runner.js"
 *
 * @typedef {object} Examination
 * @property {Run | null} failure the run on the smallest failing input that was found
 * @property {import("./causes.js").Cause} [cause]
 * @property {Fault[]} faults
 * @property {Suspect[]} suspects
 * @property {string[]} hints
 */

const MAX_SHRINKING_SECONDS = 20;
const MAX_REPEATS = 4;
/** The answers to this many dungeons overflow any usual output buffer. */
const BUFFER_FILLING_COUNT = 1000;
/**
 * Each of these dungeons is run alone, before the test set. A variable with a wrong initial value shows only in the
 * first dungeon of an input. And a program that always hangs is found here, where its input needs no splitting.
 */
const FIRST_DUNGEONS = `
  1 1 2  SE
  1 1 3  S#E
  1 1 4  S#.E
  1 1 4  E#.S
  1 2 3  ES. ...
  2 2 2  S. .#  #. .E
  2 2 2  .E ##  ## S.
  3 3 3  ... .#. ...  .#. #S# .#.  ... .#. ..E`;

/**
 * @param {Runner} runner
 * @param {TestInput[]} set
 * @param {(words: string) => void} progress
 * @returns {Promise<Examination>}
 */
export async function examine(runner, set, progress) {
  const { inputs, checkup } = planInputs(set);
  const runs = [];
  for (const [index, { about, dungeons }] of inputs.entries()) {
    progress(`Running ${index + 1} of ${inputs.length}: ${about}`);
    runs.push(...(await runner.runInParts(dungeons)));
    // A wrong format does not end the test, because a wrong result may still come.
    if (!runs.every((run) => run.passes)) break;
  }
  const first = runs.find((run) => !run.passes) ?? runs.find((run) => run.verdict === "wrong-format");
  if (!first) {
    const lacksLineEnd = runs.some(({ output }) => !/\n\s*$/.test(output));
    const hints = lacksLineEnd ? ["The last answer has no line end. UVa refuses that: print a newline after it."] : [];
    return { failure: null, faults: [], suspects: [], hints };
  }

  const deadline = performance.now() + MAX_SHRINKING_SECONDS * 1000;
  const { smallest: failure, ranOutOfTime } = await shrink(runner, first, deadline, ({ dungeons }) =>
    progress(`Found a failure. Making it smaller: ${dungeons.reduce((sum, { cells }) => sum + cells.length, 0)} cells`),
  );
  /** @type {Examination} */
  const examination = { failure, faults: distinctFaults([failure, ...runs]), suspects: [], hints: [] };

  if (!failure.passes) {
    progress("Looking for the cause");
    const checkupRun = checkup && failure.verdict === "wrong-answer" ? await runner.run(checkup) : undefined;
    const keyRuns = [...new Set([failure, first, checkupRun ?? failure])];
    const moreRuns = [...(await runSimplerInputs(runner, failure)), ...(await repeat(runner, keyRuns))];
    Object.assign(examination, diagnose(failure, [...new Set([...keyRuns, ...runs, ...moreRuns])], checkupRun));
  }
  const { hints } = examination;
  if (ranOutOfTime) hints.push(`A smaller input may fail too: the search stopped after ${MAX_SHRINKING_SECONDS} s.`);
  if (runner.skippedCount > 0) {
    hints.push(`On ${runner.skippedCount} of the inputs the program printed too much. Remove the extra lines.`);
  }
  return examination;
}

/** Returns the inputs in the order of running. A set with very short sides has no check-up. @param {TestInput[]} set */
function planInputs(set) {
  const inputs = set.map(({ about, input }) => ({ about, dungeons: parse(input).dungeons }));
  const maxSide = Math.max(...inputs.flatMap(({ dungeons }) => dungeons.map(longestSide)));
  const checkup = set[0].name.endsWith("-checkup") ? inputs.shift() : undefined;
  if (checkup) {
    // The check-up has a few longer dungeons, so it waits until the smaller inputs have passed.
    const largest = (/** @type {Dungeon[]} */ dungeons) => Math.max(...dungeons.map(({ cells }) => cells.length));
    const index = inputs.findIndex(({ dungeons }) => largest(dungeons) > largest(checkup.dungeons));
    inputs.splice(index < 0 ? inputs.length : index, 0, checkup);
  }
  const firstDungeons = parse(FIRST_DUNGEONS).dungeons.filter((dungeon) => longestSide(dungeon) <= maxSide);
  inputs.unshift(...firstDungeons.map((dungeon) => ({ about: "one dungeon", dungeons: [dungeon] })));
  return { inputs, checkup: checkup?.dungeons };
}

/**
 * These runs show whether the program fails with no dungeon at all, and whether the failing dungeon fails alone.
 * @type {(runner: Runner, failure: Run) => Promise<Run[]>}
 */
async function runSimplerInputs(runner, failure) {
  const dungeon = failure.dungeons[failure.failedIndex];
  const emptyRun = await runner.run([]);
  const runs = [emptyRun];
  // A program that always fails at its end may only seem to print nothing, because its answers stay in the buffer.
  if (emptyRun.ending !== "exit" && failure.answers.length === 0 && dungeon.cells.length === 2) {
    runs.push(await runner.run(Array(BUFFER_FILLING_COUNT).fill(dungeon)));
  }
  if (failure.dungeons.length > 1) runs.push(await runner.run([dungeon]));
  return runs;
}

/**
 * These runs show whether the program prints the same each time. A hang is too slow to repeat.
 * @type {(runner: Runner, runs: Run[]) => Promise<Run[]>}
 */
async function repeat(runner, runs) {
  const repeats = [];
  const deadline = performance.now() + 1000 * runner.timeLimit;
  for (let round = 0; round < MAX_REPEATS && (round === 0 || performance.now() < deadline); round++) {
    for (const run of runs) if (!run.wasStopped) repeats.push(await runner.run(run.dungeons));
  }
  return repeats;
}
