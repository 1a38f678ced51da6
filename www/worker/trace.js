// Turns the package's `trace` into the form that the page replays and draws.

import { trace } from "dungeon-escape";
import { moveBetween } from "../dungeon.js";
import { indexRoute } from "./search.js";

/** @import { Dungeon, Search } from "dungeon-escape" */
/** @import { Replay } from "../replay.js" */

/**
 * Returns the replay, and the fields of the scene that depend on the kind of search.
 * @param {Dungeon} dungeon
 * @param {Search} search
 */
export function traceSearch(dungeon, search) {
  const { cells, parents, taken, minutes: answer, complete } = trace(dungeon, { search });
  const correct = trace(dungeon);

  const takenAt = new Int32Array(cells.length).fill(taken.length + 1);
  taken.forEach((entry, index) => {
    takenAt[entry] = index + 1;
  });
  const addedAt = parents.map((parent) => (parent < 0 ? 0 : takenAt[parent]));

  // In all three searches, every entry of one cell has the same minutes. So the minutes can be stored by cell.
  const minutes = new Int32Array(dungeon.cells.length).fill(-1);
  parents.forEach((parent, entry) => {
    minutes[cells[entry]] = parent < 0 ? 0 : minutes[cells[parent]] + 1;
  });
  const duration = minutes.reduce((one, other) => Math.max(one, other));

  // The last entry that was taken is E, and its parents lead back to S.
  const route = new Int32Array(answer === null ? 0 : answer + 1);
  for (let minute = route.length - 1, entry = taken[taken.length - 1]; minute >= 0; minute--, entry = parents[entry]) {
    route[minute] = cells[entry];
  }
  const moves = Array.from(route.subarray(1), (cell, minute) => moveBetween(dungeon, route[minute], cell)).join("");

  const ending = answer === null ? "trapped" : "escaped";
  const outcome = complete ? ending : "stopped";
  const breadthFirst = { entries: correct.cells.length, minutes: correct.minutes };
  /** @type {Replay} */
  const replay = { search, outcome, lastStep: taken.length, cells, addedAt, takenAt, breadthFirst };
  return { replay, found: { minutes, duration, moves, route, ...indexRoute(dungeon, route) } };
}
