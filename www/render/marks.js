// What is drawn over a level's cells, other than the route and the numbers.

import { clamp } from "../clamp.js";
import { ENCLOSED, OPEN, positionOf, ROCK, START } from "../dungeon.js";
import { letterRadius, middleOf, pinsOf, usesPins } from "./geometry.js";

/** @import { Badge } from "./geometry.js" */
/** @import { Drawing } from "./level.js" */

/** In CSS pixels, the smallest cell that has room for a texture. */
export const TEXTURED_CELL = 7;
/** In CSS pixels. */
const SMALLEST_CURSOR = 10;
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
 * minute, and hatching for the cells that rock encloses with E.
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
    } else if (scene.minutes[cell] === ENCLOSED) {
      context.moveTo(west, north + cellHeight);
      context.lineTo(west + cellWidth, north);
    }
  });
  Object.assign(context, { strokeStyle: palette.css.hatch, lineWidth: 1.25 * density, lineCap: "butt" }).stroke();
}

/** Frames the cells in the queue. Among tiny cells a short queue is drawn larger than its cells. @param {Drawing} drawing */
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

/** The letters in view, in cells that are large enough to hold them. @param {Drawing} drawing */
function badgesInCells(drawing) {
  const { scene, cellWidth, routeTop, side, density } = drawing;
  const radius = letterRadius(side, density);
  /** @type {Badge[]} */
  const badges = [];
  eachOpenCell(drawing, (cell, west, north) => {
    if (scene.cells[cell] !== OPEN) badges.push({ cell, middle: [west + cellWidth / 2, north + routeTop], radius });
  });
  return badges;
}

/** S is round and E is square. A pin has one sharp corner, which points at its cell. @param {Drawing} drawing */
export function drawLetters(drawing) {
  const { context, scene, palette, density } = drawing;
  const badges = usesPins(drawing) ? pinsOf(scene, drawing) : badgesInCells(drawing);
  // Setting a font makes the browser work out the page's styles, and most levels have no letter.
  if (badges.length === 0) return;
  const font = `700 ${1.4 * badges[0].radius}px system-ui, sans-serif`;
  Object.assign(context, { font, textAlign: "center", strokeStyle: palette.css.casing, lineWidth: 1.5 * density });

  for (const { cell, middle, radius, offset } of badges) {
    const isStart = scene.cells[cell] === START;
    const rounding = isStart ? radius : radius / 3.5;
    // With a negative width or height, the first corner is the right or the lower one.
    const [across, down] = (offset ?? [1, 1]).map((sign) => sign * radius);
    const corners = [offset ? 0 : rounding, rounding, rounding, rounding];
    context.beginPath();
    context.roundRect(middle[0] - across, middle[1] - down, 2 * across, 2 * down, corners);
    context.fillStyle = isStart ? palette.css.start : palette.css.exit;
    context.fill();
    context.stroke();
    context.fillStyle = palette.css.casing;
    context.fillText(isStart ? "S" : "E", middle[0], middle[1] + radius / 2);
  }
}

/** Frames the highlighted cell on its very edge, where no number reaches. @param {Drawing} drawing */
export function drawCursor(drawing) {
  const { context, scene, cursor, palette, level, cellWidth, cellHeight, density } = drawing;
  if (cursor < 0 || positionOf(scene, cursor).level !== level) return;
  const [width, height] = [cellWidth, cellHeight].map((size) => Math.max(size, SMALLEST_CURSOR * density));
  const [across, down] = middleOf(scene, drawing, cursor);
  const thickness = usesPins(drawing) ? 2 : 3;
  context.beginPath();
  context.rect(across - width / 2, down - height / 2, width, height);
  Object.assign(context, { strokeStyle: palette.css.casing, lineWidth: (thickness + 2) * density }).stroke();
  Object.assign(context, { strokeStyle: palette.css.accent, lineWidth: thickness * density }).stroke();
}
