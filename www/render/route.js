// Draws the route on one level: a line with arrowheads, a triangle where it leaves for another level,
// a ring where it arrives from another level, and the marker that walks the route.

import { positionOf } from "../dungeon.js";
import { hasSmallCells } from "./geometry.js";

/** @import { Drawing } from "./level.js" */

/** What each move on a level adds to the column and the row. @type {Record<string, number[] | undefined>} */
const FLAT_MOVES = { N: [0, -1], S: [0, 1], W: [-1, 0], E: [1, 0] };

/**
 * Among tiny cells a short route is hard to find, so it is drawn wider than its cells.
 * @param {Drawing["scene"]} scene
 */
export function isShort({ route, levels, rows, columns }) {
  return route.length <= Math.min(3 * (levels + rows + columns), 3000);
}

/** Returns the minutes of the drawn part of the route that are on this level. @param {Drawing} drawing */
export function routeMinutes({ scene, routeRange, level }) {
  if (!routeRange) return [];
  const minutes = scene.minutesByLevel.subarray(scene.levelStarts[level], scene.levelStarts[level + 1]);
  return minutes.filter((minute) => minute >= routeRange[0] && minute <= routeRange[1]);
}

/**
 * @param {Drawing} drawing
 * @param {boolean} withLine false where the cells are too small, and show the route by their colour
 * @returns {() => void} draws the triangles and the marker, which go over the letters
 */
export function drawRoute(drawing, withLine) {
  const { context, scene, routeRange, marker, palette, cellWidth, cellHeight, side, density } = drawing;
  const isLarge = isShort(scene);
  const width = Math.max(Math.min(0.3 * side, 2 * density + 0.05 * side), (isLarge ? 2.5 : 1.5) * density);
  // A triangle of this radius stays inside its cell, down to the smallest that can be seen.
  const radius = Math.max(0.2 * side, Math.min(0.42 * side, 5 * density), isLarge ? 2 * density : 0);
  const arrowSize = Math.min((side - width) / 2, 1.3 * width);
  const arrowEvery = Math.ceil((36 * density) / side);
  const [line, triangles, rings, dot] = [new Path2D(), new Path2D(), new Path2D(), new Path2D()];

  for (const minute of routeMinutes(drawing)) {
    if (!withLine && minute !== marker) continue;
    const { row, column } = positionOf(scene, scene.route[minute]);
    const isNear = (/** @type {number} */ at, /** @type {number[]} */ [first, end]) => at >= first - 1 && at <= end;
    if (!isNear(row, drawing.rows) || !isNear(column, drawing.columns)) continue;
    const [across, down] = [
      drawing.left + (column + 0.5) * cellWidth,
      drawing.top + row * cellHeight + drawing.routeTop,
    ];
    if (minute === marker && minute > 0) dot.arc(across, down, Math.max(0.18 * side, 5 * density), 0, 2 * Math.PI);

    const move = minute === routeRange?.[1] ? undefined : scene.moves[minute];
    const flat = move && FLAT_MOVES[move];
    if (flat) {
      const [east, south] = flat;
      line.moveTo(across, down);
      line.lineTo(across + east * cellWidth, down + south * cellHeight);
      // An arrowhead that points north or south stays above the edge between the cells, clear of the lower cell's number.
      const drop =
        south && south * 0.5 * cellHeight - (drawing.fontSize && drawing.routeTop - cellHeight / 2 + 1.2 * width);
      if (minute % arrowEvery === 0 && arrowSize >= width)
        addArrowhead(line, across + (east * cellWidth) / 2, down + drop, flat, arrowSize);
      if (minute > 0 && !FLAT_MOVES[scene.moves[minute - 1]]) {
        rings.moveTo(across + 0.7 * radius, down);
        rings.arc(across, down, 0.7 * radius, 0, 2 * Math.PI);
      }
    } else if (move) {
      const direction = move === "D" ? 1 : -1;
      if (minute > 0 || hasSmallCells(drawing)) addTriangle(triangles, across, down, direction * radius);
      else {
        // The letter S is in the middle of this cell, so the triangle is in the lower right corner.
        const reach = Math.max(0.15 * side, 3 * density);
        const [right, bottom] = [across + cellWidth / 2, down - drawing.routeTop + cellHeight];
        addTriangle(triangles, right - 1.35 * reach, bottom - 1.35 * reach, direction * reach);
      }
    }
  }

  /** @type {(path: Path2D, strokeStyle: string, lineWidth: number) => void} */
  const stroke = (path, strokeStyle, lineWidth) =>
    Object.assign(context, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" }).stroke(path);
  /** @type {(path: Path2D, fillStyle: string) => void} */
  const fill = (path, fillStyle) => Object.assign(context, { fillStyle }).fill(path);
  const { path, casing, text } = palette.css;
  if (isLarge || side >= 10 * density) stroke(line, casing, width + 2 * density);
  stroke(line, path, width);
  fill(rings, casing);
  stroke(rings, path, Math.max(density, 0.75 * width));
  return () => {
    stroke(triangles, casing, Math.min(3 * density, radius / 2));
    fill(triangles, path);
    stroke(dot, casing, 4 * density);
    fill(dot, text);
  };
}

/** @type {(path: Path2D, across: number, down: number, heading: number[], size: number) => void} */
function addArrowhead(path, across, down, [east, south], size) {
  const [tipAcross, tipDown] = [across + (east * size) / 2, down + (south * size) / 2];
  path.moveTo(tipAcross - (east + south) * size, tipDown - (south + east) * size);
  path.lineTo(tipAcross, tipDown);
  path.lineTo(tipAcross - (east - south) * size, tipDown - (south - east) * size);
}

/** With a negative reach the triangle points up. @type {(path: Path2D, across: number, down: number, reach: number) => void} */
function addTriangle(path, across, down, reach) {
  path.moveTo(across - 1.1 * reach, down - 0.7 * reach);
  path.lineTo(across + 1.1 * reach, down - 0.7 * reach);
  path.lineTo(across, down + 1.1 * reach);
  path.closePath();
}
