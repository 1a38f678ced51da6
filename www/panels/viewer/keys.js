// Points at cells, and paints them, by keyboard.

import { clamp } from "../../clamp.js";
import { cellAt, positionOf } from "../../dungeon.js";
import { beginStroke, endStroke, tool } from "../../model/editing.js";
import { scene } from "../../model/scene.js";
import { cursor, goToCell, pointAt, range, showView } from "../../model/view.js";

/** What each key adds to the level, the row and the column. @type {Record<string, number[] | undefined>} */
const STEPS = {
  PageUp: [-1, 0, 0],
  PageDown: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  ArrowLeft: [0, 0, -1],
  ArrowRight: [0, 0, 1],
};

/**
 * The cursor if it is on this level, or else the level's S, or else its first cell.
 * @type {(scene: import("../../dungeon.js").Scene, level: number) => import("dungeon-escape").Position}
 */
function placeOn(scene, level) {
  const candidates = [cursor.value, scene.start].map((cell) => positionOf(scene, cell));
  return candidates.find((position) => position.level === level) ?? { level, row: 0, column: 0 };
}

/** @type {(canvas: HTMLCanvasElement, level: () => number) => void} */
export function listenForKeys(canvas, level) {
  canvas.addEventListener("focus", () => {
    if (scene.value && canvas.matches(":focus-visible")) pointAt(cellAt(scene.value, placeOn(scene.value, level())));
  });
  canvas.addEventListener("blur", ({ relatedTarget }) => {
    if (relatedTarget instanceof HTMLButtonElement) pointAt(-1);
  });
  canvas.addEventListener("keydown", (event) => {
    const size = scene.value;
    if (!size || event.ctrlKey || event.metaKey || event.altKey) return;
    const from = placeOn(size, level());
    const step = STEPS[event.key];
    const tools = /** @type {const} */ ({ " ": tool.value, enter: tool.value, s: "start", e: "exit" });
    const used = tool.value && tools[/** @type {keyof typeof tools} */ (event.key.toLowerCase())];
    if (step) {
      const level = clamp(from.level + step[0], range.value[0], range.value[1]);
      const row = clamp(from.row + step[1], 0, size.rows - 1);
      const column = clamp(from.column + step[2], 0, size.columns - 1);
      goToCell(cellAt(size, { level, row, column }));
    } else if (used) {
      pointAt(cellAt(size, from));
      beginStroke(cursor.value, used);
      endStroke();
    } else if (event.key === "Enter") {
      showView("enlarged", from.level);
    } else return;
    event.preventDefault();
  });
}
