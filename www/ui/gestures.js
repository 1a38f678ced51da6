// Zooming and panning by mouse, touch and keyboard.

export const ZOOM_STEP = 1.6;

/**
 * The wheel, a pinch or + and - zoom. A drag pans; if that is taken, two fingers or another button still do.
 * @param {HTMLElement} element
 * @param {object} view
 * @param {(across: number, down: number) => void} view.pan
 * @param {(factor: number, point?: { clientX: number, clientY: number }) => void} view.zoomBy
 * @param {() => boolean} view.isDragTaken
 */
export function listenForGestures(element, { pan, zoomBy, isDragTaken }) {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** @type {(one: PointerEvent, other: PointerEvent) => number} */
  const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;

  element.addEventListener("pointerdown", (event) => {
    pointers.set(event.pointerId, event);
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  element.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((pointer) => pointer !== event);
    if (other) zoomBy(apart(event, other) / apart(last, other), other);
    else if (isDragTaken() && event.buttons === 1) return;
    pan((event.clientX - last.clientX) / pointers.size, (event.clientY - last.clientY) / pointers.size);
  });
  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY / (event.deltaMode ? 15 : 400)), event);
  });
  element.addEventListener("keydown", (event) => {
    const factor = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP }[event.key];
    if (factor && !event.ctrlKey && !event.metaKey) zoomBy(factor);
  });
}
