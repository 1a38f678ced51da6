// Zooming and panning by mouse, touch and keyboard.

import { state } from "../state.js";

/**
 * The wheel, a pinch or + and - zoom. A drag pans, unless it paints.
 * @param {HTMLCanvasElement} canvas
 * @param {(across: number, down: number) => void} pan
 * @param {(factor: number, point?: { clientX: number, clientY: number }) => void} zoomBy
 */
export function listenForGestures(canvas, pan, zoomBy) {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** @type {(one: PointerEvent, other: PointerEvent) => number} */
  const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;

  canvas.addEventListener("pointerdown", (event) => {
    pointers.set(event.pointerId, event);
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) zoomBy(apart(event, other) / apart(last, other), other);
    else if (!state.brush || event.buttons !== 1) pan(event.clientX - last.clientX, event.clientY - last.clientY);
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      zoomBy(Math.exp(-event.deltaY / (event.deltaMode ? 15 : 400)), event);
    },
    { passive: false },
  );
  canvas.addEventListener("keydown", (event) => {
    const factor = { "+": 1.6, "=": 1.6, "-": 1 / 1.6 }[event.key];
    if (factor && !event.ctrlKey && !event.metaKey) zoomBy(factor);
  });
}
