// The editor's undo history. The history belongs to one input, and is emptied when another input is shown.
// When the history has no more steps, Undo opens the previous input and Redo opens the next input (see model/undo.js).

import { history, historyField, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, StateField, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { stepTextHistory } from "../../model/events.js";
import { redoInput, undoInput } from "../../model/undo.js";

/** Marks a transaction after which the editor shows another input. */
export const opensInput = /** @type {import("@codemirror/state").AnnotationType<"Typed" | "Pasted" | "Opened">} */ (
  Annotation.define()
);

/** CodeMirror has no command that empties the history, so the history's field gets a new initial value. */
const restart = new Compartment();
const NO_HISTORY = EditorState.create({ extensions: history() }).field(historyField);

/**
 * Returns the effects and annotations for a transaction that opens another input. If the user types over the previous
 * input, the first key becomes the first step of the new history, so that the following keys join the same step.
 * @param {"Typed" | "Pasted" | "Opened"} how
 */
export function startHistory(how) {
  return {
    effects: [restart.reconfigure(historyField.init(() => NO_HISTORY))],
    annotations: [opensInput.of(how), Transaction.addToHistory.of(how === "Typed")],
  };
}

/**
 * `wasTyped` is true if the first step of the history is the typing that replaced the previous input.
 * `doc` is the text after the last edit, which Undo does not change. CodeMirror shares its lines, so `doc` is no copy.
 */
const lastEdit = StateField.define({
  create: ({ doc }) => ({ doc, wasTyped: false }),
  update(old, transaction) {
    const how = transaction.annotation(opensInput);
    const isStep = transaction.isUserEvent("undo") || transaction.isUserEvent("redo");
    if (isStep || !(how || transaction.docChanged)) return old;
    return { doc: transaction.newDoc, wasTyped: how ? how === "Typed" : old.wasTyped };
  },
});

/** @type {(view: EditorView, step: "undo" | "redo") => void} */
export function stepHistory(view, step) {
  const { doc, wasTyped } = view.state.field(lastEdit);
  // Undoing the first typing would put the previous input's text into this input, so that step is never undone.
  const canUndo = undoDepth(view.state) > (wasTyped ? 1 : 0);
  const canRedo = redoDepth(view.state) > 0;
  if (step === "undo" && canUndo) undo(view);
  else if (step === "undo") undoInput(canRedo ? { text: doc.toString(), wasTyped } : null);
  else if (canRedo) redo(view);
  else redoInput();
}

/** These events come from the browser's menus. The keys are in shortcuts.js, because they also work outside the editor. */
const menuCommands = EditorView.domEventHandlers({
  beforeinput({ inputType }) {
    if (!inputType.startsWith("history")) return false;
    stepTextHistory(inputType === "historyUndo" ? "undo" : "redo");
    return true;
  },
});

export const inputHistory = [menuCommands, history(), restart.of([]), lastEdit];
