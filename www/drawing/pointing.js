// Points at cells, and paints them, by mouse, touch or keyboard.

import { clamp } from "../clamp.js";
import { cellAt, positionOf } from "../solving/cells.js";
import { state, turnTo, update } from "../state.js";
import { isCrossed } from "./route.js";
import { beginStroke, cancelStroke, endStroke, extendStroke } from "./strokes.js";

/** @import { Scene } from "../solving/scene.js" */
/** @import { Frame } from "./draw.js" */

/** What each key adds to the level, the row and the column. @type {Record<string, number[] | undefined>} */
const KEYS = {
  PageUp: [-1, 0, 0],
  PageDown: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  ArrowLeft: [0, 0, -1],
  ArrowRight: [0, 0, 1],
};

/**
 * A canvas's accessible name.
 * @param {Scene} scene
 * @param {number} level
 */
export function describeLevel(scene, level) {
  const holds = (/** @type {number} */ cell) => cell >= 0 && positionOf(scene, cell).level === level;
  const facts = [
    holds(scene.start) && "has the start",
    holds(scene.exit) && "has the exit",
    isCrossed(scene, level) && "on the route",
  ];
  return [`Level ${level + 1}`, ...facts.filter(Boolean)].join(", ");
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {() => Frame} currentFrame
 */
export function makeInteractive(canvas, currentFrame) {
  /** @param {PointerEvent} event */
  function pointAt({ clientX, clientY }) {
    const [{ scene }, frame, box] = [state, currentFrame(), canvas.getBoundingClientRect()];
    const column = Math.floor(((clientX - box.left) * frame.density - frame.left) / frame.cellWidth);
    const row = Math.floor(((clientY - box.top) * frame.density - frame.top) / frame.cellHeight);
    const isInside = scene && row >= 0 && row < scene.rows && column >= 0 && column < scene.columns;
    const cell = isInside ? cellAt(scene, { level: frame.level, row, column }) : null;
    if (cell !== (state.cursor?.cell ?? null)) update({ cursor: cell === null ? null : { cell, byKey: false } });
    return cell;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return cancelStroke();
    const cell = pointAt(event);
    if (cell === null || event.button !== 0 || !state.brush) return;
    canvas.setPointerCapture(event.pointerId);
    beginStroke(cell, state.brush);
  });
  canvas.addEventListener("pointermove", (event) => {
    const cell = pointAt(event);
    if (cell !== null) extendStroke(cell);
  });
  canvas.addEventListener("pointerup", endStroke);
  // The browser cancels a touch when it turns out to be a scroll.
  canvas.addEventListener("pointercancel", cancelStroke);
  canvas.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "mouse" && !state.cursor?.byKey && update({ cursor: null }),
  );

  /** The cursor if it is on this level, or else the level's S, or else its first cell. @param {Scene} scene */
  function here(scene) {
    const { level } = currentFrame();
    const candidates = [state.cursor?.cell ?? scene.start, scene.start].map((cell) => positionOf(scene, cell));
    return candidates.find((position) => position.level === level) ?? { level, row: 0, column: 0 };
  }

  canvas.addEventListener("focus", () => {
    if (!state.scene || !canvas.matches(":focus-visible")) return;
    update({ cursor: { cell: cellAt(state.scene, here(state.scene)), byKey: true } });
  });
  canvas.addEventListener("blur", (event) => {
    if (event.relatedTarget && !(event.relatedTarget instanceof HTMLCanvasElement)) update({ cursor: null });
  });
  canvas.addEventListener("keydown", (event) => {
    const { scene, brush } = state;
    if (!scene || event.ctrlKey || event.metaKey || event.altKey) return;
    const [from, step] = [here(scene), KEYS[event.key]];
    /** @type {typeof brush | undefined} */
    const dab =
      brush && /** @type {const} */ ({ " ": brush, enter: brush, s: "start", e: "exit" })[event.key.toLowerCase()];
    if (step) {
      const level = clamp(from.level + step[0], 0, scene.levels - 1);
      const row = clamp(from.row + step[1], 0, scene.rows - 1);
      const column = clamp(from.column + step[2], 0, scene.columns - 1);
      update({ cursor: { cell: cellAt(scene, { level, row, column }), byKey: true } });
      if (step[0]) turnTo(level);
    } else if (dab) {
      beginStroke(cellAt(scene, from), dab);
      endStroke();
    } else if (event.key === "Enter") {
      update({ view: "closeup", level: from.level });
    } else return;
    event.preventDefault();
  });
}
