// How large to draw the levels, and how many side by side.

import { clamp } from "../clamp.js";

/** @import { Size } from "../dungeon.js" */

/** In CSS pixels, as in the style sheet: the gap between levels, and the height of a level's caption. */
const [GAP, CAPTION] = [12, 24];
const MAX_CELL = 110;
/** A narrower level has no room for its caption. */
const MIN_LEVEL_WIDTH = 84;
/** A level of one very long row is stretched to this height, so that it can be seen and has room for a ring. */
const MIN_LEVEL_SIDE = 32;

/**
 * Returns the largest cells at which all the levels are in view. If those cells would be too small to read, the
 * levels scroll, and each row holds as many levels as stay legible.
 * @type {(size: Size, width: number, height: number, density: number) => { perRow: number, cellWidth: number, cellHeight: number }}
 */
export function tile({ levels, rows, columns }, width, height, density) {
  /** @type {(length: number, count: number) => number} */
  const share = (length, count) => (length + GAP) / count - GAP;
  /** @type {(perRow: number, lines: number) => number} */
  const cellFor = (perRow, lines) =>
    Math.min(share(width, perRow) / columns, (share(height, lines) - CAPTION) / rows, MAX_CELL);
  const legible = Math.min(clamp(5 * columns, MIN_LEVEL_WIDTH, 180), share(width, 2));
  const maxPerRow = clamp(Math.floor((width + GAP) / (legible + GAP)), 1, levels);

  let best = { perRow: maxPerRow, cell: 0 };
  for (let perRow = maxPerRow; perRow > 0; perRow--) {
    const cell = cellFor(perRow, Math.ceil(levels / perRow));
    // Use more lines only if the cells become clearly larger. With as many lines, prefer lines of equal length.
    const isAsMany = Math.ceil(levels / perRow) === Math.ceil(levels / best.perRow);
    if (isAsMany ? cell >= best.cell : cell > 1.15 * best.cell) best = { perRow, cell };
  }
  if (best.cell < Math.min(legible / columns, cellFor(maxPerRow, 1)))
    best = { perRow: maxPerRow, cell: cellFor(maxPerRow, 1) };
  return { perRow: best.perRow, ...cellSides({ rows, columns }, best.cell * density, density) };
}

/**
 * Returns a cell's size in canvas pixels. A whole number of pixels keeps the edges sharp.
 * @type {(size: Omit<Size, "levels">, wanted: number, density: number) => { cellWidth: number, cellHeight: number }}
 */
export function cellSides({ rows, columns }, wanted, density) {
  const side = wanted >= 4 ? Math.floor(wanted) : wanted;
  const [cellWidth, cellHeight] = [columns, rows].map((count) => Math.max(side, (MIN_LEVEL_SIDE * density) / count));
  return { cellWidth, cellHeight };
}
