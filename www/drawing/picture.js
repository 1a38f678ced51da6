// The drawing as one picture: the levels that are shown, side by side under a title.

import { state } from "../state.js";
import { contextOf, drawLevel } from "./draw.js";
import { currentMoment } from "./moment.js";
import { cellSides, pageOfLevels } from "./tiling.js";

const DENSITY = 2;
const [GAP, CAPTION, TITLE] = [32, 44, 64];
/** Phones refuse a canvas of more than 4096 × 4096. */
const LONGEST = 3200;

export function picture() {
  const moment = currentMoment();
  if (!moment) return null;
  const { scene, minute, palette } = moment;
  const { first, count } = state.view === "closeup" ? { first: state.level, count: 1 } : pageOfLevels(scene);
  const perRow = count <= 4 ? count : Math.ceil(Math.sqrt(count));
  const wanted = Math.min(56 * DENSITY, LONGEST / perRow / Math.max(scene.rows, scene.columns));
  const sides = cellSides(scene, wanted, DENSITY);
  const [level, whole] = [document.createElement("canvas"), document.createElement("canvas")];
  [level.width, level.height] = [scene.columns * sides.cellWidth, scene.rows * sides.cellHeight].map(Math.round);
  const [across, down] = [Math.max(level.width, 120) + GAP, level.height + CAPTION + GAP / 2];
  [whole.width, whole.height] = [
    Math.max(perRow * across + GAP, 900),
    TITLE + Math.ceil(count / perRow) * down + GAP / 2,
  ];

  const context = contextOf(whole);
  context.fillStyle = palette.css.well;
  context.fillRect(0, 0, whole.width, whole.height);
  Object.assign(context, { fillStyle: palette.css.text, strokeStyle: palette.css["strong-line"], lineWidth: 2 });
  context.font = "600 30px system-ui, sans-serif";
  const answer = scene.escaped ? `Escaped in ${scene.duration} minute(s).` : "Trapped!";
  context.fillText(
    `Dungeon ${scene.index + 1}: ${answer}${minute < scene.duration ? ` At minute ${minute}.` : ""}`,
    GAP,
    50,
  );
  context.font = "24px system-ui, sans-serif";
  for (let at = 0; at < count; at++) {
    const [left, top] = [GAP + (at % perRow) * across, TITLE + Math.floor(at / perRow) * down + CAPTION];
    drawLevel(level, { ...moment, cursor: -1 }, { level: first + at, left: 0, top: 0, ...sides, density: DENSITY });
    context.fillText(`Level ${first + at + 1}`, left, top - 12);
    context.drawImage(level, left, top);
    context.strokeRect(left - 1, top - 1, level.width + 2, level.height + 2);
  }
  return whole;
}
