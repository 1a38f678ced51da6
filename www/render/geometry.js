// Where things are on a level's canvas. The drawing and the pointer both use these functions, so they always agree.

import { cellAt, EXIT, positionOf, START } from "../dungeon.js";

/** @import { Dungeon, Size } from "../dungeon.js" */

/**
 * Where a level is drawn. Lengths are in the canvas's own pixels.
 * @typedef {object} Frame
 * @property {number} level
 * @property {number} left the edge of the first column, which is negative when that column is out of view
 * @property {number} top
 * @property {number} cellWidth
 * @property {number} cellHeight
 * @property {number} density the number of canvas pixels in a CSS pixel
 */

/** In CSS pixels. In a smaller cell, S and E are hard to see and to drag, so each gets a ring. */
const MIN_CELL_WITHOUT_RING = 12;
export const RING_RADIUS = 11;
/** More rings than this would cover the level. Then only the colour of their cells marks the exits. */
const MAX_EXIT_RINGS = 12;
/** In CSS pixels. A letter has at least this radius, if its cell has room. */
const MIN_LETTER_RADIUS = 7;

/** @param {Frame} frame */
export function hasSmallCells({ cellWidth, cellHeight, density }) {
  return Math.min(cellWidth, cellHeight) < MIN_CELL_WITHOUT_RING * density;
}

/** Returns the radius of S or E in a cell with this side. @type {(side: number, density: number) => number} */
export function letterRadius(side, density) {
  return Math.max(side / 4, Math.min(side / 2, MIN_LETTER_RADIUS * density));
}

/** Returns a cell's middle, as [across, down]. @type {(size: Size, frame: Frame, cell: number) => number[]} */
export function middleOf(size, { left, top, cellWidth, cellHeight }, cell) {
  const { row, column } = positionOf(size, cell);
  return [left + (column + 0.5) * cellWidth, top + (row + 0.5) * cellHeight];
}

/** Returns the cell at a point of the canvas, or -1. @type {(size: Size, frame: Frame, point: number[]) => number} */
export function cellAtPoint(size, { level, left, top, cellWidth, cellHeight }, point) {
  const column = Math.floor((point[0] - left) / cellWidth);
  const row = Math.floor((point[1] - top) / cellHeight);
  const isInside = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
  return isInside ? cellAt(size, { level, row, column }) : -1;
}

/** Returns the cells of the frame's level that have a ring. @type {(dungeon: Dungeon, frame: Frame) => number[]} */
export function ringedCells(dungeon, frame) {
  if (!hasSmallCells(frame)) return [];
  const exits = findOnLevel(dungeon, frame.level, EXIT);
  return [...(exits.length > MAX_EXIT_RINGS ? [] : exits), ...findOnLevel(dungeon, frame.level, START)];
}

/**
 * Returns the cell of the nearest letter whose ring holds the point, or -1.
 * @type {(dungeon: Dungeon, frame: Frame, point: number[]) => number}
 */
export function ringAtPoint(dungeon, frame, point) {
  /** The ring of S is round, and the ring of E is square. @param {number} cell */
  function distanceTo(cell) {
    const offsets = middleOf(dungeon, frame, cell).map((middle, axis) => Math.abs(middle - point[axis]));
    return dungeon.cells[cell] === START ? Math.hypot(...offsets) : Math.max(...offsets);
  }
  const around = ringedCells(dungeon, frame).filter((cell) => distanceTo(cell) <= RING_RADIUS * frame.density);
  return around.sort((one, other) => distanceTo(one) - distanceTo(other))[0] ?? -1;
}

/**
 * Returns the level's cells that hold a letter. The search stops once there are too many for rings.
 * @type {(dungeon: Dungeon, level: number, letter: number) => number[]}
 */
function findOnLevel({ cells, rows, columns }, level, letter) {
  const upToNextLevel = cells.subarray(0, (level + 1) * rows * columns);
  const found = [];
  let cell = upToNextLevel.indexOf(letter, level * rows * columns);
  while (cell >= 0 && found.length <= MAX_EXIT_RINGS) {
    found.push(cell);
    cell = upToNextLevel.indexOf(letter, cell + 1);
  }
  return found;
}
