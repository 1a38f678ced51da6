// Which levels to show, how large, and how many side by side.

import { clamp } from "../clamp.js";
import { state } from "../state.js";

/** @import { Size } from "../solving/cells.js" */
/** @import { Scene } from "../solving/scene.js" */

export const LEVELS_A_PAGE = 100;
/** With more levels than this, the route's are marked and can be singled out. */
export const AT_A_GLANCE = 6;
const GAP = 16;
/** The caption above a level, and the gap below it. */
const CAPTION = 38;
const LARGEST_CELL = 64;
/** A level of one very long row is stretched to this, so that it can be seen. */
const THINNEST = 24;

/**
 * The page that holds the current level, and whether there are others.
 * @param {Scene} scene
 */
export function pageOfLevels({ levels, crossed }) {
  const [low, high] = (state.routeOnly && levels > AT_A_GLANCE && crossed) || [0, levels - 1];
  const level = clamp(state.level, low, high);
  const isPaged = high - low >= LEVELS_A_PAGE;
  const page = level - (level % LEVELS_A_PAGE);
  const [first, last] = isPaged ? [Math.max(low, page), Math.min(high, page + LEVELS_A_PAGE - 1)] : [low, high];
  return { level, first, count: last + 1 - first, isPaged };
}

/**
 * The largest cells at which all levels fit, or else as many to a row as stay legible.
 * @param {Size} size with the number of levels that are shown
 * @param {number} width
 * @param {number} height
 * @param {number} density
 */
export function tile({ levels, rows, columns }, width, height, density) {
  const narrowest = Math.min(Math.max(levels > AT_A_GLANCE ? 120 : 88, Math.min(7 * columns, 180)), (width - GAP) / 2);
  let best = { perRow: 1, cell: 0, fits: false };
  for (let perRow = 1; perRow <= levels; perRow++) {
    const room = (width - GAP * (perRow - 1)) / perRow;
    if (perRow > 1 && room < narrowest) break;
    const widest = Math.min(room / columns, LARGEST_CELL, Math.max(height - CAPTION, 200) / rows);
    const fitting = Math.min(widest, ((height + 12) / Math.ceil(levels / perRow) - CAPTION) / rows);
    const isLower = Math.ceil(levels / perRow) < Math.ceil(levels / best.perRow);
    const fits = fitting >= Math.min(widest, narrowest / columns);
    if (fits ? !best.fits || fitting > best.cell * (isLower ? 0.9 : 1) : !best.fits)
      best = { perRow, cell: fits ? fitting : widest, fits };
  }
  return { perRow: best.perRow, ...cellSides({ rows, columns }, best.cell * density, density) };
}

/**
 * In canvas pixels. Whole ones keep edges sharp.
 * @param {Omit<Size, "levels">} size
 * @param {number} wanted
 * @param {number} density
 */
export function cellSides({ rows, columns }, wanted, density) {
  const side = wanted >= 2 ? Math.floor(wanted) : wanted;
  const [cellWidth, cellHeight] = [columns, rows].map((count) => Math.max(side, (THINNEST * density) / count));
  return { cellWidth, cellHeight };
}
