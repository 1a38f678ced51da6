// The page's one state object. Events change it through `update`, and views draw from it through `watch`.

/** @import { Diagnostic } from "dungeon-escape" */
/** @import { Palette } from "./drawing/palette.js" */
/** @import { Report } from "./solving/jobs.js" */
/** @import { Scene } from "./solving/scene.js" */

/**
 * @typedef {object} State
 * @property {string} text the input, which everything else follows
 * @property {number} replacements counts the times that the whole input was replaced
 * @property {number} undos counts the requests to take back the last change of the input
 * @property {{ at: Diagnostic } | null} reveal the last request to move the editor's cursor
 * @property {boolean} visiting whether the input came from a link
 * @property {Report | null} report the answers for `report.text`, which may lag behind `text`
 * @property {number | null} progress of long work, from 0 to 1
 * @property {number} chosen the dungeon to draw
 * @property {Scene | null} scene
 * @property {{ cells: Uint8Array } | null} draft the scene's cells with strokes that the text does not have yet
 * @property {number} minute
 * @property {boolean} playing
 * @property {"levels" | "closeup" | "solid"} view
 * @property {number} level the level that is enlarged, or was last turned to
 * @property {number} turns counts the requests to bring `level` into view
 * @property {{ cell: number, byKey: boolean } | null} cursor the cell that is pointed at
 * @property {"rock" | "start" | "exit" | null} brush
 * @property {boolean} numbers whether cells show their minutes
 * @property {number} cellSize in the current view, in CSS pixels
 * @property {boolean} routeOnly whether levels that the route misses are left out
 * @property {Palette | null} palette
 * @property {string | null} problem something that went wrong, other than a fault in the input
 * @property {{ message: string, canUndo?: boolean } | null} toast
 */

/** @type {State} */
const current = {
  text: "",
  replacements: 0,
  undos: 0,
  reveal: null,
  visiting: false,
  report: null,
  progress: null,
  chosen: 0,
  scene: null,
  draft: null,
  minute: 0,
  playing: false,
  view: "levels",
  level: 0,
  turns: 0,
  cursor: null,
  brush: null,
  numbers: true,
  cellSize: 0,
  routeOnly: false,
  palette: null,
  problem: null,
  toast: null,
};

/** @type {Readonly<State>} */
export const state = current;

/** @type {{ keys: (keyof State)[], react: () => void }[]} */
const watchers = [];

/** @param {Partial<State>} change */
export function update(change) {
  const keys = /** @type {(keyof State)[]} */ (Object.keys(change));
  const changed = keys.filter((key) => change[key] !== current[key]);
  Object.assign(current, change);
  for (const { keys, react } of watchers) if (keys.some((key) => changed.includes(key))) react();
}

/**
 * @param {(keyof State)[]} keys
 * @param {() => void} react called whenever one of the keys changes
 */
export function watch(keys, react) {
  watchers.push({ keys, react });
}

/**
 * Puts a new input in the editor, as one step that can be undone.
 * @param {string} text
 * @param {string} message says what happened
 */
export function replaceInput(text, message) {
  const lines = text.replace(/\r\n?/g, "\n");
  const toast = { message, canUndo: lines !== state.text };
  update({ text: lines, chosen: 0, replacements: state.replacements + 1, problem: null });
  update({ toast });
}

/** @param {number} level */
export function turnTo(level) {
  update({ level, turns: state.turns + 1 });
}

export function undo() {
  update({ undos: state.undos + 1, toast: null });
}
