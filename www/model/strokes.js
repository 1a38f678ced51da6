// The chosen dungeon, and the strokes that have changed the input.
//
// The strokes are stored as a list of changes to one report, which is called the base. The cells and the text are
// computed from the base and that list. So a stroke or an undo never waits for the worker, and a late result from the
// worker cannot overwrite a stroke.

import { batch, computed, signal } from "@preact/signals-core";
import { clamp } from "../clamp.js";
import { OPEN, ROCK, written } from "../dungeon.js";
import { revealChange, revealText } from "./events.js";
import { chosen, edit, input, text } from "./input.js";
import { currentReport, report } from "./solving.js";

/** @import { Dungeon } from "../dungeon.js" */
/** @import { Report } from "./solving.js" */
/** A stroke's changes to one dungeon. @typedef {{ index: number, changes: Map<number, number> }} Stroke */
/** @typedef {{ base: Report, done: Stroke[], undone: Stroke[], text: string }} History */

const latest = signal(/** @type {History | null} */ (null));

/** It is null before the first stroke, and again after anything but a stroke has changed the text. */
export const history = computed(() =>
  latest.value?.base.input === input.value && latest.value.text === text.value ? latest.value : null,
);
export const base = computed(() => history.value?.base ?? report.value);
export const index = computed(() => clamp(chosen.value, 0, (base.value?.count ?? 0) - 1));
export const dungeon = computed(() =>
  base.value?.count ? dungeonAfter(base.value, history.value?.done ?? [], index.value) : null,
);
/** True if `dungeon` matches the text. After typing, it is false until the worker has read the text. */
export const isDungeonCurrent = computed(() => Boolean(history.value ?? currentReport.value));

/** @type {(base: Report, strokes: Stroke[], index: number) => Dungeon} */
function dungeonAfter({ sides, cells: all, cellStarts }, strokes, index) {
  const [levels, rows, columns] = sides.subarray(3 * index);
  const cells = all.slice(cellStarts[index], cellStarts[index + 1]);
  for (const { changes } of strokes.filter((stroke) => stroke.index === index)) {
    for (const [cell, content] of changes) cells[cell] = content;
  }
  return { index, levels, rows, columns, cells };
}

/** Only the dungeons that a stroke changed are rewritten. @type {(base: Report, strokes: Stroke[]) => string} */
function textAfter(base, strokes) {
  const touched = [...new Set(strokes.map(({ index }) => index))].sort((one, other) => one - other);
  let text = "";
  let copied = 0;
  for (const index of touched) {
    const dungeon = dungeonAfter(base, strokes, index);
    const [from, to] = base.spans.subarray(2 * index);
    const lineEnd = (base.text[to] ?? "\n") === "\n" ? "" : "\n";
    text += base.text.slice(copied, from) + written(dungeon, new TextDecoder().decode(dungeon.cells)) + lineEnd;
    copied = to;
  }
  return text + base.text.slice(copied);
}

/** Returns what a cell becomes when S or E leaves it: rock if it was rock before, or else open. @param {number} cell */
export function beneath(cell) {
  const strokes = history.value?.done.filter((stroke) => stroke.index === index.value) ?? [];
  const first = base.value?.cells[base.value.cellStarts[index.value] + cell];
  const contents = [first, ...strokes.map(({ changes }) => changes.get(cell))];
  return contents.findLast((content) => content === ROCK || content === OPEN) ?? OPEN;
}

/** @param {number} wanted */
export function choose(wanted) {
  chosen.value = wanted;
  const spans = currentReport.value?.spans ?? base.value?.spans;
  if (spans) revealText(spans[2 * index.value]);
}

/** @type {(base: Report, done: Stroke[], undone: Stroke[], changed: Stroke) => void} */
function rewrite(base, done, undone, changed) {
  batch(() => {
    latest.value = { base, done, undone, text: textAfter(base, done) };
    edit(latest.value.text, changed.index);
  });
}

/** @param {Stroke} stroke */
export function addStroke(stroke) {
  if (base.value) rewrite(base.value, [...(history.value?.done ?? []), stroke], [], stroke);
}

export function undoStroke() {
  if (!history.value?.done.length) return;
  const { base, done, undone } = history.value;
  const stroke = done[done.length - 1];
  rewrite(base, done.slice(0, -1), [stroke, ...undone], stroke);
  revealChange([...stroke.changes.keys()]);
}

export function redoStroke() {
  if (!history.value?.undone.length) return;
  const { base, done, undone } = history.value;
  const [stroke, ...rest] = undone;
  rewrite(base, [...done, stroke], rest, stroke);
  revealChange([...stroke.changes.keys()]);
}
