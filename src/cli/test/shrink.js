// Looks for the smallest input on which the program still fails in the same way.

import { simplify } from "dungeon-escape";
import { hasWrongResult } from "./judge.js";

/** @import { Dungeon } from "dungeon-escape" */
/** @import { Judge, Result } from "./judge.js" */

/** A hang that needs more cells cannot be traced by hand, and a simpler dungeon may eat far more memory. */
const MOST_CELLS_IN_A_HANG = 200;

/**
 * @param {Judge} judge
 * @param {Result} failure
 * @param {number} deadline by `performance.now()`
 * @param {(best: Result) => void} onProgress
 */
export async function shrink(judge, failure, deadline, onProgress) {
  const isHang = failure.verdict === "time-limit";
  if (isHang && failure.dungeons.some(({ cells }) => cells.length > MOST_CELLS_IN_A_HANG)) return failure;

  let best = failure;
  /** @param {Dungeon[]} dungeons */
  async function improves(dungeons) {
    const result = await judge.once(dungeons, judge.shortLimit);
    if (result.verdict === failure.verdict) best = result;
    onProgress(best);
    return best === result;
  }

  // The dungeon at fault is usually enough, alone or with the one before.
  const at = failure.comparison.cases.findIndex(hasWrongResult);
  for (const from of [at, at - 1, 0]) {
    const guess = failure.dungeons.slice(from, at + 1);
    if (at >= 0 && from >= 0 && guess.length < failure.dungeons.length && (await improves(guess))) break;
  }
  for (let attempt = 0, before = best; performance.now() < deadline; ) {
    const simpler = simplify(best.dungeons, attempt);
    if (!simpler && best === before) break;
    if (!simpler) [attempt, before] = [0, best];
    else if (!(await improves(simpler))) attempt++;
  }
  if (!isHang || best === failure) return best;

  // Those runs had less time than is allowed.
  const confirmed = await judge.once(best.dungeons, 1.5 * judge.limit);
  return confirmed.verdict === "time-limit" ? confirmed : failure;
}
