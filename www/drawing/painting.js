// The Edit button and its brushes.

import { byId, onClick, segmented } from "../elements.js";
import { state, undo, update, watch } from "../state.js";
import { dropWrittenDraft } from "./strokes.js";

const HINTS = {
  rock: "Click or drag to add rock, or to clear it. On the keyboard: arrows and Space.",
  start: "Choose the start's new cell.",
  exit: "Choose the exit's new cell.",
};

export function mountPainting() {
  const [viewer, edit] = [byId("viewer"), byId("edit", HTMLButtonElement)];
  const showBrush = segmented("brushes", (brush) => update({ brush: /** @type {keyof typeof HINTS} */ (brush) }));
  onClick("edit", () =>
    update({ brush: state.brush ? null : "rock", view: state.view === "solid" ? "levels" : state.view }),
  );
  onClick("undo", undo);
  viewer.addEventListener("keydown", (event) => {
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
    event.preventDefault();
    undo();
  });

  watch(["scene"], dropWrittenDraft);
  watch(["report", "view"], () => (state.report?.error || state.view === "solid") && update({ brush: null }));
  watch(["brush", "report"], () => {
    const { brush, report } = state;
    edit.disabled = Boolean(report?.error);
    edit.title = edit.disabled ? "Painting is off until the error in the input is mended" : "";
    edit.setAttribute("aria-pressed", String(brush !== null));
    viewer.classList.toggle("painting", brush !== null);
    byId("tools").hidden = !brush;
    byId("tools-hint").textContent = brush && HINTS[brush];
    showBrush(brush);
  });
}
