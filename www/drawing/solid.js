// The 3D view. three.js is larger than the rest of the page, so it is fetched only when asked for.

import { byId, make } from "../elements.js";
import { state, watch } from "../state.js";
import { keepDrawn, onResize } from "./moment.js";

/** @import { Stack } from "../solid/stack.js" */

/** A classic script, since a page opened from file:// cannot import a module. */
function loadStack() {
  return new Promise((onload, onerror) => document.head.append(make("script", { src: "solid.js", onload, onerror })));
}

export function mountSolid() {
  const [holder, note] = [byId("solid"), byId("solid-note")];
  /** @type {Stack | undefined} */
  let stack;
  let isLoading = false;
  const redraw = keepDrawn("solid", (moment) => {
    if (stack) note.textContent = stack.draw(moment);
  });
  onResize(holder, redraw);

  watch(["view"], async () => {
    if (state.view !== "solid" || stack || isLoading) return;
    const canvas = make("canvas", { role: "img", ariaLabel: "The dungeon in 3D", tabIndex: 0 });
    const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
    if (!context) {
      note.textContent =
        "The 3D view needs WebGL, which this browser does not offer. Everything else works without it.";
      return;
    }
    [note.textContent, isLoading] = ["Loading the 3D view…", true];
    try {
      await loadStack();
      holder.append(canvas);
      stack = new window.DungeonStack(canvas, context, redraw);
      redraw();
    } catch {
      canvas.remove();
      note.textContent = "The 3D view could not be loaded. Choose it again to retry.";
    }
    isLoading = false;
  });
}
