// What is drawn over a level's cells, other than the route.

import { clamp } from "../clamp.js";
import { EXIT, POCKET, positionOf, ROCK, START } from "../solving/cells.js";

/** @import { Scene } from "../solving/scene.js" */
/** @import { Extent, Frame, Moment } from "./draw.js" */

/**
 * @param {Scene} scene
 * @param {Frame} frame
 * @param {Extent} extent
 * @param {(cell: number, left: number, top: number) => void} visit
 */
function eachCell(scene, frame, { rows, columns }, visit) {
  for (let row = rows[0]; row < rows[1]; row++) {
    const first = (frame.level * scene.rows + row) * scene.columns;
    for (let column = columns[0]; column < columns[1]; column++) {
      visit(first + column, frame.left + column * frame.cellWidth, frame.top + row * frame.cellHeight);
    }
  }
}

/**
 * The lines between cells, and the hatching of the exit's pocket.
 * @param {CanvasRenderingContext2D} context
 * @param {Moment} moment
 * @param {Frame} frame
 * @param {Extent} extent
 */
export function drawTexture(context, { scene, cells, palette }, frame, extent) {
  const { left, top, cellWidth, cellHeight, density } = frame;
  context.beginPath();
  eachCell(scene, frame, extent, (cell, west, north) => {
    if (scene.minutes[cell] !== POCKET || cells[cell] === ROCK) return;
    context.moveTo(west, north + cellHeight);
    context.lineTo(west + cellWidth, north);
  });
  [context.strokeStyle, context.lineWidth, context.lineCap] = [palette.css.hatch, 1.25 * density, "butt"];
  context.stroke();

  const thickness = Math.max(1, Math.floor(density));
  context.fillStyle = `${palette.css["strong-line"]}38`;
  for (let row = extent.rows[0] + 1; row < extent.rows[1]; row++) {
    context.fillRect(left, Math.round(top + row * cellHeight), scene.columns * cellWidth, thickness);
  }
  for (let column = extent.columns[0] + 1; column < extent.columns[1]; column++) {
    context.fillRect(Math.round(left + column * cellWidth), top, thickness, scene.rows * cellHeight);
  }
}

/**
 * S is round and E is square. They never shrink out of sight.
 * @param {CanvasRenderingContext2D} context
 * @param {Moment} moment
 * @param {Frame} frame
 * @param {Extent} extent
 */
export function drawEnds(context, { scene, cells, palette }, frame, extent) {
  const { level, cellWidth, cellHeight, density } = frame;
  const radius = Math.max(0.25 * Math.min(cellWidth, cellHeight), 7 * density);
  const first = (level * scene.rows + extent.rows[0]) * scene.columns;
  const band = cells.subarray(first, (level * scene.rows + extent.rows[1]) * scene.columns);
  Object.assign(context, { textAlign: "center", textBaseline: "alphabetic", lineWidth: 1.5 * density });
  context.font = `700 ${1.3 * radius}px system-ui, sans-serif`;

  for (const letter of [EXIT, START]) {
    // Thousands of exits would only blot each other out.
    for (let at = band.indexOf(letter), left = 2000; at >= 0 && left > 0; at = band.indexOf(letter, at + 1), left--) {
      const [column, row] = [at % scene.columns, extent.rows[0] + Math.floor(at / scene.columns)];
      const within = (/** @type {number} */ place, /** @type {number} */ length) =>
        length < 2 * radius ? length / 2 : clamp(place, radius, length - radius);
      const across = frame.left + within((column + 0.5) * cellWidth, scene.columns * cellWidth);
      const down = frame.top + within((row + 0.5) * cellHeight, scene.rows * cellHeight);
      context.beginPath();
      context.roundRect(
        across - radius,
        down - radius,
        2 * radius,
        2 * radius,
        letter === START ? radius : radius / 3.5,
      );
      [context.fillStyle, context.strokeStyle] = [
        letter === START ? palette.css.start : palette.css.exit,
        palette.css.casing,
      ];
      context.fill();
      context.stroke();
      context.fillStyle = palette.css.casing;
      context.fillText(String.fromCharCode(letter), across, down + 0.47 * radius);
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Moment} moment
 * @param {Frame} frame
 * @param {Extent} extent
 */
export function drawNumbers(context, { scene, cells, minute, palette }, frame, extent) {
  const size = clamp(0.2 * frame.cellHeight, 9 * frame.density, 15 * frame.density);
  Object.assign(context, { textAlign: "left", textBaseline: "top", fillStyle: palette.css.text });
  Object.assign(context, { strokeStyle: palette.css.far, lineWidth: 3 * frame.density, lineJoin: "round" });
  context.font = `500 ${size}px system-ui, sans-serif`;
  eachCell(scene, frame, extent, (cell, west, north) => {
    const reached = scene.minutes[cell];
    if (reached < 0 || reached > minute || cells[cell] === ROCK) return;
    const label = /** @type {const} */ ([
      String(reached),
      west + size / 4,
      north + size / 5,
      frame.cellWidth - size / 2,
    ]);
    // In a small cell the number runs onto the exit's square.
    if (cells[cell] === EXIT) context.strokeText(...label);
    context.fillText(...label);
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Moment} moment
 * @param {Frame} frame
 */
export function drawCursor(context, { scene, cursor, palette }, frame) {
  const { level, row, column } = positionOf(scene, cursor);
  if (cursor < 0 || level !== frame.level) return;
  const [width, height] = [frame.cellWidth, frame.cellHeight].map((size) =>
    Math.max(size - 3 * frame.density, 7 * frame.density),
  );
  const [across, down] = [frame.left + (column + 0.5) * frame.cellWidth, frame.top + (row + 0.5) * frame.cellHeight];
  for (const [colour, thickness] of /** @type {const} */ ([
    [palette.css.casing, 4],
    [palette.css.accent, 2],
  ])) {
    [context.strokeStyle, context.lineWidth] = [colour, thickness * frame.density];
    context.strokeRect(across - width / 2, down - height / 2, width, height);
  }
}
