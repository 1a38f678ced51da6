// Shrinks a failing input, as property-based testing does.
//
// `simplify` offers simpler versions of an input: with fewer dungeons, shorter sides or more rock. We run the program on
// each version. If the program still fails in the same way, that version replaces the input. For example, a program
// that never moves west may shrink like this: 240 dungeons → `E.S.` → `E.S` → `ES`.

import { simplify } from "dungeon-escape";
import { MAX_QUICK_CELLS, outputLimit } from "./runner.js";

/** @import { Dungeon } from "dungeon-escape" */
/** @import { Run } from "./run.js" */
/** @import { Runner } from "./runner.js" */

/**
 * @param {Runner} runner
 * @param {Run} failure
 * @param {number} deadline a time on the clock of `performance.now()`
 * @param {(smallest: Run) => void} onProgress
 * @returns {Promise<{ smallest: Run, ranOutOfTime: boolean }>}
 */
export async function shrink(runner, failure, deadline, onProgress) {
  // Nobody can trace a hang on this many cells by hand, and a simpler dungeon may make the program use far more memory.
  if (failure.ending === "time-limit" && failure.dungeons.some(({ cells }) => cells.length > MAX_QUICK_CELLS)) {
    return { smallest: failure, ranOutOfTime: false };
  }

  let smallest = failure;
  /** Low limits keep each attempt short, even if the program hangs. @param {Dungeon[]} dungeons */
  async function keepIfFailing(dungeons) {
    const lowOutputLimit = failure.wasStopped && { bytes: outputLimit(dungeons) };
    const run = await runner.run(dungeons, { seconds: runner.shortTimeLimit, ...lowOutputLimit });
    if (failsAlike(run, failure)) smallest = run;
    onProgress(smallest);
    return smallest === run;
  }

  // We begin with three guesses: the first failing dungeon alone, then with the previous dungeon, then with all the
  // earlier dungeons.
  const index = failure.comparison.cases.findIndex(({ verdict }) => verdict === "wrong" || verdict === "missing");
  for (const from of [index, index - 1, 0]) {
    const guess = failure.dungeons.slice(from, index + 1);
    if (index >= 0 && from >= 0 && guess.length < failure.dungeons.length && (await keepIfFailing(guess))) break;
  }

  // Each pass tries every simpler version. We stop after a pass in which no version fails.
  let ranOutOfTime = false;
  for (let before = null; before !== smallest && !ranOutOfTime; ) {
    before = smallest;
    for (let attempt = 0; !ranOutOfTime; ) {
      const simpler = simplify(smallest.dungeons, attempt);
      if (!simpler) break;
      if (!(await keepIfFailing(simpler))) attempt++;
      ranOutOfTime = performance.now() > deadline;
    }
  }
  if (!failure.wasStopped || smallest === failure) return { smallest, ranOutOfTime };

  // The attempts had low limits, so we confirm that the smallest input also exceeds the real limits.
  const confirmed = await runner.run(smallest.dungeons, { seconds: 1.5 * runner.timeLimit });
  return { smallest: confirmed.wasStopped ? confirmed : failure, ranOutOfTime };
}

/**
 * An endless loop that prints may reach either limit first, so the two limits count as the same failure. We test the
 * ending before the verdict, because the verdict needs a slow comparison.
 * @type {(run: Run, failure: Run) => boolean}
 */
function failsAlike(run, failure) {
  return failure.wasStopped ? run.wasStopped : run.ending === failure.ending && run.verdict === failure.verdict;
}
