// A dungeon and its search as the page holds them. The worker makes them, and the drawing reads them.

import { UNREACHED } from "./replay.js";

/** @import { Position } from "dungeon-escape" */

/** @typedef {{ levels: number, rows: number, columns: number }} Size */
/**
 * One of the input's dungeons. `cells` holds the character code of each cell, in reading order.
 * @typedef {Size & { index: number, cells: Uint8Array }} Dungeon
 */

/**
 * @typedef {object} SearchResult
 * @property {"escaped" | "trapped" | "pending"} outcome
 * @property {Int32Array} minutes from S to each cell; otherwise `ENCLOSED` or -1
 * @property {number} start
 * @property {number} exit the exit that is reached, or else the first exit; -1 if there is none
 * @property {number} duration the minute at which the search ends
 * @property {number} reached the number of cells that S can reach
 * @property {number} enclosed the number of cells that rock encloses together with an exit
 * @property {Int32Array} queued how many cells are in the queue at each minute
 * @property {Int32Array} markedCells for each minute, the cell of the queue that the view follows
 * @property {string} moves empty if there is no route, or if the route is too long to hold
 * @property {Int32Array} route the route's cell at each minute
 * @property {Int32Array} minutesByLevel the route's minutes, sorted by level
 * @property {Int32Array} levelStarts where each level begins in `minutesByLevel`
 * @property {number[] | null} crossed the top and the bottom level of the route
 */

/** @typedef {Dungeon & SearchResult} Scene */

export const [ROCK, OPEN, START, EXIT] = new TextEncoder().encode("#.SE");

/** Stands in place of the minutes of a cell that rock encloses together with an exit. */
export const ENCLOSED = -2;

/** @type {(size: Size, cell: number) => Position} */
export function positionOf({ rows, columns }, cell) {
  const row = Math.floor(cell / columns);
  return { level: Math.floor(row / rows), row: row % rows, column: cell % columns };
}

/** @type {(size: Size, position: Position) => number} */
export function cellAt({ rows, columns }, { level, row, column }) {
  return (level * rows + row) * columns + column;
}

/** Returns the letter of the move between two neighbours. @type {(size: Size, from: number, to: number) => string} */
export function moveBetween(size, from, to) {
  const [before, after] = [positionOf(size, from), positionOf(size, to)];
  if (before.level !== after.level) return to > from ? "D" : "U";
  if (before.row !== after.row) return to > from ? "S" : "N";
  return to > from ? "E" : "W";
}

/**
 * Returns a cell's minutes from S, or a negative number if the playback has not reached the cell.
 * @type {(state: import("./render/level.js").DrawingState, cell: number) => number}
 */
export function knownMinutes({ scene, frontier, snapshot }, cell) {
  const minutes = scene.minutes[cell] ?? -1;
  const isReached = snapshot ? snapshot.states[cell] !== UNREACHED : minutes <= (frontier ?? Infinity);
  return isReached ? minutes : -1;
}

/** @type {(search: SearchResult, level: number) => boolean} */
export function isCrossed({ crossed }, level) {
  return crossed !== null && level >= crossed[0] && level <= crossed[1];
}

/**
 * Returns a dungeon's text from the header to the last cell, as judges write it. The package's `format` does the
 * same, but it runs only in the worker, and a stroke cannot wait for the worker.
 * @type {(size: Size, cells: string) => string}
 */
export function written({ levels, rows, columns }, cells) {
  const lines = [`${levels} ${rows} ${columns}`];
  for (let row = 0; row < levels * rows; row++) {
    if (row > 0 && row % rows === 0) lines.push("");
    lines.push(cells.slice(row * columns, (row + 1) * columns));
  }
  return lines.join("\n");
}
