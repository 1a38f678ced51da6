// Pictures for paper: every level of a dungeon, side by side under a title.

import { clamp } from "../clamp.js";
import { contextOf, drawLevel } from "./level.js";
import { minCellFor } from "./numbers.js";
import { cellSides } from "./tiling.js";

/** @import { Scene } from "../dungeon.js" */
/** @import { DrawingState } from "./level.js" */

/** With their captions, more levels than this would not fit in the largest canvas. */
export const MAX_PICTURE_LEVELS = 500;

/** In the picture's pixels. */
const GAP = 32;
const CAPTION = 44;
const TITLE = 96;
const MAX_CELL = 112;
/** Large cells make the captions look small on paper. So cells shrink to this side before the picture grows past `WIDE`. */
const LEGIBLE_CELL = 60;
const WIDE = 1700;
const MIN_LEVEL_WIDTH = 120;
const MIN_WIDTH = 900;
/** A sheet of paper is this many times as high as it is wide. */
const SHEET_RATIO = 1.4;
const RULES = "Dark cells are rock. A move north, south, west, east, up or down takes one minute.";
/** The cells of all the levels take at most this width and height. Phones refuse a canvas over 4096 × 4096. */
const MAX_CELLS_SIDE = 3680;
/** Marks are drawn at twice their size on a screen. To make the numbers fit, they may shrink to the smallest legible size. */
const MAX_DENSITY = 2;
const MIN_DENSITY = 0.55;

/** @param {Scene} scene */
function layOut({ levels, rows, columns, duration }) {
  const perRow =
    levels <= 3 ? levels : Math.min(levels, Math.ceil(Math.sqrt((levels * rows) / columns / SHEET_RATIO)), 24);
  const lines = Math.ceil(levels / perRow);
  const extent = Math.max(perRow * columns, lines * rows);
  const side = Math.min(clamp(WIDE / extent, LEGIBLE_CELL, MAX_CELL), MAX_CELLS_SIDE / extent);
  const fitting = Math.floor(side) / (minCellFor(String(duration).length) + 1);
  const hasNumbers = fitting >= MIN_DENSITY;
  return { perRow, lines, side, hasNumbers, fitting };
}

/** Returns false if the picture's cells would be too small for their numbers. @param {Scene} scene */
export const hasRoomForNumbers = (scene) => layOut(scene).hasNumbers;

/** @type {(state: DrawingState, title: string, needsNumbers: boolean) => HTMLCanvasElement} */
export function picture(state, title, needsNumbers) {
  const { scene, palette } = state;
  const { perRow, lines, side, hasNumbers, fitting } = layOut(scene);
  const density = needsNumbers && hasNumbers ? Math.min(fitting, MAX_DENSITY) : MAX_DENSITY;
  const sides = cellSides(scene, side, density);
  const levelCanvas = document.createElement("canvas");
  levelCanvas.width = Math.round(scene.columns * sides.cellWidth);
  levelCanvas.height = Math.round(scene.rows * sides.cellHeight);
  const whole = document.createElement("canvas");
  const [across, down] = [Math.max(levelCanvas.width, MIN_LEVEL_WIDTH) + GAP, levelCanvas.height + CAPTION + GAP / 2];
  whole.width = Math.max(perRow * across + GAP, MIN_WIDTH);
  whole.height = TITLE + lines * down + GAP / 2;

  const context = contextOf(whole);
  context.fillStyle = "white";
  context.fillRect(0, 0, whole.width, whole.height);
  Object.assign(context, { fillStyle: palette.css.text, strokeStyle: palette.css["strong-line"], lineWidth: 2 });
  context.font = "600 30px system-ui, sans-serif";
  context.fillText(title, GAP, 50, whole.width - 2 * GAP);
  context.font = "24px system-ui, sans-serif";
  context.fillText(RULES, GAP, 86, whole.width - 2 * GAP);
  for (let level = 0; level < scene.levels; level++) {
    const [left, top] = [GAP + (level % perRow) * across, TITLE + Math.floor(level / perRow) * down + CAPTION];
    drawLevel(levelCanvas, { ...state, cursor: -1 }, { level, left: 0, top: 0, ...sides, density });
    context.fillText(`Level ${level + 1}`, left, top - 12);
    context.drawImage(levelCanvas, left, top);
    context.strokeRect(left - 1, top - 1, levelCanvas.width + 2, levelCanvas.height + 2);
  }
  return whole;
}
