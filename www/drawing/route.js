// Draws the route on one level: a line with arrowheads, a triangle where it leaves for another level,
// a ring where it arrives from one, and the marker that walks it.

import { positionOf } from "../solving/cells.js";

/** @import { Frame, Moment } from "./draw.js" */

/** What each move on a level adds to the column and the row. @type {Record<string, number[] | undefined>} */
const FLAT_MOVES = { N: [0, -1], S: [0, 1], W: [-1, 0], E: [1, 0] };

/**
 * Among tiny cells a short route is drawn larger than life, or it could not be found.
 * @param {Moment["scene"]} scene
 */
export function isShort({ trail, levels, rows, columns }) {
  return trail.length <= Math.min(3 * (levels + rows + columns), 3000);
}

/**
 * @param {Moment["scene"]} scene
 * @param {number} level
 */
export function isCrossed({ levelStarts }, level) {
  return levelStarts[level + 1] > levelStarts[level];
}

/**
 * The minutes so far at which the route is on a level.
 * @param {Moment} moment
 * @param {number} level
 */
export function routeSteps({ scene, minute }, level) {
  const steps = scene.minutesByLevel.subarray(scene.levelStarts[level], scene.levelStarts[level + 1]);
  const end = steps.findIndex((step) => step > minute);
  return end < 0 ? steps : steps.subarray(0, end);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Moment} moment
 * @param {Frame} frame
 * @param {boolean} withLine false where the cells are too small, and show the route by their colour
 */
export function drawRoute(context, moment, frame, withLine) {
  const { scene, minute, palette } = moment;
  const { cellWidth, cellHeight, density } = frame;
  const side = Math.min(cellWidth, cellHeight);
  const isLarge = isShort(scene);
  const width = Math.max(Math.min(0.3 * side, 2 * density + 0.05 * side), (isLarge ? 2.5 : 1.5) * density);
  const radius = Math.max(0.2 * side, Math.min(isLarge ? Infinity : 0.5 * side + density, 5 * density));
  const arrowEvery = Math.ceil((36 * density) / side);
  const [line, triangles, rings] = [new Path2D(), new Path2D(), new Path2D()];
  /** @type {number[] | undefined} */
  let marker;

  const steps = routeSteps(moment, frame.level);
  for (const step of withLine ? steps : steps.subarray(-1)) {
    const { row, column } = positionOf(scene, scene.trail[step]);
    const across = frame.left + (column + 0.5) * cellWidth;
    const down = frame.top + (row + 0.5) * cellHeight;
    if (
      Math.min(
        across + cellWidth,
        down + cellHeight,
        context.canvas.width + cellWidth - across,
        context.canvas.height + cellHeight - down,
      ) < 0
    )
      continue;

    const [before, move] = [scene.moves[step - 1], step < minute ? scene.moves[step] : undefined];
    const flat = move && FLAT_MOVES[move];
    if (step === minute && minute < scene.duration) marker = [across, down];
    if (flat) {
      line.moveTo(across, down);
      line.lineTo(across + flat[0] * cellWidth, down + flat[1] * cellHeight);
      if (step % arrowEvery === 0) {
        addArrowhead(line, across + (flat[0] * cellWidth) / 2, down + (flat[1] * cellHeight) / 2, flat, 1.3 * width);
      }
    } else if (move) {
      // At S the triangle steps aside, so the letter does not hide it.
      const aside = step === 0 ? Math.max(0.3 * side, 8 * density) : 0;
      addTriangle(triangles, across + aside, down + aside, (move === "D" ? radius : -radius) * (aside ? 0.8 : 1));
    }
    if (flat && (before === "U" || before === "D")) {
      rings.moveTo(across + 0.7 * radius, down);
      rings.arc(across, down, 0.7 * radius, 0, 2 * Math.PI);
    }
  }

  /** @type {(path: Path2D, colour: string, thickness: number) => void} */
  const stroke = (path, colour, thickness) => {
    Object.assign(context, { strokeStyle: colour, lineWidth: thickness, lineCap: "round", lineJoin: "round" });
    context.stroke(path);
  };
  /** @type {(path: Path2D, colour: string) => void} */
  const fill = (path, colour) => {
    context.fillStyle = colour;
    context.fill(path);
  };
  const { path, casing, text } = palette.css;
  if (isLarge || side >= 10 * density) stroke(line, casing, width + 2 * density);
  stroke(line, path, width);
  fill(rings, casing);
  stroke(rings, path, Math.max(density, 0.75 * width));
  stroke(triangles, casing, Math.min(3 * density, radius / 2));
  fill(triangles, path);
  if (marker) {
    const dot = new Path2D();
    dot.arc(marker[0], marker[1], Math.max(0.2 * side, 5 * density), 0, 2 * Math.PI);
    stroke(dot, casing, 4 * density);
    fill(dot, text);
  }
}

/**
 * @param {Path2D} path
 * @param {number} across
 * @param {number} down
 * @param {number[]} heading
 * @param {number} size
 */
function addArrowhead(path, across, down, [east, south], size) {
  const [tipAcross, tipDown] = [across + (east * size) / 2, down + (south * size) / 2];
  path.moveTo(tipAcross - (east + south) * size, tipDown - (south + east) * size);
  path.lineTo(tipAcross, tipDown);
  path.lineTo(tipAcross - (east - south) * size, tipDown - (south - east) * size);
}

/**
 * @param {Path2D} path
 * @param {number} across
 * @param {number} down
 * @param {number} reach negative for one that points up
 */
function addTriangle(path, across, down, reach) {
  path.moveTo(across - 1.1 * reach, down - 0.7 * reach);
  path.lineTo(across + 1.1 * reach, down - 0.7 * reach);
  path.lineTo(across, down + 1.1 * reach);
  path.closePath();
}
