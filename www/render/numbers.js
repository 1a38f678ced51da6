// The minutes in the cells.
//
// Each has a band at its cell's top to itself: in a small cell the route and the letters move down to
// clear it. Only a line from the north must cross the band, and that passes behind a long number.

import { clamp } from "../clamp.js";
import { eachOpenCell, LETTER } from "./marks.js";

/** @import { Drawing, Frame, DrawingState } from "./level.js" */

/** In CSS pixels. */
const SMALLEST_CELL = 28;
const SMALLEST_FONT = 9;
const LARGEST_FONT = 15;
const PADDING = 3.5;
/** As shares of the font's size. */
const DIGIT_WIDTH = 0.64;
const DIGIT_HEIGHT = 0.75;

/** @type {(state: DrawingState, frame: Frame) => Pick<Drawing, "fontSize" | "lane">} */
export function numberRoom({ scene, numbers }, { cellWidth, cellHeight, density }) {
  const side = Math.min(cellWidth, cellHeight) / density;
  const fitting = (side - 2 * PADDING) / (DIGIT_WIDTH * String(scene.duration).length);
  if (!numbers || side < SMALLEST_CELL || fitting < SMALLEST_FONT) return { fontSize: 0, lane: cellHeight / 2 };
  const size = clamp(0.2 * side, SMALLEST_FONT, Math.min(fitting, LARGEST_FONT));
  const clear = PADDING + DIGIT_HEIGHT * size + 2 + LETTER * side;
  return { fontSize: size * density, lane: Math.max(cellHeight / 2, clear * density) };
}

/** @type {(drawing: Drawing, colourOf: (cell: number) => number) => void} */
export function drawNumbers(drawing, colourOf) {
  const { context, scene, palette, front, fontSize, density } = drawing;
  const height = DIGIT_HEIGHT * fontSize;
  Object.assign(context, { font: `500 ${fontSize}px system-ui, sans-serif`, textAlign: "left" });
  eachOpenCell(drawing, (cell, west, north) => {
    const minute = scene.minutes[cell];
    if (!(minute >= 0 && minute <= (front ?? scene.duration))) return;
    const label = String(minute);
    const [left, top] = [west + PADDING * density, north + PADDING * density];
    if (scene.route[minute] === cell) {
      context.fillStyle = `rgb(${new Uint8Array(Uint32Array.of(colourOf(cell)).buffer, 0, 3).join()})`;
      const width = context.measureText(label).width;
      context.fillRect(left - density, top - density, width + 2 * density, height + 2.5 * density);
    }
    context.fillStyle = palette.css.text;
    context.fillText(label, left, top + height);
  });
}
