// Marks the error and the notices in the editor's text.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @import { StateEffectType, Text } from "@codemirror/state" */
/** @import { DecorationSet } from "@codemirror/view" */
/** @import { Diagnostic } from "dungeon-escape" */
/** @import { Report } from "../solving/jobs.js" */

/** @type {StateEffectType<DecorationSet>} */
const setMarks = StateEffect.define();

export const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * @param {Text} doc
 * @param {number} line
 * @param {number} column
 */
export function offsetOf(doc, line, column) {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(from + column - 1, to);
}

/**
 * @param {Text} doc
 * @param {Report} report
 */
export function showMarks(doc, { notices, error }) {
  /** @type {(diagnostic: Diagnostic, name: string) => import("@codemirror/state").Range<Decoration>[]} */
  const mark = ({ line, column, endLine, endColumn, message }, name) => {
    const [from, to] = [offsetOf(doc, line, column), offsetOf(doc, endLine, endColumn)];
    return from < to ? [Decoration.mark({ class: name, attributes: { title: message } }).range(from, to)] : [];
  };
  const isSkipped = (/** @type {Diagnostic} */ { code }) => code === "skipped-text" || code === "after-the-end";
  const ranges = notices.flatMap((notice) => mark(notice, isSkipped(notice) ? "skipped" : "noticed"));
  if (error && doc.length > 0) {
    ranges.push(Decoration.line({ class: "fault-line" }).range(offsetOf(doc, error.line, 1)), ...mark(error, "fault"));
  }
  return { effects: setMarks.of(Decoration.set(ranges, true)) };
}
