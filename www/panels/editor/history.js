// The editor's undo history. It belongs to one input, and starts afresh when another input is shown.
// Past either end of it, Undo and Redo go on to the previous or the next input.

import { history, historyField, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, StateField, Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { redoInput, undoInput } from "../../model/undo.js";

/** Marks a transaction after which the editor shows another input. */
export const opensInput = /** @type {import("@codemirror/state").AnnotationType<"Typed" | "Pasted" | "Opened">} */ (
  Annotation.define()
);

const restart = new Compartment();
const NO_HISTORY = EditorState.create({ extensions: history() }).field(historyField);

/**
 * What to add to a transaction that opens another input. A key that is typed over the previous input stays in the
 * history, so that the keys after it join it in one step.
 * @param {"Typed" | "Pasted" | "Opened"} how
 */
export function startHistory(how) {
  return {
    effects: [restart.reconfigure(historyField.init(() => NO_HISTORY))],
    annotations: [opensInput.of(how), Transaction.addToHistory.of(how === "Typed")],
  };
}

/** Whether the history's first step is the typing that replaced the previous input. */
const isTypedOver = StateField.define({
  create: () => false,
  update(old, transaction) {
    const how = transaction.annotation(opensInput);
    return how ? how === "Typed" : old;
  },
});

/** The text as it was before any Undo. It shares all that is unchanged with the editor's text. */
const beforeUndo = StateField.define({
  create: (state) => state.doc,
  update(old, transaction) {
    const isStep = transaction.isUserEvent("undo") || transaction.isUserEvent("redo");
    return transaction.docChanged && !isStep ? transaction.newDoc : old;
  },
});

/** @param {EditorView} view */
export function undoText(view) {
  const { state } = view;
  const isWholeInput = state.field(isTypedOver);
  if (undoDepth(state) > (isWholeInput ? 1 : 0)) undo(view);
  else undoInput(redoDepth(state) > 0 ? { text: state.field(beforeUndo).toString(), isWholeInput } : null);
  return true;
}

/** @param {EditorView} view */
export function redoText(view) {
  if (!redo(view)) redoInput();
  return true;
}

export const inputHistory = [
  // These come from the browser's menus. The keys are in shortcuts.js, since they work outside the editor too.
  EditorView.domEventHandlers({
    beforeinput({ inputType }, view) {
      if (inputType === "historyUndo") return undoText(view);
      return inputType === "historyRedo" && redoText(view);
    },
  }),
  history(),
  restart.of([]),
  isTypedOver,
  beforeUndo,
];
