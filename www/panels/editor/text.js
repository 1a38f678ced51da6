// The editor. What is typed goes to the model, and any other change of the model's text comes here as one
// step of the undo history.

import { defaultKeymap, history, historyKeymap, isolateHistory, redo, selectAll, undo } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { effect } from "@preact/signals-core";
import { goToText, revealText, stepTextHistory } from "../../model/events.js";
import { SAMPLE } from "../../model/examples.js";
import { isSkipped } from "../../model/exports.js";
import { input, text, write } from "../../model/input.js";
import { currentReport } from "../../model/solving.js";
import { difference } from "../../ui/difference.js";
import { owner, ownership, setOwner } from "./owner.js";

/** @import { EditorState, Text } from "@codemirror/state" */
/** @import { Diagnostic } from "dungeon-escape" */

/** Typing in a text longer than this is passed on only when it pauses, since each copy takes time. */
const LONG = 200_000;
const PAUSE_MS = 120;

/** @type {(doc: Text, line: number, column: number) => number} */
function offsetOf(doc, line, column) {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

/** @param {HTMLElement} parent */
export function mountText(parent) {
  /** The text that the editor and the model last agreed on. */
  let agreed = "";
  /** A later state, which the model has yet to hear of. @type {EditorState | null} */
  let unsent = null;
  let timer = 0;

  function send() {
    const to = unsent?.field(owner);
    if (!unsent || !to) return;
    agreed = unsent.doc.toString();
    unsent = null;
    write(to, agreed);
  }

  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      history(),
      ownership,
      keymap.of([...defaultKeymap, ...historyKeymap, { key: "Mod-Shift-z", run: redo }]),
      placeholder("Paste an input here, or drop a file"),
      EditorView.contentAttributes.of({ "aria-label": "Input", tabindex: "0", translate: "no" }),
      EditorView.domEventHandlers({
        blur: () => queueMicrotask(send),
        // Pasted into the sample, an input would land after its `0 0 0`, unanswered.
        paste() {
          if (agreed === SAMPLE) selectAll(view);
        },
        // A dropped file is opened, and not inserted.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        // Typing that waits must not be taken for the next input's.
        keydown({ ctrlKey, metaKey }) {
          if (ctrlKey || metaKey) send();
        },
      }),
      EditorView.updateListener.of(({ state, startState, docChanged, transactions }) => {
        const hasTurned = state.field(owner) !== startState.field(owner);
        if (!(docChanged || hasTurned) || transactions.some((change) => change.annotation(Transaction.remote))) return;
        unsent = state;
        clearTimeout(timer);
        if (state.doc.length > LONG && !hasTurned) timer = window.setTimeout(send, PAUSE_MS);
        else queueMicrotask(send);
      }),
    ],
  });
  window.addEventListener("pagehide", send);

  effect(() => {
    const wanted = input.value;
    const shown = view.state.field(owner);
    if (text.value === agreed && wanted === shown) return;
    const isEdit = wanted === shown && !unsent;
    view.dispatch({
      changes: isEdit ? difference(agreed, text.value) : { from: 0, to: view.state.doc.length, insert: text.value },
      ...(!isEdit && { effects: setOwner.of(wanted), selection: { anchor: 0 } }),
      annotations: [
        Transaction.remote.of(true),
        isolateHistory.of("full"),
        Transaction.addToHistory.of(shown !== null),
      ],
    });
    agreed = text.value;
    unsent = null;
    if (!isEdit) view.scrollDOM.scrollTo(0, 0);
  });

  effect(() => {
    if (!currentReport.value || unsent) return;
    const { notices, error } = currentReport.value;
    const { doc } = view.state;
    /** @type {(at: Diagnostic) => import("@codemirror/lint").Diagnostic} */
    const mark = (at) => ({
      from: offsetOf(doc, at.line, at.column),
      to: offsetOf(doc, at.endLine, at.endColumn),
      message: at.message,
      severity: at === error ? "error" : isSkipped(at) ? "hint" : "info",
    });
    view.dispatch(setDiagnostics(view.state, [...notices, ...(error && doc.length ? [error] : [])].map(mark)));
  });

  stepTextHistory.listen((step) => ({ undo, redo })[step](view));
  goToText.listen(({ line, column }) => {
    const anchor = offsetOf(view.state.doc, line, column);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  });
  revealText.listen((offset) => {
    if (view.hasFocus) return;
    const anchor = Math.min(offset, view.state.doc.length);
    view.dispatch({ selection: { anchor } });
    // Only the editor scrolls: on a phone, scrollIntoView would pull the whole page up to it.
    const { from, top } = view.lineBlockAt(anchor);
    view.scrollDOM.scrollTo((anchor - from) * view.defaultCharacterWidth, top);
  });
}
