// The marks that are drawn over a level's cells, other than the route and the numbers.

import { clamp } from "../clamp.js";
import { ENCLOSED, OPEN, positionOf, ROCK, START } from "../dungeon.js";
import { ADDED, CURRENT, WAITING } from "../replay.js";
import { hasSmallCells, letterRadius, middleOf, RING_RADIUS, ringedCells } from "./geometry.js";

/** @import { Drawing } from "./level.js" */

/** In CSS pixels, the smallest cell that has room for a texture, a frame or a letter. */
export const MIN_DETAILED_CELL = 7;
/** In CSS pixels. The highlight, and the marks of a short queue, are at least this large even on a smaller cell. */
const MIN_MARK = 9;
/** The enlarged marks of a longer queue would cover the level. */
const MAX_SHORT_QUEUE = 40;

/**
 * Visits the cells in view that are not rock.
 * @type {(drawing: Drawing, visit: (cell: number, west: number, north: number) => void) => void}
 */
export function eachOpenCell({ scene, level, rows, columns, left, top, cellWidth, cellHeight }, visit) {
  for (let row = rows[0]; row < rows[1]; row++) {
    const first = (level * scene.rows + row) * scene.columns;
    for (let column = columns[0]; column < columns[1]; column++) {
      if (scene.cells[first + column] !== ROCK)
        visit(first + column, left + column * cellWidth, top + row * cellHeight);
    }
  }
}

/**
 * Draws the lines between cells. After the search it also draws a dot on each cell that is farther than E, and
 * hatches the cells that rock encloses with E, so that colour is not the only sign of either.
 * @param {Drawing} drawing
 */
export function drawTexture(drawing) {
  const { context, scene, palette, frontier, left, top, cellWidth, cellHeight, side, density } = drawing;
  const thickness = Math.max(1, Math.floor(density));
  context.fillStyle = `${palette.css["strong-line"]}38`;
  for (let row = drawing.rows[0] + 1; row < drawing.rows[1]; row++) {
    context.fillRect(left, Math.round(top + row * cellHeight), scene.columns * cellWidth, thickness);
  }
  for (let column = drawing.columns[0] + 1; column < drawing.columns[1]; column++) {
    context.fillRect(Math.round(left + column * cellWidth), top, thickness, scene.rows * cellHeight);
  }
  if (frontier !== null) return;

  const dot = Math.round(clamp(side / 10, 2 * density, 5 * density));
  context.fillStyle = palette.css["strong-line"];
  context.beginPath();
  eachOpenCell(drawing, (cell, west, north) => {
    if (scene.minutes[cell] > scene.duration) {
      context.fillRect(Math.round(west + (cellWidth - dot) / 2), Math.round(north + (cellHeight - dot) / 2), dot, dot);
    } else if (scene.minutes[cell] === ENCLOSED) {
      context.moveTo(west, north + cellHeight);
      context.lineTo(west + cellWidth, north);
    }
  });
  Object.assign(context, { strokeStyle: palette.css.hatch, lineWidth: 1.25 * density, lineCap: "butt" }).stroke();
}

/** Frames the cells in the queue, and the cell that was just taken from it. @param {Drawing} drawing */
export function drawQueue(drawing) {
  const { context, scene, palette, frontier, snapshot, cellWidth, cellHeight, side, density } = drawing;
  const { front, text, path, casing } = palette.css;
  const thin = { fillStyle: front, strokeStyle: text, lineWidth: 1.25 * density };

  /** @type {(isMarked: (cell: number) => boolean, count: number, style: typeof thin) => void} */
  function frameCells(isMarked, count, style) {
    const isFew = count <= MAX_SHORT_QUEUE;
    if (side < (isFew ? 1 : MIN_DETAILED_CELL * density)) return;
    const inset = style.lineWidth + 0.75 * density;
    const [width, height] = [cellWidth, cellHeight].map((size) =>
      Math.max(size - inset, isFew ? MIN_MARK * density : 0),
    );
    context.beginPath();
    eachOpenCell(drawing, (cell, west, north) => {
      if (isMarked(cell))
        context.rect(west + (cellWidth - width) / 2, north + (cellHeight - height) / 2, width, height);
    });
    Object.assign(context, style, { lineJoin: "miter" }).fill();
    context.stroke();
  }

  if (frontier !== null) frameCells((cell) => scene.minutes[cell] === frontier, scene.queued[frontier], thin);
  if (!snapshot) return;
  const { states, waiting, added } = snapshot;
  const thick = { fillStyle: front, strokeStyle: path, lineWidth: clamp(side / 12, 2 * density, 6 * density) };
  frameCells((cell) => states[cell] === WAITING, waiting.length, thin);
  frameCells((cell) => states[cell] === ADDED, added.length, thick);
  frameCells((cell) => states[cell] === CURRENT, 1, { ...thin, fillStyle: path, strokeStyle: casing });
}

/** Draws a thin ring around each S or E whose cell is small. @param {Drawing} drawing */
export function drawRings(drawing) {
  const { context, scene, palette, density } = drawing;
  const radius = RING_RADIUS * density;
  for (const cell of ringedCells(scene, drawing)) {
    const isStart = scene.cells[cell] === START;
    traceBadge(context, middleOf(scene, drawing, cell), radius, isStart);
    Object.assign(context, { strokeStyle: `${palette.css.casing}99`, lineWidth: 3.5 * density }).stroke();
    Object.assign(context, { strokeStyle: palette.css[isStart ? "start" : "exit"], lineWidth: 2 * density }).stroke();
  }
}

/** Draws each S and E on its own cell. A tiny cell has room only for the letter's colour. @param {Drawing} drawing */
export function drawLetters(drawing) {
  const { context, scene, palette, cellWidth, routeTop, side, density } = drawing;
  const isSmall = hasSmallCells(drawing);
  const radius = letterRadius(side, density);

  /** @type {(cell: number, middle: number[]) => void} */
  function drawLetter(cell, middle) {
    const isStart = scene.cells[cell] === START;
    traceBadge(context, middle, Math.max(radius, 1.5 * density), isStart && !isSmall);
    Object.assign(context, { fillStyle: palette.css[isStart ? "start" : "exit"] }).fill();
    if (!isSmall) Object.assign(context, { strokeStyle: palette.css.casing, lineWidth: 1.5 * density }).stroke();
    if (side < MIN_DETAILED_CELL * density) return;
    const fontSize = (isSmall ? 2 : 1.4) * radius;
    const font = `700 ${fontSize}px system-ui, sans-serif`;
    Object.assign(context, { font, textAlign: "center", fillStyle: palette.css.casing });
    context.fillText(isStart ? "S" : "E", middle[0], middle[1] + 0.36 * fontSize);
  }

  if (isSmall) for (const cell of ringedCells(scene, drawing)) drawLetter(cell, middleOf(scene, drawing, cell));
  else {
    eachOpenCell(drawing, (cell, west, north) => {
      if (scene.cells[cell] !== OPEN) drawLetter(cell, [west + cellWidth / 2, north + routeTop]);
    });
  }
}

/** @type {(context: CanvasRenderingContext2D, middle: number[], radius: number, isRound: boolean) => void} */
function traceBadge(context, [across, down], radius, isRound) {
  context.beginPath();
  context.roundRect(across - radius, down - radius, 2 * radius, 2 * radius, isRound ? radius : radius / 3.5);
}

/** Frames the highlighted cell on its very edge, where no number reaches. @param {Drawing} drawing */
export function drawCursor(drawing) {
  const { context, scene, cursor, palette, level, cellWidth, cellHeight, density } = drawing;
  if (cursor < 0 || positionOf(scene, cursor).level !== level) return;
  const [width, height] = [cellWidth, cellHeight].map((size) => Math.max(size, MIN_MARK * density));
  const [across, down] = middleOf(scene, drawing, cursor);
  const thickness = hasSmallCells(drawing) ? 2 : 3;
  context.beginPath();
  context.rect(across - width / 2, down - height / 2, width, height);
  Object.assign(context, { strokeStyle: palette.css.casing, lineWidth: (thickness + 2) * density }).stroke();
  Object.assign(context, { strokeStyle: palette.css.accent, lineWidth: thickness * density }).stroke();
}
