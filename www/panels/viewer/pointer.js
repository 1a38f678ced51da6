// Points at cells, and paints them, by mouse or touch.
//
// A stroke is followed across the screen, not across a level. So it touches just the cells that the
// pointer passed over, on whichever levels those are, however fast it went.

import { beginStroke, cancelStroke, endStroke, extendStroke, strokeKind, tool } from "../../model/editing.js";
import { scene } from "../../model/scene.js";
import { pointAt } from "../../model/view.js";
import { cellAtPoint, pinsOf } from "../../render/geometry.js";

/** @import { Badge, Frame } from "../../render/geometry.js" */
/** @typedef {{ canvas: HTMLCanvasElement, frame: Frame }} Surface */

/** In CSS pixels: how near to the edge a drag begins to scroll, and the most that it scrolls in one frame. */
const EDGE = 16;
const FASTEST_SCROLL = 16;

/** @param {PointerEvent} event */
const pointOf = ({ clientX, clientY }) => [clientX, clientY];

/** @type {(box: DOMRect, point: number[]) => boolean} */
const holds = (box, [across, down]) => across >= box.left && across < box.right && down >= box.top && down < box.bottom;

/**
 * @param {HTMLElement} holder which clips the surfaces
 * @param {Surface[]} surfaces
 * @returns {(point: number[]) => number} the cell at a point of the window, or -1
 */
function locator(holder, surfaces) {
  const dungeon = scene.value;
  const clip = holder.getBoundingClientRect();
  const boxes = surfaces.map(({ canvas }) => canvas.getBoundingClientRect());
  /** @type {Badge[][]} */
  const pins = [];
  return (point) => {
    const at = boxes.findIndex((box) => holds(box, point));
    if (!dungeon || at < 0 || !holds(clip, point)) return -1;
    const { frame } = surfaces[at];
    // A wall that is painted across a pin must have no gap under it.
    pins[at] ??= strokeKind.value === "paint" ? [] : pinsOf(dungeon, frame);
    const onCanvas = [point[0] - boxes[at].left, point[1] - boxes[at].top].map((length) => length * frame.density);
    return cellAtPoint(dungeon, frame, pins[at], onCanvas);
  };
}

/**
 * How far to scroll along one axis. The drag must have come towards the edge: one that runs along it does not scroll.
 * @type {(began: number, now: number, low: number, high: number) => number}
 */
function edgeSpeed(began, now, low, high) {
  const speedAt = (/** @type {number} */ depth) => Math.min(Math.ceil(depth / 3), FASTEST_SCROLL);
  if (now > high - EDGE && now > began + EDGE / 2) return speedAt(now - (high - EDGE));
  if (now < low + EDGE && now < began - EDGE / 2) return -speedAt(low + EDGE - now);
  return 0;
}

/**
 * @param {HTMLElement} holder
 * @param {() => Surface[]} surfaces
 * @param {(wanted: number[]) => number[]} scrollBy across and down; gives how far it really scrolled
 */
export function listenForPointer(holder, surfaces, scrollBy) {
  /** @type {{ pointerId: number, began: number[], now: number[] } | null} */
  let drag = null;

  /** Takes the stroke along a straight line. @type {(from: number[], to: number[]) => void} */
  function sweep(from, to) {
    const locate = locator(holder, surfaces());
    const steps = Math.max(1, Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1])));
    const passed = Array.from({ length: steps }, (_, step) =>
      locate(to.map((end, axis) => end - (end - from[axis]) * (1 - (step + 1) / steps))),
    );
    pointAt(passed[steps - 1]);
    extendStroke(passed.filter((cell, step) => cell !== passed[step - 1]));
  }

  /** @param {NonNullable<typeof drag>} own */
  function scrollAtEdge(own) {
    if (own !== drag || !strokeKind.value) return;
    const { began, now } = own;
    const { left, right, top, bottom } = holder.getBoundingClientRect();
    const wanted = [edgeSpeed(began[0], now[0], left, right), edgeSpeed(began[1], now[1], top, bottom)];
    const scrolled = wanted.some(Boolean) ? scrollBy(wanted) : wanted;
    if (scrolled.some(Boolean)) sweep([now[0] - scrolled[0], now[1] - scrolled[1]], now);
    requestAnimationFrame(() => scrollAtEdge(own));
  }

  holder.addEventListener("pointerdown", (event) => {
    // A second finger makes it a pinch.
    if (!event.isPrimary) return cancelStroke();
    const cell = locator(holder, surfaces())(pointOf(event));
    if (cell < 0 || !(event.target instanceof HTMLCanvasElement)) return;
    pointAt(cell);
    if (event.button !== 0 || !tool.value) return;
    event.target.setPointerCapture(event.pointerId);
    beginStroke(cell, tool.value);
    drag = { pointerId: event.pointerId, began: pointOf(event), now: pointOf(event) };
    scrollAtEdge(drag);
  });
  holder.addEventListener("pointermove", (event) => {
    const now = pointOf(event);
    if (drag?.pointerId === event.pointerId) {
      sweep(drag.now, now);
      drag.now = now;
      return;
    }
    pointAt(locator(holder, surfaces())(now));
    // Otherwise Space would press the button that was clicked last, and not paint this cell.
    const isOnButton = document.activeElement?.matches("button, [type=checkbox]");
    if (tool.value && isOnButton && event.target instanceof HTMLCanvasElement)
      event.target.focus({ preventScroll: true });
  });
  for (const [type, finish] of Object.entries({ pointerup: endStroke, pointercancel: cancelStroke })) {
    window.addEventListener(type, () => {
      if (drag) finish();
      drag = null;
    });
  }
  holder.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && pointAt(-1));
}
