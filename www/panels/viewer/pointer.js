// Points at cells, and paints them, by mouse or touch.
//
// A stroke is followed across the screen, not across a level. So it touches just the cells that the
// pointer passed over, on whichever levels those are, however fast it went.

import { cellAt } from "../../dungeon.js";
import { beginStroke, cancelStroke, endStroke, extendStroke, tool } from "../../model/editing.js";
import { scene } from "../../model/scene.js";
import { pointAt } from "../../model/view.js";

/** @typedef {{ canvas: HTMLCanvasElement, frame: import("../../render/level.js").Frame }} Surface */

/**
 * @param {HTMLElement} holder which clips the surfaces
 * @param {Surface[]} surfaces
 * @returns {(across: number, down: number) => number} the cell at a point of the window, or -1
 */
function locator(holder, surfaces) {
  const size = scene.value;
  const clip = holder.getBoundingClientRect();
  const boxes = surfaces.map(({ canvas }) => canvas.getBoundingClientRect());
  return (across, down) => {
    const holds = (/** @type {DOMRect} */ box) =>
      across >= box.left && across < box.right && down >= box.top && down < box.bottom;
    const at = boxes.findIndex(holds);
    if (!size || at < 0 || !holds(clip)) return -1;
    const { level, left, top, cellWidth, cellHeight, density } = surfaces[at].frame;
    const column = Math.floor(((across - boxes[at].left) * density - left) / cellWidth);
    const row = Math.floor(((down - boxes[at].top) * density - top) / cellHeight);
    const isInside = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
    return isInside ? cellAt(size, { level, row, column }) : -1;
  };
}

/** @type {(holder: HTMLElement, surfaces: () => Surface[]) => void} */
export function listenForPointer(holder, surfaces) {
  /** Where the stroke has got to. @type {PointerEvent | null} */
  let last = null;

  holder.addEventListener("pointerdown", (event) => {
    // A second finger makes it a pinch.
    if (!event.isPrimary) return cancelStroke();
    const cell = locator(holder, surfaces())(event.clientX, event.clientY);
    if (cell < 0 || !(event.target instanceof HTMLCanvasElement)) return;
    pointAt(cell);
    if (event.button !== 0 || !tool.value) return;
    event.target.setPointerCapture(event.pointerId);
    beginStroke(cell, tool.value);
    last = event;
  });
  holder.addEventListener("pointermove", (event) => {
    const locate = locator(holder, surfaces());
    pointAt(locate(event.clientX, event.clientY));
    if (last?.pointerId !== event.pointerId) return;
    const [across, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const steps = Math.max(1, Math.ceil(Math.hypot(across, down)));
    const passed = Array.from({ length: steps }, (_, step) => {
      const left = 1 - (step + 1) / steps;
      return locate(event.clientX - across * left, event.clientY - down * left);
    });
    extendStroke(passed.filter((cell, step) => cell !== passed[step - 1]));
    last = event;
  });
  for (const [type, finish] of Object.entries({ pointerup: endStroke, pointercancel: cancelStroke })) {
    holder.addEventListener(type, () => {
      last = null;
      finish();
    });
  }
  holder.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && pointAt(-1));
}
