// The first click of a double click can open a dialog, close a dialog, or move its rows. The second click would then
// press whatever has come under the pointer, so the second click is ignored.

const DOUBLE_CLICK_MS = 500;
const NEAR_PIXELS = { mouse: 5, touch: 24 };

export function ignoreStraySecondClicks() {
  /** @type {{ event: PointerEvent, wasInDialog: boolean } | null} */
  let last = null;
  let isStray = false;

  /** @param {PointerEvent} event */
  function notePress(event) {
    const isInDialog = event.target instanceof Element && event.target.closest("dialog") !== null;
    isStray =
      last !== null &&
      (last.wasInDialog || isInDialog) &&
      last.event.target !== event.target &&
      isDoubleClick(last.event, event);
    if (!isStray) last = { event, wasInDialog: isInDialog };
  }

  /** @param {MouseEvent} event */
  function block(event) {
    // A click that comes from the keyboard has no `detail`.
    if (!isStray || (event.type === "click" && event.detail === 0)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  window.addEventListener("pointerdown", notePress, { capture: true });
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    window.addEventListener(type, block, { capture: true });
  }
}

/** A pointer event does not count clicks. @type {(first: PointerEvent, second: PointerEvent) => boolean} */
function isDoubleClick(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  const near = second.pointerType === "mouse" ? NEAR_PIXELS.mouse : NEAR_PIXELS.touch;
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && distance < near;
}
