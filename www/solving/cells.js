// Cells as a scene holds them: flat, and by their characters' codes.

/** @import { Position } from "dungeon-escape" */
/** @typedef {{ levels: number, rows: number, columns: number }} Size */

export const [ROCK, OPEN, START, EXIT] = new TextEncoder().encode("#.SE");

/** In place of minutes, for a cell that is shut in with an exit. */
export const POCKET = -2;

/**
 * @param {Size} size
 * @param {number} cell
 * @returns {Position}
 */
export function positionOf({ rows, columns }, cell) {
  const row = Math.floor(cell / columns);
  return { level: Math.floor(row / rows), row: row % rows, column: cell % columns };
}

/**
 * @param {Size} size
 * @param {Position} position
 */
export function cellAt({ rows, columns }, { level, row, column }) {
  return (level * rows + row) * columns + column;
}
