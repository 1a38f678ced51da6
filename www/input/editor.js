// The editor. What is typed goes to the state, and any other change of the state's text comes here
// as one step of the undo history.

import { defaultKeymap, history, historyKeymap, isolateHistory, undo } from "@codemirror/commands";
import { Annotation, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { difference } from "../difference.js";
import { byId } from "../elements.js";
import { state, update, watch } from "../state.js";
import { marks, offsetOf, showMarks } from "./marks.js";

/** A text longer than this is passed on only when typing pauses, since each copy takes time. */
const LONG = 200_000;
const PAUSE_MS = 120;

/** @type {import("@codemirror/state").AnnotationType<boolean>} */
const fromState = Annotation.define();

export function mountEditor() {
  /** The editor's text, or `null` while a change is waiting to be passed on. @type {string | null} */
  let published = "";
  let timer = 0;
  let isWhollyNew = false;

  const publish = () => {
    published = view.state.doc.toString();
    const fresh = isWhollyNew && { chosen: 0, replacements: state.replacements + 1 };
    isWhollyNew = false;
    update({ text: published, problem: null, ...fresh });
    // A change that was taken back within the pause brings no new report.
    showCurrentMarks();
  };
  const showCurrentMarks = () =>
    state.report?.text === published && view.dispatch(showMarks(view.state.doc, state.report));

  const view = new EditorView({
    parent: byId("editor"),
    extensions: [
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      placeholder("Levels, rows and columns, then the rows"),
      marks,
      EditorView.contentAttributes.of({ "aria-label": "Input", tabindex: "0" }),
      // A dropped file is opened, in files.js, and not inserted.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, changes, transactions, state: { doc } }) => {
        if (!docChanged || transactions.some((transaction) => transaction.annotation(fromState))) return;
        changes.iterChangedRanges((from, to) => {
          isWhollyNew ||= from === 0 && to === changes.length;
        });
        published = null;
        clearTimeout(timer);
        if (doc.length > LONG) timer = window.setTimeout(publish, PAUSE_MS);
        else queueMicrotask(publish);
      }),
    ],
  });

  let isFirst = true;
  watch(["text", "replacements"], () => {
    if (state.text === published) return;
    clearTimeout(timer);
    view.dispatch({
      changes: difference(published ?? view.state.doc.toString(), state.text),
      annotations: [fromState.of(true), isolateHistory.of("full"), Transaction.addToHistory.of(!isFirst)],
    });
    [published, isFirst] = [state.text, false];
  });
  watch(["replacements"], () => view.hasFocus || view.scrollDOM.scrollTo(0, 0));
  watch(["report"], showCurrentMarks);
  watch(["undos"], () => undo(view));
  watch(["reveal"], () => {
    if (!state.reveal) return;
    const anchor = offsetOf(view.state.doc, state.reveal.at.line, state.reveal.at.column);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.focus();
  });
}
