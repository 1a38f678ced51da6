// Which input the editor's text belongs to.
//
// Turning to another input is a step of the editor's own history. So undoing a replacement returns to the
// input before, and does not write that one's text over the new one.

import { invertedEffects, isolateHistory } from "@codemirror/commands";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** @typedef {import("../../model/input.js").Input | null} Owner */

/** @type {import("@codemirror/state").StateEffectType<Owner>} */
export const setOwner = StateEffect.define();

export const owner = StateField.define({
  create: () => /** @type {Owner} */ (null),
  update: (old, { effects }) => effects.findLast((effect) => effect.is(setOwner))?.value ?? old,
});

/** Typing or pasting over most of the text begins a new input. That is shown from its top, as its first dungeon is. */
const beginsAnother = EditorState.transactionExtender.of((transaction) => {
  const { changes, startState } = transaction;
  if (changes.empty || !["input", "delete"].some((kind) => transaction.isUserEvent(kind))) return null;
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  const { from, to } = startState.selection.main;
  if (2 * Math.max(removed, to - from) < changes.length) return null;
  const origin = transaction.isUserEvent("input.paste") ? "Pasted" : "Typed";
  const effects = [setOwner.of({ origin }), EditorView.scrollIntoView(0)];
  return { effects, annotations: isolateHistory.of("before") };
});

const undoesTurn = invertedEffects.of(({ startState, effects }) =>
  effects.some((effect) => effect.is(setOwner)) ? [setOwner.of(startState.field(owner))] : [],
);

export const ownership = [owner, beginsAnother, undoesTurn];
