// The numbers in the cells: the minutes from S, or with late marking the number of times that a cell was added.
//
// During the search a number fills its cell. Once a route is drawn, each number moves to its cell's top left
// corner, above the route. In a small cell the route and the letters move down to make room.

import { clamp } from "../clamp.js";
import { knownMinutes, OPEN } from "../dungeon.js";
import { CURRENT } from "../replay.js";
import { letterRadius } from "./geometry.js";
import { eachOpenCell } from "./marks.js";

/** @import { Frame } from "./geometry.js" */
/** @import { Drawing, DrawingState } from "./level.js" */

/** In CSS pixels. */
const MIN_CELL = 28;
/** In "Cell by cell" the numbers matter most, so until a route is drawn they show in smaller cells too. */
const MIN_CELL_OF_STEP = 18;
const MIN_FONT = 9;
const PADDING = 3;
const GAP = 2;
/** As shares of a cell's side. */
const MAX_FONT = 0.6;
const ROUTE_RADIUS = 0.16;
/** As shares of the font's size. The width is that of the widest common system font, DejaVu Sans Bold. */
const DIGIT_WIDTH = 0.7;
const DIGIT_HEIGHT = 0.75;
/** Counts grow without bound, so their font is chosen for a count such as "×12". A longer count gets a smaller font. */
const COUNT_LENGTH = 3;

/** Returns the smallest cell, in CSS pixels, that shows numbers of this length. @param {number} length */
export function minCellFor(length, floor = MIN_CELL) {
  return Math.max(floor, Math.ceil(2 * PADDING + DIGIT_WIDTH * MIN_FONT * length));
}

/** @type {(state: DrawingState, frame: Frame) => Pick<Drawing, "fontSize" | "routeTop">} */
export function numberRoom({ scene, snapshot, numbers, routeRange }, { cellWidth, cellHeight, density }) {
  const side = Math.min(cellWidth, cellHeight) / density;
  const length = snapshot?.timesAdded ? COUNT_LENGTH : String(scene.duration).length;
  const minCell = minCellFor(length, snapshot && !routeRange ? MIN_CELL_OF_STEP : MIN_CELL);
  if (!numbers || side < minCell) return { fontSize: 0, routeTop: cellHeight / 2 };
  const belowNumber = PADDING + DIGIT_HEIGHT * MIN_FONT + GAP + letterRadius(side, 1);
  const fontSize = Math.min((side - 2 * PADDING) / (DIGIT_WIDTH * length), MAX_FONT * side) * density;
  return { fontSize, routeTop: Math.max(cellHeight / 2, side < MIN_CELL ? 0 : belowNumber * density) };
}

/** @type {(drawing: Drawing, colourOf: (cell: number) => number) => void} */
export function drawNumbers(drawing, colourOf) {
  const { context, scene, palette, snapshot, routeRange, fontSize, routeTop, cellWidth, cellHeight, side, density } =
    drawing;
  /** Returns the largest font that stays above a mark of this radius. @param {number} radius */
  const fontAbove = (radius) => Math.min(fontSize, (routeTop - radius - (PADDING + GAP) * density) / DIGIT_HEIGHT);
  const [aboveLetter, aboveRoute] = [letterRadius(side, density), ROUTE_RADIUS * side].map(fontAbove);
  const room = cellWidth - 2 * PADDING * density;
  let sizeInUse = 0;

  eachOpenCell(drawing, (cell, west, north) => {
    const minute = knownMinutes(drawing, cell);
    const isLetter = scene.cells[cell] !== OPEN;
    if (minute < 0 || minute > scene.duration || (isLetter && side < MIN_CELL * density)) return;
    const label = snapshot?.timesAdded ? `×${snapshot.timesAdded[cell]}` : String(minute);
    const fillsCell = !isLetter && !routeRange;
    const largest = fillsCell ? fontSize : isLetter ? aboveLetter : aboveRoute;
    const size = clamp(room / (DIGIT_WIDTH * label.length), MIN_FONT * density, largest);
    // Setting the font is slow, even if the font is the same.
    if (size !== sizeInUse) Object.assign(context, { font: `600 ${size}px system-ui, sans-serif`, textAlign: "left" });
    sizeInUse = size;
    const [width, height] = [Math.min(context.measureText(label).width, room), DIGIT_HEIGHT * size];
    const left = west + (fillsCell ? (cellWidth - width) / 2 : PADDING * density);
    const top = north + (fillsCell ? (cellHeight - height) / 2 : PADDING * density);
    // A route that comes from the north passes behind a long number.
    if (routeRange && scene.route[minute] === cell) {
      context.fillStyle = `rgb(${new Uint8Array(Uint32Array.of(colourOf(cell)).buffer, 0, 3).join()})`;
      context.fillRect(left - density, top - density, width + 2 * density, height + 2.5 * density);
    }
    context.fillStyle = snapshot?.states[cell] === CURRENT ? palette.css.casing : palette.css.text;
    // With the last argument, the canvas narrows a label that would still be too wide.
    context.fillText(label, left, top + height, room);
  });
}
