// Decides whether typing or pasting edits the input, or begins a new one.

import { selectAll } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { holdsDungeon, holdsWholeInput } from "../../dungeon-pattern.js";
import { SAMPLE } from "../../model/examples.js";
import { startHistory } from "./history.js";

/**
 * A pasted dungeon replaces the whole text if that is the sample, or if inserting it would leave a dungeon
 * after `0 0 0`, where it gets no answer.
 * @type {(state: EditorState, pasted: string) => boolean}
 */
function replacesAll(state, pasted) {
  if (!holdsDungeon(pasted)) return false;
  const { from, to } = state.selection.main;
  return (
    (state.doc.length === SAMPLE.length && state.sliceDoc() === SAMPLE) ||
    holdsWholeInput(state.sliceDoc(0, from)) ||
    (holdsWholeInput(pasted) && holdsDungeon(state.sliceDoc(to)))
  );
}

const widenPaste = EditorView.domEventHandlers({
  paste({ clipboardData }, view) {
    if (replacesAll(view.state, clipboardData?.getData("text/plain") ?? "")) selectAll(view);
  },
});

/** Typing or pasting over most of the text begins a new input. That is shown from its top, as its first dungeon is. */
const beginAnother = EditorState.transactionExtender.of((transaction) => {
  const { changes, startState } = transaction;
  if (changes.empty || !["input", "delete"].some((kind) => transaction.isUserEvent(kind))) return null;
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  const { from, to } = startState.selection.main;
  if (2 * Math.max(removed, to - from) < changes.length) return null;
  const { effects, annotations } = startHistory(transaction.isUserEvent("input.paste") ? "Pasted" : "Typed");
  return { effects: [...effects, EditorView.scrollIntoView(0)], annotations };
});

export const replacing = [widenPaste, beginAnother];
