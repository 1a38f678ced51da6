// What every drawing takes from the state, and when it must be drawn again.

import { state, watch } from "../state.js";

/** @import { Moment } from "./draw.js" */

/** @returns {Moment | null} */
export function currentMoment() {
  const { scene, draft, minute, palette, numbers, cursor } = state;
  if (!scene || !palette) return null;
  const cells = draft?.cells.length === scene.cells.length ? draft.cells : scene.cells;
  return { scene, cells, minute, palette, numbers, cursor: cursor?.cell ?? -1 };
}

/**
 * Draws at most once a frame, and only while its view is the one shown.
 * @param {typeof state.view} view
 * @param {(moment: Moment) => void} draw
 * @returns {() => void} asks for a drawing for some other reason
 */
export function keepDrawn(view, draw) {
  let isWaiting = false;
  const request = () => {
    if (isWaiting) return;
    isWaiting = true;
    requestAnimationFrame(() => {
      isWaiting = false;
      const moment = currentMoment();
      if (moment && state.view === view) draw(moment);
    });
  };
  watch(["scene", "draft", "minute", "palette", "numbers", "cursor", "view", "level"], request);
  return request;
}

/**
 * @param {Element} element
 * @param {() => void} react called when its size changes, or the window moves to a denser screen
 */
export function onResize(element, react) {
  new ResizeObserver(react).observe(element);
  const watchDensity = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        react();
        watchDensity();
      },
      { once: true },
    );
  watchDensity();
}
