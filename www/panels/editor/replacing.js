// Decides whether typing, pasting or deleting edits the input, or begins a new input.

import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { startHistory } from "./history.js";
import { replacesWholeText } from "./pasting.js";

/** @import { Transaction } from "@codemirror/state" */

/** A shorter text cannot hold a dungeon. Without this limit, erasing "123" key by key would save "12" and "1". */
const MIN_REPLACED_LENGTH = "1 1 1 S".length;

/** Returns the part of the old text that the user selected or changed. @param {Transaction} transaction */
function replacedRange({ startState, changes }) {
  let { from, to } = startState.selection.main;
  changes.iterChangedRanges((changeFrom, changeTo) => {
    from = Math.min(from, changeFrom);
    to = Math.max(to, changeTo);
  });
  return { from, to };
}

/** A phone's keyboard pastes by typing the whole text at once, with no paste event. So typing is examined too. */
const widenPaste = EditorState.transactionFilter.of((transaction) => {
  if (!transaction.isUserEvent("input.paste") && !transaction.isUserEvent("input.type")) return transaction;
  const { changes, startState, newDoc } = transaction;
  const range = replacedRange(transaction);
  const pasted = newDoc.sliceString(range.from, changes.mapPos(range.to, 1));
  // For a single key, the editor's text is not copied, because that is slow in a large input.
  if (pasted.length <= 1 || !replacesWholeText(pasted, startState.sliceDoc(), range)) return transaction;
  const everything = { from: 0, to: startState.doc.length, insert: pasted };
  return { changes: everything, selection: { anchor: pasted.length }, userEvent: "input.paste" };
});

/** Replacing or deleting at least half of the text at once begins a new input, so the old text stays saved. */
const beginNewInput = EditorState.transactionExtender.of((transaction) => {
  const { docChanged, startState } = transaction;
  const isPaste = transaction.isUserEvent("input.paste");
  const isEdit = transaction.isUserEvent("input") || transaction.isUserEvent("delete");
  if (!docChanged || !isEdit || transaction.isUserEvent("input.drop")) return null;
  const { from, to } = replacedRange(transaction);
  const minLength = Math.max(startState.doc.length / 2, isPaste ? 0 : MIN_REPLACED_LENGTH);
  if (startState.doc.length > 0 && to - from < minLength) return null;
  const { effects, annotations } = startHistory(isPaste ? "Pasted" : "Typed");
  // The page shows the first dungeon of a new input, so the editor scrolls to the top.
  return { effects: [...effects, EditorView.scrollIntoView(0)], annotations };
});

export const replacing = [widenPaste, beginNewInput];
