// The editor. What is typed goes to the model. Any other edit of the model's text, such as a stroke, comes here
// as one step of the undo history.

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
import { inputHistory, opensInput, redoText, startHistory, undoText } from "./history.js";
import { replacing } from "./replacing.js";

/** @import { Text } from "@codemirror/state" */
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
  /** The input and the text that the editor and the model last agreed on. */
  let agreed = { input: input.value, text: "" };
  /** A later text, which the model does not have yet. @type {Text | null} */
  let unsent = null;
  let timer = 0;

  function send() {
    if (!unsent) return;
    agreed.text = unsent.toString();
    unsent = null;
    edit(agreed.text);
  }

  /** @param {Transaction} transaction */
  function passOn(transaction) {
    if (!transaction.docChanged || transaction.annotation(Transaction.remote)) return;
    const origin = transaction.annotation(opensInput);
    clearTimeout(timer);
    if (origin) {
      send();
      batch(() => {
        begin(transaction.newDoc.toString(), origin);
        agreed = { input: input.value, text: text.value };
      });
    } else {
      unsent = transaction.newDoc;
      if (unsent.length > LONG) timer = window.setTimeout(send, PAUSE_MS);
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
      EditorView.updateListener.of(({ transactions }) => transactions.forEach(passOn)),
    ],
  });
  window.addEventListener("pagehide", send);

  effect(() => {
    const wanted = { input: input.value, text: text.value };
    const isEdit = wanted.input === agreed.input && !unsent;
    if (wanted.input === agreed.input && wanted.text === agreed.text) return;
    const remote = { annotations: [Transaction.remote.of(true), isolateHistory.of("full")] };
    if (isEdit) {
      view.dispatch({ changes: changesBetween(agreed.text, wanted.text) }, remote);
    } else {
      const changes = { from: 0, to: view.state.doc.length, insert: wanted.text };
      view.dispatch({ changes, selection: { anchor: 0 } }, remote, startHistory("Opened"));
      view.scrollDOM.scrollTo(0, 0);
    }
    agreed = wanted;
    unsent = null;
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

  stepTextHistory.listen((step) => {
    // The step may leave the input, so the model must have the last typing first.
    send();
    if (step === "undo") undoText(view);
    else redoText(view);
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
