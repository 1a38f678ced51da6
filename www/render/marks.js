// What is drawn over a level's cells, other than the route and the numbers.

import { clamp } from "../clamp.js";
import { EXIT, POCKET, positionOf, ROCK, START } from "../dungeon.js";

/** @import { Drawing } from "./level.js" */

/** In CSS pixels, the smallest cell that has room for a texture. */
export const TEXTURED_CELL = 7;
/** The radius of S and E, as a share of a cell's side. No other mark is larger. */
export const LETTER = 0.25;
/** In CSS pixels. */
const SMALLEST_RADIUS = 7;
/** More exits than this on a level would only blot each other out. */
const MOST_EXITS = 2000;
const SHORT_QUEUE = 40;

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
 * The lines between cells; and, so that neither is told by colour alone, a dot for what lies beyond E's
 * minute, and hatching for E's pocket.
 * @param {Drawing} drawing
 */
export function drawTexture(drawing) {
  const { context, scene, palette, front, left, top, cellWidth, cellHeight, side, density } = drawing;
  const thickness = Math.max(1, Math.floor(density));
  context.fillStyle = `${palette.css["strong-line"]}38`;
  for (let row = drawing.rows[0] + 1; row < drawing.rows[1]; row++) {
    context.fillRect(left, Math.round(top + row * cellHeight), scene.columns * cellWidth, thickness);
  }
  for (let column = drawing.columns[0] + 1; column < drawing.columns[1]; column++) {
    context.fillRect(Math.round(left + column * cellWidth), top, thickness, scene.rows * cellHeight);
  }
  if (front !== null) return;

  const dot = Math.round(clamp(side / 10, 2 * density, 5 * density));
  context.fillStyle = palette.css["strong-line"];
  context.beginPath();
  eachOpenCell(drawing, (cell, west, north) => {
    if (scene.minutes[cell] > scene.duration) {
      context.fillRect(Math.round(west + (cellWidth - dot) / 2), Math.round(north + (cellHeight - dot) / 2), dot, dot);
    } else if (scene.minutes[cell] === POCKET) {
      context.moveTo(west, north + cellHeight);
      context.lineTo(west + cellWidth, north);
    }
  });
  Object.assign(context, { strokeStyle: palette.css.hatch, lineWidth: 1.25 * density, lineCap: "butt" }).stroke();
}

/** Frames the cells in the queue. Among tiny cells a short queue is drawn larger than life. @param {Drawing} drawing */
export function drawFront(drawing) {
  const { context, scene, palette, front, cellWidth, cellHeight, side, density } = drawing;
  if (front === null) return;
  const isShort = scene.queued[front] <= SHORT_QUEUE;
  if (side < (isShort ? 1 : TEXTURED_CELL * density)) return;
  const least = isShort ? 9 * density : 0;
  const [width, height] = [cellWidth, cellHeight].map((size) => Math.max(size - 2 * density, least));
  context.beginPath();
  eachOpenCell(drawing, (cell, west, north) => {
    if (scene.minutes[cell] !== front) return;
    context.rect(west + (cellWidth - width) / 2, north + (cellHeight - height) / 2, width, height);
  });
  Object.assign(context, { fillStyle: palette.css.front, strokeStyle: palette.css.text, lineWidth: 1.25 * density });
  context.fill();
  context.stroke();
}

/** S is round and E is square. They never shrink out of sight. @param {Drawing} drawing */
export function drawEnds(drawing) {
  const { context, scene, palette, level, rows, left, top, cellWidth, cellHeight, side, lane, density } = drawing;
  const radius = Math.max(LETTER * side, SMALLEST_RADIUS * density);
  const first = level * scene.rows;
  const band = scene.cells.subarray((first + rows[0]) * scene.columns, (first + rows[1]) * scene.columns);
  /** @type {(place: number, length: number) => number} */
  const within = (place, length) => (length < 2 * radius ? length / 2 : clamp(place, radius, length - radius));
  // Setting a font makes the browser work out the page's styles, and most levels have no letter.
  if (!band.includes(START) && !band.includes(EXIT)) return;
  const font = `700 ${1.3 * radius}px system-ui, sans-serif`;
  Object.assign(context, { font, textAlign: "center", strokeStyle: palette.css.casing, lineWidth: 1.5 * density });

  for (const letter of [EXIT, START]) {
    for (let at = band.indexOf(letter), count = 0; at >= 0 && count++ < MOST_EXITS; at = band.indexOf(letter, at + 1)) {
      const [column, row] = [at % scene.columns, rows[0] + Math.floor(at / scene.columns)];
      const across = left + within((column + 0.5) * cellWidth, scene.columns * cellWidth);
      const down = top + within(row * cellHeight + lane, scene.rows * cellHeight);
      context.beginPath();
      context.roundRect(across - radius, down - radius, 2 * radius, 2 * radius, radius / (letter === START ? 1 : 3.5));
      context.fillStyle = letter === START ? palette.css.start : palette.css.exit;
      context.fill();
      context.stroke();
      context.fillStyle = palette.css.casing;
      context.fillText(String.fromCharCode(letter), across, down + 0.47 * radius);
    }
  }
}

/**
 * On the cell's very edge, where no number reaches; or round a letter that is larger than its cell.
 * @param {Drawing} drawing
 */
export function drawCursor({ context, scene, cursor, palette, level, left, top, cellWidth, cellHeight, density }) {
  const at = positionOf(scene, cursor);
  if (cursor < 0 || at.level !== level) return;
  const least = [START, EXIT].includes(scene.cells[cursor]) ? 3 * SMALLEST_RADIUS : SMALLEST_RADIUS;
  const [width, height] = [cellWidth, cellHeight].map((size) => Math.max(size, least * density));
  const [across, down] = [left + (at.column + 0.5) * cellWidth, top + (at.row + 0.5) * cellHeight];
  context.beginPath();
  context.rect(across - width / 2, down - height / 2, width, height);
  Object.assign(context, { strokeStyle: palette.css.casing, lineWidth: 5 * density }).stroke();
  Object.assign(context, { strokeStyle: palette.css.accent, lineWidth: 3 * density }).stroke();
}
