// Zooming and panning by mouse and by touch.

/** @type {(one: PointerEvent, other: PointerEvent) => number} */
const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;

/**
 * The wheel or a pinch zooms, and a drag pans. If a drag has another use, two fingers or another button pan.
 * @param {HTMLElement} element
 * @param {object} view
 * @param {(across: number, down: number) => void} view.pan
 * @param {(factor: number, around: MouseEvent) => void} view.zoomBy
 * @param {() => boolean} view.isDragTaken
 */
export function listenForGestures(element, { pan, zoomBy, isDragTaken }) {
  /** @type {Map<number, PointerEvent>} */
  const pointers = new Map();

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
}
