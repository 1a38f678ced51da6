// How large to draw the levels, and how many side by side.

import { clamp } from "../clamp.js";

/** @import { Size } from "../dungeon.js" */

/** In CSS pixels, as the style sheet has them: between levels, and a level's caption. */
const [GAP, CAPTION] = [12, 24];
const LARGEST_CELL = 110;
/** Room for a caption. */
const NARROWEST = 84;
/** A level of one very long row is stretched to this, so that it can be seen and has room for a pin. */
const THINNEST = 32;

/**
 * The largest cells at which all the levels are in view. If those would be too small to read, the levels
 * scroll, and as many go in a row as stay legible.
 * @type {(size: Size, width: number, height: number, density: number) => { perRow: number, cellWidth: number, cellHeight: number }}
 */
export function tile({ levels, rows, columns }, width, height, density) {
  /** @type {(length: number, count: number) => number} */
  const share = (length, count) => (length + GAP) / count - GAP;
  /** @type {(perRow: number, lines: number) => number} */
  const cellFor = (perRow, lines) =>
    Math.min(share(width, perRow) / columns, (share(height, lines) - CAPTION) / rows, LARGEST_CELL);
  const legible = Math.min(clamp(5 * columns, NARROWEST, 180), share(width, 2));
  const most = clamp(Math.floor((width + GAP) / (legible + GAP)), 1, levels);

  let best = { perRow: most, cell: 0 };
  for (let perRow = most; perRow > 0; perRow--) {
    const cell = cellFor(perRow, Math.ceil(levels / perRow));
    // Use more lines only if the cells become clearly larger. With as many lines, prefer lines of equal length.
    const isAsMany = Math.ceil(levels / perRow) === Math.ceil(levels / best.perRow);
    if (isAsMany ? cell >= best.cell : cell > 1.15 * best.cell) best = { perRow, cell };
  }
  if (best.cell < Math.min(legible / columns, cellFor(most, 1))) best = { perRow: most, cell: cellFor(most, 1) };
  return { perRow: best.perRow, ...cellSides({ rows, columns }, best.cell * density, density) };
}

/**
 * In canvas pixels. Whole ones keep edges sharp.
 * @type {(size: Omit<Size, "levels">, wanted: number, density: number) => { cellWidth: number, cellHeight: number }}
 */
export function cellSides({ rows, columns }, wanted, density) {
  const side = wanted >= 4 ? Math.floor(wanted) : wanted;
  const [cellWidth, cellHeight] = [columns, rows].map((count) => Math.max(side, (THINNEST * density) / count));
  return { cellWidth, cellHeight };
}
