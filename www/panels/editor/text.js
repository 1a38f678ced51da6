// Keeps the editor and the model in step. The user's typing is sent to the model. When something else changes the
// model's text, such as a stroke in the drawing, the editor gets that change as one step of its undo history.

import { defaultKeymap, isolateHistory } from "@codemirror/commands";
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
import { batch, effect } from "@preact/signals-core";
import { goToText, revealText, stepTextHistory } from "../../model/events.js";
import { isSkipped } from "../../model/exports.js";
import { begin, edit, input, text } from "../../model/input.js";
import { currentReport } from "../../model/solving.js";
import { changesBetween } from "./changes.js";
import { inputHistory, opensInput, startHistory, stepHistory } from "./history.js";
import { replacing } from "./replacing.js";

/** @import { Text } from "@codemirror/state" */
/** @import { Diagnostic } from "dungeon-escape" */

/** Sending copies the whole text. A longer text is sent only after a pause in the typing, so the keys stay quick. */
const MAX_LENGTH_SENT_AT_ONCE = 200_000;
const PAUSE_MS = 120;

/** @type {(doc: Text, line: number, column: number) => number} */
function offsetOf(doc, line, column) {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

/** @param {HTMLElement} parent */
export function mountText(parent) {
  /** The last input and text that both the editor and the model had. */
  let synced = { input: input.value, text: "" };
  /** The editor's text, while the model does not have it yet. @type {Text | null} */
  let unsent = null;
  let timer = 0;

  function send() {
    if (!unsent) return;
    synced.text = unsent.toString();
    unsent = null;
    edit(synced.text);
  }

  /** @param {Transaction} transaction */
  function onTransaction(transaction) {
    if (!transaction.docChanged || transaction.annotation(Transaction.remote)) return;
    const origin = transaction.annotation(opensInput);
    clearTimeout(timer);
    if (origin) {
      // The last typing still belongs to the previous input.
      send();
      const what = origin === "Pasted" ? "Pasted a new input." : "Began a new input.";
      const message = transaction.startState.doc.length > 0 ? what : undefined;
      batch(() => {
        begin(transaction.newDoc.toString(), origin, { message });
        synced = { input: input.value, text: text.value };
      });
    } else {
      unsent = transaction.newDoc;
      if (unsent.length > MAX_LENGTH_SENT_AT_ONCE) timer = window.setTimeout(send, PAUSE_MS);
      else send();
    }
  }

  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      highlightActiveLineGutter(),
      highlightSpecialChars(),
      inputHistory,
      replacing,
      keymap.of(defaultKeymap),
      placeholder("Paste an input here, or drop a file"),
      EditorView.contentAttributes.of({ "aria-label": "Input", tabindex: "0", translate: "no" }),
      EditorView.domEventHandlers({
        blur: () => queueMicrotask(send),
        // A dropped file is opened, and not inserted.
        drop: (event) => Boolean(event.dataTransfer?.files.length),
      }),
      EditorView.updateListener.of(({ transactions }) => transactions.forEach(onTransaction)),
    ],
  });
  window.addEventListener("pagehide", send);

  // This effect copies the model's text into the editor.
  effect(() => {
    const wanted = { input: input.value, text: text.value };
    if (wanted.input === synced.input && wanted.text === synced.text) return;
    const remote = { annotations: [Transaction.remote.of(true), isolateHistory.of("full")] };
    if (wanted.input === synced.input && !unsent) {
      view.dispatch({ changes: changesBetween(synced.text, wanted.text) }, remote);
    } else {
      const changes = { from: 0, to: view.state.doc.length, insert: wanted.text };
      view.dispatch({ changes, selection: { anchor: 0 } }, remote, startHistory("Opened"));
      view.scrollDOM.scrollTo(0, 0);
    }
    synced = wanted;
    unsent = null;
  });

  // This effect underlines the error and the notices.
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

  stepTextHistory.listen((step) => {
    // The step may open another input, so the model must have the last typing first.
    send();
    stepHistory(view, step);
  });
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
