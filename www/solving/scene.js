// All that the page needs to draw one dungeon, worked out in the worker and sent as typed arrays.

import { distances, solve, solve_with_path } from "dungeon-escape";
import { POCKET, positionOf } from "./cells.js";

/** @import { Dungeon } from "dungeon-escape" */

/**
 * @typedef {object} Scene
 * @property {number} index which dungeon of the input
 * @property {number} levels
 * @property {number} rows
 * @property {number} columns
 * @property {Uint8Array} cells the characters' codes
 * @property {Int32Array} minutes from S to each cell; otherwise `POCKET` or -1
 * @property {number} start
 * @property {number} exit the one that is reached, or else the first; -1 if there is none
 * @property {boolean} escaped
 * @property {number} duration the minute at which the search ends
 * @property {number} reached the cells that S can reach
 * @property {number} pocket the cells that are shut in with an exit
 * @property {string} moves empty if there is no route, or it is too long to hold
 * @property {Int32Array} trail the route's cell at each minute
 * @property {Int32Array} minutesByLevel the route's minutes, sorted by level
 * @property {Int32Array} levelStarts where each level begins in `minutesByLevel`
 * @property {[number, number] | null} crossed the route's first and last level, which it takes without a gap
 */

/**
 * @param {Dungeon} dungeon
 * @param {number} index
 * @returns {Scene}
 */
export function toScene(dungeon, index) {
  const { levels, rows, columns } = dungeon;
  const cells = new TextEncoder().encode(dungeon.cells);
  const start = dungeon.cells.indexOf("S");
  const minutes = distances(dungeon, positionOf(dungeon, start));
  const { answer, moves } = solution(dungeon);
  const escaped = answer.startsWith("Escaped");
  const trail = follow(dungeon, start, moves);

  let [reached, farthest] = [0, 0];
  for (let cell = 0; cell < minutes.length; cell++) {
    if (minutes[cell] >= 0) reached++;
    if (minutes[cell] > farthest) farthest = minutes[cell];
  }
  return {
    ...{ index, levels, rows, columns, cells, minutes, start, escaped, reached, moves, trail },
    exit: trail.at(-1) ?? dungeon.cells.indexOf("E"),
    duration: escaped ? Number(answer.replace(/\D/g, "")) : farthest,
    pocket: escaped ? 0 : markPocket(dungeon, minutes),
    ...sortByLevel(dungeon, trail),
  };
}

/** @param {Dungeon} dungeon */
function solution(dungeon) {
  try {
    const [{ answer, moves }] = solve_with_path([dungeon]);
    return { answer, moves: moves ?? "" };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return { answer: solve([dungeon]), moves: "" };
  }
}

/**
 * @param {Dungeon} dungeon
 * @param {number} start
 * @param {string} moves
 */
function follow({ rows, columns }, start, moves) {
  /** @type {Record<string, number>} */
  const steps = { U: -rows * columns, D: rows * columns, N: -columns, S: columns, W: -1, E: 1 };
  const trail = new Int32Array(moves ? moves.length + 1 : 0).fill(start);
  for (let minute = 0; minute < moves.length; minute++) trail[minute + 1] = trail[minute] + steps[moves[minute]];
  return trail;
}

/**
 * @param {Dungeon} dungeon
 * @param {Int32Array} minutes
 * @returns {number} the pocket's size
 */
function markPocket(dungeon, minutes) {
  const exits = Array.from(dungeon.cells.matchAll(/E/g), ({ index }) => positionOf(dungeon, index));
  let size = 0;
  distances(dungeon, exits).forEach((fromExit, cell) => {
    if (fromExit < 0) return;
    minutes[cell] = POCKET;
    size++;
  });
  return size;
}

/**
 * A counting sort, so that a level can be drawn without going through the whole route.
 * @param {Dungeon} dungeon
 * @param {Int32Array} trail
 * @returns {Pick<Scene, "minutesByLevel" | "levelStarts" | "crossed">}
 */
function sortByLevel({ levels, rows, columns }, trail) {
  const levelAt = trail.map((cell) => cell / (rows * columns));
  const levelStarts = new Int32Array(levels + 1);
  for (const level of levelAt) levelStarts[level]++;
  for (let level = 1; level <= levels; level++) levelStarts[level] += levelStarts[level - 1];
  const minutesByLevel = new Int32Array(trail.length);
  for (let minute = trail.length - 1; minute >= 0; minute--) minutesByLevel[--levelStarts[levelAt[minute]]] = minute;
  const [top, bottom] = [minutesByLevel[0], minutesByLevel[trail.length - 1]];
  return { minutesByLevel, levelStarts, crossed: trail.length ? [levelAt[top], levelAt[bottom]] : null };
}
