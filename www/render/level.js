// Draws one level, or the part of it that is in view.
//
// The cells become an image with one pixel for each cell, which the canvas then stretches. So the cost depends on the
// number of cells in view, or on the screen's pixels if those are fewer, and never on the dungeon's size.

import { ENCLOSED, OPEN, positionOf, ROCK, START } from "../dungeon.js";
import { CURRENT, UNREACHED, VISITED } from "../replay.js";
import { hasSmallCells } from "./geometry.js";
import { drawCursor, drawLetters, drawQueue, drawRings, drawTexture, MIN_DETAILED_CELL } from "./marks.js";
import { drawNumbers, numberRoom } from "./numbers.js";
import { drawRoute, isShort, routeMinutes } from "./route.js";

/** @import { Frame } from "./geometry.js" */

/**
 * What to draw.
 * @typedef {object} DrawingState
 * @property {import("../dungeon.js").Scene} scene
 * @property {import("./palette.js").Palette} palette
 * @property {number | null} frontier in the mode "Search", the minute that the search has reached; null once it is over
 * @property {import("../replay.js").Snapshot | null} snapshot the step that "Cell by cell" shows
 * @property {number[] | null} routeRange the first and the last minute of the route to draw
 * @property {number | null} marker the minute of the route that has a dot
 * @property {boolean} numbers whether cells show their minutes, where those fit
 * @property {number} cursor the highlighted cell, or -1
 */

/**
 * What follows from the state and the frame.
 * @typedef {object} Measures
 * @property {CanvasRenderingContext2D} context
 * @property {number} side the shorter side of a cell
 * @property {number[]} rows the first row in view, and the row after the last
 * @property {number[]} columns the same for the columns
 * @property {number} fontSize of the largest numbers, or 0 if there are none
 * @property {number} routeTop how far below a cell's top the route and the letters have their middle
 */
/** @typedef {DrawingState & Frame & Measures} Drawing */

const scratch = document.createElement("canvas");

/** @param {HTMLCanvasElement} canvas */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @type {(canvas: HTMLCanvasElement, state: DrawingState, frame: Frame, options?: { cellsOnly?: boolean }) => void} */
export function drawLevel(canvas, state, frame, { cellsOnly = false } = {}) {
  /** @type {(offset: number, size: number, length: number, count: number) => number[]} */
  const inView = (offset, size, length, count) => [
    Math.max(0, Math.floor(-offset / size)),
    Math.min(count, Math.ceil((length - offset) / size)),
  ];
  const side = Math.min(frame.cellWidth, frame.cellHeight);
  const drawing = {
    ...state,
    ...frame,
    ...numberRoom(state, frame),
    context: contextOf(canvas),
    side,
    rows: inView(frame.top, frame.cellHeight, canvas.height, state.scene.rows),
    columns: inView(frame.left, frame.cellWidth, canvas.width, state.scene.columns),
  };
  const withLine = side >= 3 * frame.density || isShort(state.scene);
  const colourOf = colouring(state, hasSmallCells(frame) && !cellsOnly);
  drawing.context.clearRect(0, 0, canvas.width, canvas.height);
  drawCells(drawing, colourOf, !withLine && !cellsOnly);
  if (side >= MIN_DETAILED_CELL * frame.density) drawTexture(drawing);
  if (cellsOnly) return;
  drawRings(drawing);
  drawQueue(drawing);
  drawCursor(drawing);
  const finishRoute = drawRoute(drawing, withLine);
  drawLetters(drawing);
  finishRoute();
  if (drawing.fontSize) drawNumbers(drawing, colourOf);
}

/**
 * A search knows nothing of the cells that it has not reached, so those cells all look the same until the search is over.
 * @param {DrawingState} state
 * @param {boolean} withLetters whether the cells of S and E have their letters' colours
 * @returns {(cell: number) => number}
 */
function colouring(
  { scene: { cells, minutes, duration }, palette: { pixel, shades }, frontier, snapshot },
  withLetters,
) {
  const shadesPerMinute = 255 / Math.max(1, duration);
  return (cell) => {
    const minute = minutes[cell];
    if (cells[cell] === ROCK) return pixel.rock;
    if (withLetters && cells[cell] !== OPEN) return cells[cell] === START ? pixel.start : pixel.exit;
    const state = snapshot?.states[cell] ?? VISITED;
    if (state !== VISITED) return state === UNREACHED ? pixel.open : state === CURRENT ? pixel.path : pixel.front;
    if (minute === frontier) return pixel.front;
    if (minute >= 0 && minute <= (frontier ?? duration)) return shades[Math.floor(minute * shadesPerMinute)];
    if (frontier !== null) return pixel.open;
    return minute > duration ? pixel.beyond : minute === ENCLOSED ? pixel.enclosed : pixel.open;
  };
}

/**
 * @param {Drawing} drawing
 * @param {(cell: number) => number} colourOf
 * @param {boolean} withRoute whether the route's cells get the route's colour, because they are too small for a line
 */
function drawCells(drawing, colourOf, withRoute) {
  const { context, scene, palette, level, side, cellWidth, cellHeight } = drawing;
  const [top, bottom] = drawing.rows;
  const [left, right] = drawing.columns;
  const [down, across] = [cellHeight, cellWidth].map((size) => Math.max(1, Math.floor(1 / size)));
  const [height, width] = [Math.ceil((bottom - top) / down), Math.ceil((right - left) / across)];
  if (height < 1 || width < 1) return;

  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const { enclosed, hatch, path } = palette.pixel;
  const isSpeckled = side < MIN_DETAILED_CELL * drawing.density;
  for (let row = 0, at = 0; row < height; row++) {
    let cell = (level * scene.rows + top + row * down) * scene.columns + left;
    for (let column = 0; column < width; column++, at++, cell += across) {
      const colour = colourOf(cell);
      pixels[at] = colour === enclosed && isSpeckled && (row + column) % 2 ? hatch : colour;
    }
  }
  for (const minute of withRoute ? routeMinutes(drawing) : []) {
    const { row, column } = positionOf(scene, scene.route[minute]);
    if (column < left || column >= right) continue;
    pixels[Math.floor((row - top) / down) * width + Math.floor((column - left) / across)] = path;
  }

  Object.assign(scratch, { width, height });
  contextOf(scratch).putImageData(image, 0, 0);
  // Stretched cells keep hard edges. Squeezed cells are blended, because they would shimmer otherwise.
  context.imageSmoothingEnabled = side < 1.5;
  const [west, north] = [drawing.left + left * cellWidth, drawing.top + top * cellHeight];
  context.drawImage(scratch, west, north, (right - left) * cellWidth, (bottom - top) * cellHeight);
}
