// The drawing as one picture: some levels, side by side under a title.

import { contextOf, drawLevel } from "./level.js";
import { cellSides } from "./tiling.js";

const DENSITY = 2;
const GAP = 32;
const CAPTION = 44;
const TITLE = 64;
/** Phones refuse a canvas of more than 4096 × 4096. */
const LONGEST = 3200;

/** @type {(state: import("./level.js").DrawingState, first: number, last: number, title: string) => HTMLCanvasElement} */
export function picture(state, first, last, title) {
  const { scene, palette } = state;
  const count = last + 1 - first;
  const perRow = count <= 4 ? count : Math.ceil(Math.sqrt(count));
  const wanted = Math.min(56 * DENSITY, LONGEST / perRow / Math.max(scene.rows, scene.columns));
  const sides = cellSides(scene, wanted, DENSITY);
  const level = document.createElement("canvas");
  level.width = Math.round(scene.columns * sides.cellWidth);
  level.height = Math.round(scene.rows * sides.cellHeight);
  const whole = document.createElement("canvas");
  const [across, down] = [Math.max(level.width, 120) + GAP, level.height + CAPTION + GAP / 2];
  whole.width = Math.max(perRow * across + GAP, 900);
  whole.height = TITLE + Math.ceil(count / perRow) * down + GAP / 2;

  const context = contextOf(whole);
  context.fillStyle = palette.css.well;
  context.fillRect(0, 0, whole.width, whole.height);
  Object.assign(context, { fillStyle: palette.css.text, strokeStyle: palette.css["strong-line"], lineWidth: 2 });
  context.font = "600 30px system-ui, sans-serif";
  context.fillText(title, GAP, 50);
  context.font = "24px system-ui, sans-serif";
  for (let at = 0; at < count; at++) {
    const [left, top] = [GAP + (at % perRow) * across, TITLE + Math.floor(at / perRow) * down + CAPTION];
    drawLevel(level, { ...state, cursor: -1 }, { level: first + at, left: 0, top: 0, ...sides, density: DENSITY });
    context.fillText(`Level ${first + at + 1}`, left, top - 12);
    context.drawImage(level, left, top);
    context.strokeRect(left - 1, top - 1, level.width + 2, level.height + 2);
  }
  return whole;
}
