// One dungeon's search, in the form that the page draws and plays.

import { distances, limits, solve_with_path } from "dungeon-escape";
import { ENCLOSED, positionOf } from "../dungeon.js";

/** @import { Dungeon } from "dungeon-escape" */
/** @import { SearchResult, Size } from "../dungeon.js" */

/** @type {(dungeon: Dungeon, index: number) => SearchResult & Size & { index: number }} */
export function toSearch(dungeon, index) {
  const { levels, rows, columns, cells } = dungeon;
  const start = cells.indexOf("S");
  const minutes = distances(dungeon, positionOf(dungeon, start));
  const exits = Array.from(cells.matchAll(/E/g), ({ index }) => index);
  const reachable = exits.filter((cell) => minutes[cell] >= 0);
  const nearest = reachable.reduce((best, cell) => (minutes[cell] < minutes[best] ? cell : best), reachable[0]);
  const escaped = reachable.length > 0;
  const duration = escaped ? minutes[nearest] : minutes.reduce((one, other) => Math.max(one, other));
  const moves = (escaped && duration < limits().positions && solve_with_path([dungeon])[0].moves) || "";
  const route = follow(dungeon, start, moves);

  const queued = new Int32Array(duration + 1);
  const markedCells = new Int32Array(duration + 1);
  let reached = 0;
  minutes.forEach((minute, cell) => {
    if (minute >= 0) reached++;
    if (minute >= 0 && minute <= duration && queued[minute]++ === 0) markedCells[minute] = route[minute] ?? cell;
  });
  const exit = route.at(-1) ?? nearest ?? exits[0] ?? -1;
  const enclosed = escaped ? 0 : markEnclosed(dungeon, exits, minutes);
  const counts = { duration, reached, enclosed, queued };
  const found = { start, exit, minutes, markedCells, moves, route, ...indexRoute(dungeon, route) };
  return { index, levels, rows, columns, outcome: escaped ? "escaped" : "trapped", ...counts, ...found };
}

/** Returns the cell at each minute of a route. @type {(size: Size, start: number, moves: string) => Int32Array} */
function follow({ rows, columns }, start, moves) {
  /** @type {Record<string, number>} */
  const steps = { U: -rows * columns, D: rows * columns, N: -columns, S: columns, W: -1, E: 1 };
  const route = new Int32Array(moves ? moves.length + 1 : 0).fill(start);
  for (let minute = 0; minute < moves.length; minute++) route[minute + 1] = route[minute] + steps[moves[minute]];
  return route;
}

/** Marks the cells that can reach an exit, and counts them. @type {(dungeon: Dungeon, exits: number[], minutes: Int32Array) => number} */
function markEnclosed(dungeon, exits, minutes) {
  const places = exits.map((cell) => positionOf(dungeon, cell));
  let size = 0;
  distances(dungeon, places).forEach((fromExit, cell) => {
    if (fromExit < 0) return;
    minutes[cell] = ENCLOSED;
    size++;
  });
  return size;
}

/**
 * Sorts the route's minutes by level, with a counting sort. Then drawing a level does not read the whole route.
 * @type {(size: Size, route: Int32Array) => Pick<SearchResult, "minutesByLevel" | "levelStarts" | "crossed">}
 */
export function indexRoute({ levels, rows, columns }, route) {
  const levelAt = route.map((cell) => cell / (rows * columns));
  const levelStarts = new Int32Array(levels + 1);
  for (const level of levelAt) levelStarts[level]++;
  for (let level = 1; level <= levels; level++) levelStarts[level] += levelStarts[level - 1];
  const minutesByLevel = new Int32Array(route.length);
  for (let minute = route.length - 1; minute >= 0; minute--) minutesByLevel[--levelStarts[levelAt[minute]]] = minute;
  const [top, bottom] = [minutesByLevel[0], minutesByLevel[route.length - 1]];
  return { minutesByLevel, levelStarts, crossed: route.length ? [levelAt[top], levelAt[bottom]] : null };
}
