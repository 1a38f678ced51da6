// Shrinking, as in property-based testing: tries simpler inputs, and keeps each one that still fails in the same way.

import { simplify } from "dungeon-escape";
import { FEW_CELLS, outputLimit } from "./runner.js";

/** @import { Dungeon } from "dungeon-escape" */
/** @import { Run } from "../../shared/diagnosis/index.js" */
/** @import { Runner } from "./runner.js" */

/**
 * @param {Runner} runner
 * @param {Run} failure
 * @param {number} deadline by `performance.now()`
 * @param {(smallest: Run) => void} onProgress
 * @returns {Promise<{ smallest: Run, ranOutOfTime: boolean }>}
 */
export async function shrink(runner, failure, deadline, onProgress) {
  // A large hang cannot be traced by hand anyway, and a simpler dungeon may use far more memory.
  if (failure.ending === "time-limit" && failure.dungeons.some(({ cells }) => cells.length > FEW_CELLS)) {
    return { smallest: failure, ranOutOfTime: false };
  }

  let smallest = failure;
  /** @param {Dungeon[]} dungeons */
  async function keepIfFailing(dungeons) {
    const lowOutputLimit = failure.wasStopped && { bytes: outputLimit(dungeons) };
    const run = await runner.run(dungeons, { seconds: runner.shortTimeLimit, ...lowOutputLimit });
    if (failsAlike(run, failure)) smallest = run;
    onProgress(smallest);
    return smallest === run;
  }

  // The first dungeon that fails is usually enough, alone or with the one before.
  const at = failure.comparison.cases.findIndex(({ verdict }) => verdict === "wrong" || verdict === "missing");
  for (const from of [at, at - 1, 0]) {
    const guess = failure.dungeons.slice(from, at + 1);
    if (at >= 0 && from >= 0 && guess.length < failure.dungeons.length && (await keepIfFailing(guess))) break;
  }

  // Each pass goes through all the simpler inputs. The last pass is one that finds nothing.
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

  // Those runs had lower limits than the real ones.
  const confirmed = await runner.run(smallest.dungeons, { seconds: 1.5 * runner.timeLimit });
  return { smallest: confirmed.wasStopped ? confirmed : failure, ranOutOfTime };
}

/**
 * A loop that prints may reach either limit first. The ending is tested before the verdict, so that an attempt which
 * ends in another way is never judged.
 * @type {(run: Run, failure: Run) => boolean}
 */
function failsAlike(run, failure) {
  return failure.wasStopped ? run.wasStopped : run.ending === failure.ending && run.verdict === failure.verdict;
}
