// Decides whether typing or pasting edits the input, or begins a new one.

import { selectAll } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { SAMPLE } from "../../model/examples.js";
import { startHistory } from "./history.js";

// A paste cannot wait for the parser, which runs in the worker. These patterns are enough to see what was meant.
/** Three numbers, and then cells up to the first S or E. */
const DUNGEON = /[1-9１-９][\d０-９]*([\s,;]+[\d０-９]+){2}(?![\d０-９])[^a-z\d０-９]*?[seＳＥ]+(?![a-z])/i;
const TERMINATOR = /(?<![\d０-９])[0０]([\s,;]+[0０]){2}(?![\d０-９])/;

/** Whether a text has a dungeon, and `0 0 0` after it. @param {string} text */
function isWholeInput(text) {
  const start = text.search(DUNGEON);
  return start >= 0 && TERMINATOR.test(text.slice(start));
}

/**
 * A pasted dungeon replaces the whole text if that is the sample, or if inserting it would leave a dungeon
 * after `0 0 0`, where it gets no answer.
 * @type {(state: EditorState, pasted: string) => boolean}
 */
function replacesAll(state, pasted) {
  if (!DUNGEON.test(pasted)) return false;
  const { from, to } = state.selection.main;
  return (
    (state.doc.length === SAMPLE.length && state.sliceDoc() === SAMPLE) ||
    isWholeInput(state.sliceDoc(0, from)) ||
    (isWholeInput(pasted) && DUNGEON.test(state.sliceDoc(to)))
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
