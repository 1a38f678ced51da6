// Where things are on a level's canvas. Both the drawing and the pointer ask here, so what is drawn is what is hit.
//
// A large cell holds its S or E. A small cell has no room for the letter, so the letter stands on a pin, as on a
// map. The pin touches a corner of the cell. Moves are never diagonal, so it does not hide the move from that cell:
//
//     s→→→     s is the start's cell, and the arrows are the route.
//     #(S)     The pin is at the corner that faces the middle of the level.

import { clamp } from "../clamp.js";
import { cellAt, EXIT, positionOf, START } from "../dungeon.js";

/** @import { Dungeon, Size } from "../dungeon.js" */

/**
 * Where a level is drawn, in the canvas's own pixels.
 * @typedef {object} Frame
 * @property {number} level
 * @property {number} left of the first column, which is negative when that is out of view
 * @property {number} top
 * @property {number} cellWidth
 * @property {number} cellHeight
 * @property {number} density canvas pixels to a CSS pixel
 */

/**
 * A square with S or E in it.
 * @typedef {object} Badge
 * @property {number} cell
 * @property {number[]} middle across and down
 * @property {number} radius
 * @property {number[]} [offset] of a pin: on which side of its cell it stands, as 1 or -1 across and down
 */

/** In CSS pixels. */
const SMALLEST_CELL_WITH_LETTER = 12;
const PIN_RADIUS = 7;
/** More pins for E than this would cover the level. Then the exits show by their cells' colour alone. */
const MOST_EXIT_PINS = 12;

/** @param {Frame} frame */
export function usesPins({ cellWidth, cellHeight, density }) {
  return Math.min(cellWidth, cellHeight) < SMALLEST_CELL_WITH_LETTER * density;
}

/** The radius of a letter that is inside its cell. @type {(side: number, density: number) => number} */
export function letterRadius(side, density) {
  return Math.max(side / 4, Math.min(side / 2, PIN_RADIUS * density));
}

/** @type {(size: Size, frame: Frame, cell: number) => number[]} across and down */
export function middleOf(size, { left, top, cellWidth, cellHeight }, cell) {
  const { row, column } = positionOf(size, cell);
  return [left + (column + 0.5) * cellWidth, top + (row + 0.5) * cellHeight];
}

/** The level's pins, with the one that is drawn on top last. @type {(dungeon: Dungeon, frame: Frame) => Badge[]} */
export function pinsOf(dungeon, frame) {
  if (!usesPins(frame)) return [];
  const { left, top, cellWidth, cellHeight, density } = frame;
  const radius = PIN_RADIUS * density;
  const distance = radius + Math.max(Math.min(cellWidth, cellHeight) / 2, 2 * density);
  const first = [left, top];
  const last = [left + dungeon.columns * cellWidth, top + dungeon.rows * cellHeight];
  const exits = findOnLevel(dungeon, frame.level, EXIT);
  const cells = [...(exits.length > MOST_EXIT_PINS ? [] : exits), ...findOnLevel(dungeon, frame.level, START)];
  return cells.map((cell) => {
    const from = middleOf(dungeon, frame, cell);
    const offset = from.map((place, axis) => (2 * place <= first[axis] + last[axis] ? 1 : -1));
    const middle = from.map((place, axis) =>
      clamp(place + offset[axis] * distance, first[axis] + radius, last[axis] - radius),
    );
    return { cell, middle, radius, offset };
  });
}

/** Stops as soon as there are too many to pin. @type {(dungeon: Dungeon, level: number, letter: number) => number[]} */
function findOnLevel({ cells, rows, columns }, level, letter) {
  const upToNextLevel = cells.subarray(0, (level + 1) * rows * columns);
  const found = [];
  let cell = upToNextLevel.indexOf(letter, level * rows * columns);
  while (cell >= 0 && found.length <= MOST_EXIT_PINS) {
    found.push(cell);
    cell = upToNextLevel.indexOf(letter, cell + 1);
  }
  return found;
}

/**
 * The cell at a point of the canvas, or -1. A pin counts as its own cell, and not as the cells that it covers.
 * @type {(size: Size, frame: Frame, pins: Badge[], point: number[]) => number}
 */
export function cellAtPoint(size, { level, left, top, cellWidth, cellHeight }, pins, point) {
  const pin = pins.findLast(({ middle, radius }) => point.every((at, axis) => Math.abs(at - middle[axis]) <= radius));
  if (pin) return pin.cell;
  const column = Math.floor((point[0] - left) / cellWidth);
  const row = Math.floor((point[1] - top) / cellHeight);
  const isInside = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
  return isInside ? cellAt(size, { level, row, column }) : -1;
}
