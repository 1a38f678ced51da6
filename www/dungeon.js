// A dungeon and its search as the page holds them. The worker makes these, and the drawing reads them.

/** @import { Position } from "dungeon-escape" */

/** @typedef {{ levels: number, rows: number, columns: number }} Size */
/**
 * One of the input's dungeons, with its cells flat and by their characters' codes.
 * @typedef {Size & { index: number, cells: Uint8Array }} Dungeon
 */

/**
 * @typedef {object} Search
 * @property {"escaped" | "trapped" | "pending"} outcome
 * @property {Int32Array} minutes from S to each cell; otherwise `ENCLOSED` or -1
 * @property {number} start
 * @property {number} exit the one that is reached, or else the first; -1 if there is none
 * @property {number} duration the minute at which the search ends
 * @property {number} reached the cells that S can reach
 * @property {number} enclosed the cells that rock encloses together with an exit
 * @property {Int32Array} queued how many cells are in the queue at each minute
 * @property {Int32Array} markedCells one of those cells for each minute, which the view follows
 * @property {string} moves empty if there is no route, or it is too long to hold
 * @property {Int32Array} route its cell at each minute
 * @property {Int32Array} minutesByLevel the route's minutes, sorted by level
 * @property {Int32Array} levelStarts where each level begins in `minutesByLevel`
 * @property {number[] | null} crossed the route's first and last level, which it takes without a gap
 */

/** @typedef {Dungeon & Search} Scene */

export const [ROCK, OPEN, START, EXIT] = new TextEncoder().encode("#.SE");

/** In place of minutes, for a cell that rock encloses together with an exit. */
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

/** @type {(search: Search, level: number) => boolean} */
export function isCrossed({ crossed }, level) {
  return crossed !== null && level >= crossed[0] && level <= crossed[1];
}

/**
 * From the header to the last cell, as judges write it. The package runs only in the worker, and a
 * stroke cannot wait for that.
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
