// Draws one level, or the part of it that is in view.
//
// Cells become an image of a pixel each, which the canvas then stretches. So the cost follows the
// cells in view, or the screen's pixels if those are fewer, and never the dungeon's size.

import { POCKET, positionOf, ROCK } from "../solving/cells.js";
import { drawCursor, drawEnds, drawNumbers, drawTexture } from "./overlays.js";
import { drawRoute, isShort, routeSteps } from "./route.js";

/** @import { Scene } from "../solving/scene.js" */
/** @import { Palette } from "./palette.js" */

/**
 * What to draw.
 * @typedef {object} Moment
 * @property {Scene} scene
 * @property {Uint8Array} cells the scene's, or a draft of them
 * @property {number} minute
 * @property {Palette} palette
 * @property {boolean} numbers
 * @property {number} cursor a cell, or -1
 */

/**
 * Where to draw it, in the canvas's own pixels.
 * @typedef {object} Frame
 * @property {number} level
 * @property {number} left of the first column, which is negative when that is out of view
 * @property {number} top
 * @property {number} cellWidth
 * @property {number} cellHeight
 * @property {number} density canvas pixels to a CSS pixel
 */

/** The rows and columns in view, each from the first up to the end. @typedef {{ rows: number[], columns: number[] }} Extent */

/** In CSS pixels, the smallest cell that has room for a number. */
export const NUMBERED_CELL = 26;

const scratch = document.createElement("canvas");

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Moment} moment
 * @param {Frame} frame
 * @param {{ cellsOnly?: boolean }} [options]
 */
export function drawLevel(canvas, moment, frame, { cellsOnly = false } = {}) {
  const context = contextOf(canvas);
  /** @type {(offset: number, size: number, length: number, count: number) => number[]} */
  const inView = (offset, size, length, count) => [
    Math.max(0, Math.floor(-offset / size)),
    Math.min(count, Math.ceil((length - offset) / size)),
  ];
  const extent = {
    rows: inView(frame.top, frame.cellHeight, canvas.height, moment.scene.rows),
    columns: inView(frame.left, frame.cellWidth, canvas.width, moment.scene.columns),
  };
  const side = Math.min(frame.cellWidth, frame.cellHeight);
  const withLine = side >= 3 * frame.density || isShort(moment.scene);
  context.clearRect(0, 0, canvas.width, canvas.height);
  drawCells(context, moment, frame, extent, !withLine && !cellsOnly);
  if (side >= 7 * frame.density) drawTexture(context, moment, frame, extent);
  if (cellsOnly) return;
  drawRoute(context, moment, frame, withLine);
  drawEnds(context, moment, frame, extent);
  if (moment.numbers && side >= NUMBERED_CELL * frame.density) drawNumbers(context, moment, frame, extent);
  drawCursor(context, moment, frame);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Moment} moment
 * @param {Frame} frame
 * @param {Extent} extent
 * @param {boolean} withRoute where cells are too small for a line
 */
function drawCells(context, moment, frame, extent, withRoute) {
  const { scene, cells, minute, palette } = moment;
  const [[top, bottom], [left, right]] = [extent.rows, extent.columns];
  const [down, across] = [frame.cellHeight, frame.cellWidth].map((size) => Math.max(1, Math.floor(1 / size)));
  const [height, width] = [Math.ceil((bottom - top) / down), Math.ceil((right - left) / across)];
  if (height < 1 || width < 1) return;

  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const { rock, open, pocket, hatch, path } = palette.pixel;
  const shadesPerMinute = 255 / Math.max(1, scene.duration);
  const speckle = Math.min(frame.cellWidth, frame.cellHeight) < 7 * frame.density ? hatch : pocket;
  for (let row = 0, at = 0; row < height; row++) {
    let cell = (frame.level * scene.rows + top + row * down) * scene.columns + left;
    for (let column = 0; column < width; column++, at++, cell += across) {
      const reached = scene.minutes[cell];
      if (cells[cell] === ROCK) pixels[at] = rock;
      else if (reached >= 0 && reached <= minute) pixels[at] = palette.wave[Math.floor(reached * shadesPerMinute)];
      else if (reached === POCKET) pixels[at] = (row + column) % 2 ? pocket : speckle;
      else pixels[at] = open;
    }
  }
  for (const step of withRoute ? routeSteps(moment, frame.level) : []) {
    const position = positionOf(scene, scene.trail[step]);
    const [row, column] = [position.row - top, position.column - left];
    if (column >= 0 && column < right - left)
      pixels[Math.floor(row / down) * width + Math.floor(column / across)] = path;
  }

  [scratch.width, scratch.height] = [width, height];
  contextOf(scratch).putImageData(image, 0, 0);
  // Stretched cells keep hard edges; squeezed ones are blended, or they would shimmer.
  context.imageSmoothingEnabled = Math.min(frame.cellWidth, frame.cellHeight) < 1.5;
  const { cellWidth, cellHeight } = frame;
  context.drawImage(
    scratch,
    frame.left + left * cellWidth,
    frame.top + top * cellHeight,
    (right - left) * cellWidth,
    (bottom - top) * cellHeight,
  );
}
