// Painting. A stroke changes a draft of the cells, which is drawn at once. When the stroke ends the
// draft is written into the text, and the new text brings a new scene, like any other edit.

import { EXIT, OPEN, ROCK, START } from "../solving/cells.js";
import { Solver } from "../solving/solver.js";
import { state, update } from "../state.js";

/**
 * @typedef {object} Stroke
 * @property {Uint8Array} before
 * @property {Uint8Array} cells
 * @property {number} paint what goes in a cell; `START` and `EXIT` move, and do not multiply
 * @property {number} at the last cell that was touched
 * @property {number} carried where the moving letter is now, or -1
 */

/** @type {Stroke | null} */
let stroke = null;
const solver = new Solver();
/** Strokes are written one after another, so each is a step of its own in the undo history. */
let writing = Promise.resolve();
let unwritten = 0;

/** Whether the scene, with any draft, is what the text says. */
function canPaint() {
  const { report, text, draft } = state;
  return report !== null && !report.error && (draft !== null || report.text === text);
}

/**
 * With the rock brush, a stroke that begins on rock erases, and one that begins on a letter drags it.
 * @param {number} cell
 * @param {"rock" | "start" | "exit"} brush
 */
export function beginStroke(cell, brush) {
  if (!state.scene || !canPaint()) return;
  const before = state.draft?.cells ?? state.scene.cells;
  const under = before[cell];
  const paint = { start: START, exit: EXIT, rock: { [ROCK]: OPEN, [OPEN]: ROCK }[under] ?? under }[brush];
  stroke = { before, cells: before.slice(), paint, at: cell, carried: under === paint ? cell : before.indexOf(paint) };
  touch(stroke, cell);
  update({ draft: { cells: stroke.cells } });
}

/** Fills in the cells that a quick pointer jumped over. @param {number} cell on the same level */
export function extendStroke(cell) {
  if (!stroke || !state.scene || stroke.at === cell) return;
  const { columns } = state.scene;
  const from = stroke.at;
  const [down, across] = [Math.floor(cell / columns) - Math.floor(from / columns), (cell % columns) - (from % columns)];
  const length = Math.max(Math.abs(down), Math.abs(across));
  for (let step = 1; step <= length; step++) {
    touch(stroke, from + Math.round((down * step) / length) * columns + Math.round((across * step) / length));
  }
  update({ draft: { cells: stroke.cells } });
}

/**
 * @param {Stroke} stroke
 * @param {number} cell
 */
function touch(stroke, cell) {
  const { before, cells, paint, carried } = stroke;
  stroke.at = cell;
  if (cells[cell] === START || cells[cell] === EXIT) return;
  if (paint === START || paint === EXIT) {
    if (carried >= 0) cells[carried] = before[carried] === ROCK ? ROCK : OPEN;
    stroke.carried = cell;
  }
  cells[cell] = paint;
}

export function endStroke() {
  if (!stroke || !state.scene) return;
  const [{ before, cells }, { index }] = [stroke, state.scene];
  if (cells.every((cell, at) => cell === before[at])) return cancelStroke();
  stroke = null;
  unwritten++;
  writing = writing.then(async () => {
    const { text } = state;
    const painted = await solver.run("repaint", text, index, cells).catch(() => text);
    unwritten--;
    if (state.text === text) update({ text: painted });
    dropWrittenDraft();
  });
}

export function cancelStroke() {
  if (!stroke) return;
  update({ draft: { cells: stroke.before } });
  stroke = null;
  dropWrittenDraft();
}

/** Once the scene has caught up with every stroke, the draft has nothing more to say. */
export function dropWrittenDraft() {
  if (!stroke && unwritten === 0 && state.report?.text === state.text) update({ draft: null });
}
