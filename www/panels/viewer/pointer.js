// Lets a mouse or a finger point at cells and paint them.
//
// A stroke is followed across the screen, and not across one level. So the stroke touches exactly the cells that
// the pointer passed over, on any level and at any speed.

import { beginStroke, cancelStroke, endStroke, extendStroke, strokeKind, tool } from "../../model/editing.js";
import { scene } from "../../model/scene.js";
import { pointAt } from "../../model/view.js";
import { cellAtPoint, ringAtPoint } from "../../render/geometry.js";

/** @typedef {{ canvas: HTMLCanvasElement, frame: import("../../render/geometry.js").Frame }} Surface */
/**
 * @typedef {object} Drag
 * @property {number} pointerId
 * @property {number[]} began the point of the window where the pointer was pressed
 * @property {number[]} now
 * @property {number} letter the cell of S or E, while a press inside its ring may still be a click; otherwise -1
 */

/** In CSS pixels. A drag that is this near to the edge scrolls the view, by at most `MAX_SCROLL` in a frame. */
const EDGE = 16;
const MAX_SCROLL = 16;
/** In CSS pixels. A hand moves a little during a click, so a shorter movement inside a ring is not a drag. */
const MIN_DRAG = 4;

/** @param {MouseEvent} event */
const pointOf = ({ clientX, clientY }) => [clientX, clientY];

/** @type {(from: number[], to: number[]) => number} */
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** @type {(box: DOMRect, point: number[]) => boolean} */
const holds = (box, [across, down]) => across >= box.left && across < box.right && down >= box.top && down < box.bottom;

/**
 * Returns a function that finds the cell at a point of the window, or -1.
 * @param {HTMLElement} holder the element that clips the surfaces
 * @param {Surface[]} surfaces
 * @param {typeof ringAtPoint} find finds the cell at a point of one canvas
 * @returns {(point: number[]) => number}
 */
function locator(holder, surfaces, find = cellAtPoint) {
  const dungeon = scene.value;
  const clip = holder.getBoundingClientRect();
  const boxes = surfaces.map(({ canvas }) => canvas.getBoundingClientRect());
  return (point) => {
    const at = boxes.findIndex((box) => holds(box, point));
    if (!dungeon || at < 0 || !holds(clip, point)) return -1;
    const { frame } = surfaces[at];
    const onCanvas = [point[0] - boxes[at].left, point[1] - boxes[at].top].map((length) => length * frame.density);
    return find(dungeon, frame, onCanvas);
  };
}

/**
 * Returns how far to scroll along one axis. A drag scrolls if it has moved towards the edge, but not if it runs
 * along the edge.
 * @type {(began: number, now: number, low: number, high: number) => number}
 */
function edgeSpeed(began, now, low, high) {
  const speedAt = (/** @type {number} */ depth) => Math.min(Math.ceil(depth / 3), MAX_SCROLL);
  if (now > high - EDGE && now > began + EDGE / 2) return speedAt(now - (high - EDGE));
  if (now < low + EDGE && now < began - EDGE / 2) return -speedAt(low + EDGE - now);
  return 0;
}

/**
 * @param {HTMLElement} holder
 * @param {() => Surface[]} surfaces
 * @param {(wanted: number[]) => number[]} scrollBy scrolls across and down, and returns how far it really scrolled
 */
export function listenForPointer(holder, surfaces, scrollBy) {
  /** @type {Drag | null} */
  let drag = null;
  /** Where the mouse is. It is null after a key, so that a scroll does not undo what the arrow keys chose. */
  let mouse = /** @type {number[] | null} */ (null);

  /** Extends the stroke along a straight line. @type {(from: number[], to: number[]) => void} */
  function sweep(from, to) {
    const locate = locator(holder, surfaces());
    const steps = Math.max(1, Math.ceil(distance(from, to)));
    const passed = Array.from({ length: steps }, (_, step) =>
      locate(to.map((end, axis) => end - (end - from[axis]) * (1 - (step + 1) / steps))),
    );
    pointAt(passed[steps - 1]);
    extendStroke(passed.filter((cell, step) => cell !== passed[step - 1]));
  }

  /** @type {(drag: Drag, now: number[]) => void} */
  function continueDrag(drag, now) {
    if (drag.letter >= 0 && strokeKind.value) {
      if (distance(drag.began, now) < MIN_DRAG) return;
      // The press was not a click. A stroke that begins on the letter replaces the stroke that began under the pointer.
      beginStroke(drag.letter, "rock");
      drag.letter = -1;
    }
    sweep(drag.now, now);
    drag.now = now;
  }

  /** @param {Drag} own */
  function scrollAtEdge(own) {
    if (own !== drag || !strokeKind.value) return;
    const { began, now } = own;
    const { left, right, top, bottom } = holder.getBoundingClientRect();
    const wanted = [edgeSpeed(began[0], now[0], left, right), edgeSpeed(began[1], now[1], top, bottom)];
    const scrolled = wanted.some(Boolean) ? scrollBy(wanted) : wanted;
    if (scrolled.some(Boolean)) sweep([now[0] - scrolled[0], now[1] - scrolled[1]], now);
    requestAnimationFrame(() => scrollAtEdge(own));
  }

  /** Uses the cell that is now under the mouse, whether the mouse moved or the drawing did. */
  function followMouse() {
    if (drag) continueDrag(drag, drag.now);
    else if (mouse) pointAt(locator(holder, surfaces())(mouse));
  }

  holder.addEventListener("pointerdown", (event) => {
    // A second finger begins a pinch.
    if (!event.isPrimary) return cancelStroke();
    const point = pointOf(event);
    const cell = locator(holder, surfaces())(point);
    if (cell < 0 || !(event.target instanceof HTMLCanvasElement)) return;
    pointAt(cell);
    if (event.button !== 0 || !tool.value) return;
    event.target.setPointerCapture(event.pointerId);
    const letter = tool.value === "rock" ? locator(holder, surfaces(), ringAtPoint)(point) : -1;
    beginStroke(cell, tool.value);
    drag = { pointerId: event.pointerId, began: point, now: point, letter };
    scrollAtEdge(drag);
  });
  holder.addEventListener("pointermove", (event) => {
    mouse = pointOf(event);
    if (drag?.pointerId === event.pointerId) return continueDrag(drag, mouse);
    followMouse();
    // Otherwise Space would press the button that was clicked last, and would not paint this cell.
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
  holder.addEventListener("pointerleave", ({ pointerType }) => {
    mouse = null;
    if (pointerType === "mouse") pointAt(-1);
  });
  holder.addEventListener("wheel", (event) => {
    mouse = pointOf(event);
    followMouse();
  });
  holder.addEventListener("scroll", followMouse);
  document.addEventListener("keydown", () => {
    mouse = null;
  });
}
