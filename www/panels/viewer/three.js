// The 3D view. three.js is as large as the rest of the page, so it is fetched only when asked for.

import { loadScript } from "../../load-script.js";
import { drawingState } from "../../model/drawing-state.js";
import { start3D } from "../../model/events.js";
import { subject } from "../../model/scene.js";
import { view } from "../../model/view.js";
import { bind, byId, onClick } from "../../ui/elements.js";
import { keepDrawn } from "../../ui/redraw.js";

/** The single-file page already holds the view, so it loads nothing. */
async function loadView() {
  if (!window.View3D) await loadScript("3d.js");
  return /** @type {NonNullable<Window["View3D"]>} */ (window.View3D);
}

export function mount3D() {
  const canvas = byId("canvas-3d", HTMLCanvasElement);
  const note = byId("note-3d");
  const retry = byId("retry-3d");
  /** @type {import("../../render/three/view.js").View3D | undefined} */
  let view3D;
  const redraw = keepDrawn(
    byId("view-3d"),
    () => view.value === "3d" && drawingState.value,
    (state) => {
      if (view3D) note.textContent = view3D.draw(state);
    },
  );
  const fit = () => {
    view3D?.fit();
    redraw();
  };

  /** @returns {Promise<string>} the reason why the view could not start, or an empty string */
  async function start() {
    const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
    if (!context)
      return "The 3D view needs WebGL, which this browser does not offer. Everything else works without it.";
    try {
      const View3D = await loadView();
      view3D ??= new View3D(canvas, context, redraw);
      return "";
    } catch {
      return "The 3D view could not be loaded.";
    }
  }

  start3D.listen(async () => {
    if (!view3D) {
      retry.hidden = true;
      note.textContent = "Loading the 3D view…";
      note.textContent = await start();
      canvas.hidden = !view3D;
      retry.hidden = Boolean(view3D);
    }
    canvas.focus({ preventScroll: true });
    redraw();
  });
  onClick("retry-3d", start3D);
  onClick("fit-3d", () => {
    fit();
    canvas.focus({ preventScroll: true });
  });
  subject.subscribe(fit);
  bind("fit-3d", () => ({ hidden: view.value !== "3d" }));
}
