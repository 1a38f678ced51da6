// Keys and pastes that work wherever the focus is, except in a dialog or a text field.

import { tool } from "../model/editing.js";
import { goToText, stepTextHistory } from "../model/events.js";
import { begin } from "../model/input.js";
import { history, redoStroke, undoStroke } from "../model/strokes.js";
import { showView, view } from "../model/view.js";
import { byId, isField } from "../ui/elements.js";

/** @type {(id: string) => boolean} */
const hasFocus = (id) => byId(id).contains(document.activeElement);

export function mountShortcuts() {
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted || event.defaultPrevented || isField(document.activeElement)) return;
    event.preventDefault();
    begin(pasted, "Pasted", { message: "Pasted a new input." });
    goToText({ line: 1, column: 1 });
  });

  document.addEventListener("keydown", (event) => {
    const isDialogOpen = document.querySelector("dialog[open]") !== null;
    if (event.key === "Escape" && view.value === "enlarged" && !isDialogOpen) showView("levels");
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (isField(event.target) && !hasFocus("editor")) return;
    // Under a Korean or Russian layout, only the key's position tells its Latin letter.
    const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    const step = letter === "z" && !event.shiftKey ? "undo" : "redo";
    // While the user edits the drawing, one undo too many must not replace the whole input.
    const isEditingDrawing = (history.value && !hasFocus("editor")) || (tool.value && hasFocus("viewer"));
    if (!isEditingDrawing) stepTextHistory(step);
    else if (step === "undo") undoStroke();
    else redoStroke();
  });
}
