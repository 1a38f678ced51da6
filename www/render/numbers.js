// The minutes in the cells.
//
// During the search nothing else is in a cell, so its number fills it. After that, each number moves to its cell's
// top left corner, above the route. In a small cell the route and the letters move down to make room.

import { OPEN } from "../dungeon.js";
import { letterRadius } from "./geometry.js";
import { eachOpenCell } from "./marks.js";

/** @import { Frame } from "./geometry.js" */
/** @import { Drawing, DrawingState } from "./level.js" */

/** In CSS pixels. */
const SMALLEST_CELL = 28;
const SMALLEST_FONT = 9;
const PADDING = 3.5;
const GAP = 2;
/** As shares of a cell's side. */
const LARGEST_FONT = 0.6;
const ROUTE_RADIUS = 0.16;
/** As shares of the font's size. */
const DIGIT_WIDTH = 0.66;
const DIGIT_HEIGHT = 0.75;

/** @type {(state: DrawingState, frame: Frame) => Pick<Drawing, "fontSize" | "routeTop">} */
export function numberRoom({ scene, numbers }, { cellWidth, cellHeight, density }) {
  const side = Math.min(cellWidth, cellHeight) / density;
  const fitting = (side - 2 * PADDING) / (DIGIT_WIDTH * String(scene.duration).length);
  if (!numbers || side < SMALLEST_CELL || fitting < SMALLEST_FONT) return { fontSize: 0, routeTop: cellHeight / 2 };
  const clear = PADDING + DIGIT_HEIGHT * SMALLEST_FONT + GAP + letterRadius(side, 1);
  const fontSize = Math.min(fitting, LARGEST_FONT * side) * density;
  return { fontSize, routeTop: Math.max(cellHeight / 2, clear * density) };
}

/** @type {(drawing: Drawing, colourOf: (cell: number) => number) => void} */
export function drawNumbers(drawing, colourOf) {
  const { context, scene, palette, front, stretch, fontSize, routeTop, cellWidth, cellHeight, side, density } = drawing;
  /** The largest font that stays above a mark of this radius. @param {number} radius */
  const fontAbove = (radius) => Math.min(fontSize, (routeTop - radius - (PADDING + GAP) * density) / DIGIT_HEIGHT);
  const [aboveLetter, aboveRoute] = [letterRadius(side, density), ROUTE_RADIUS * side].map(fontAbove);
  let sizeInUse = 0;

  eachOpenCell(drawing, (cell, west, north) => {
    const minute = scene.minutes[cell];
    if (!(minute >= 0 && minute <= (front ?? scene.duration))) return;
    const label = String(minute);
    const isLetter = scene.cells[cell] !== OPEN;
    const fillsCell = !isLetter && !stretch;
    const size = fillsCell ? fontSize : isLetter ? aboveLetter : aboveRoute;
    // Setting the font is slow, even to the same one.
    if (size !== sizeInUse) Object.assign(context, { font: `600 ${size}px system-ui, sans-serif`, textAlign: "left" });
    sizeInUse = size;
    const [width, height] = [context.measureText(label).width, DIGIT_HEIGHT * size];
    const left = west + (fillsCell ? (cellWidth - width) / 2 : PADDING * density);
    const top = north + (fillsCell ? (cellHeight - height) / 2 : PADDING * density);
    // A route that comes from the north passes behind a long number.
    if (stretch && scene.route[minute] === cell) {
      context.fillStyle = `rgb(${new Uint8Array(Uint32Array.of(colourOf(cell)).buffer, 0, 3).join()})`;
      context.fillRect(left - density, top - density, width + 2 * density, height + 2.5 * density);
    }
    context.fillStyle = palette.css.text;
    context.fillText(label, left, top + height);
  });
}
