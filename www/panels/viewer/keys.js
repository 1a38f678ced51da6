// The viewer's keys. While a level has the focus, the arrow keys move the highlighted cell. The other keys work
// wherever the focus is, unless the focused control has its own use for them.

import { clamp } from "../../clamp.js";
import { cellAt, positionOf } from "../../dungeon.js";
import { beginStroke, cancelStroke, endStroke, strokeKind, tool } from "../../model/editing.js";
import { followMarker, revealViewer } from "../../model/events.js";
import { isLoading, phase, seek, stepBy, togglePlaying } from "../../model/playback.js";
import { scene } from "../../model/scene.js";
import { cursor, goToCell, pointAt, range, showView } from "../../model/view.js";
import { isField } from "../../ui/elements.js";

/** What each key adds to the level, the row and the column. @type {Record<string, number[] | undefined>} */
const MOVES = {
  "Shift+ArrowUp": [-1, 0, 0],
  "Shift+ArrowDown": [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  ArrowLeft: [0, 0, -1],
  ArrowRight: [0, 0, 1],
};

/**
 * A presenter's clicker has only Page Down and Page Up, so Page Down at the end starts again.
 * @type {Record<string, (() => void) | undefined>}
 */
const PLAYBACK = {
  " ": togglePlaying,
  ArrowRight: () => stepBy(1),
  PageDown: () => (phase.value === "over" && !isLoading.value ? seek(0) : stepBy(1)),
  ArrowLeft: () => stepBy(-1),
  PageUp: () => stepBy(-1),
  Home: () => seek(0),
  End: () => seek(Infinity),
};

/** @param {KeyboardEvent} event */
const nameOf = ({ key, shiftKey }) => (shiftKey ? `Shift+${key}` : key);

/** @param {KeyboardEvent} event */
const hasModifier = (event) => event.ctrlKey || event.metaKey || event.altKey;

/**
 * Returns the highlighted cell if it is on this level, or else the level's S, or else the level's first cell.
 * @type {(scene: import("../../dungeon.js").Scene, level: number) => number}
 */
function cellOn(scene, level) {
  const isOnLevel = (/** @type {number} */ cell) => positionOf(scene, cell).level === level;
  return [cursor.value, scene.start].find(isOnLevel) ?? cellAt(scene, { level, row: 0, column: 0 });
}

/** @type {(canvas: HTMLCanvasElement, level: () => number) => void} */
export function listenForKeys(canvas, level) {
  canvas.addEventListener("focus", () => {
    if (scene.value && canvas.matches(":focus-visible")) pointAt(cellOn(scene.value, level()));
  });
  canvas.addEventListener("keydown", (event) => {
    const size = scene.value;
    if (!size || hasModifier(event)) return;
    const from = positionOf(size, cursor.value >= 0 ? cursor.value : cellOn(size, level()));
    const move = MOVES[nameOf(event)];
    if (move) {
      const level = clamp(from.level + move[0], range.value[0], range.value[1]);
      const row = clamp(from.row + move[1], 0, size.rows - 1);
      const column = clamp(from.column + move[2], 0, size.columns - 1);
      goToCell(cellAt(size, { level, row, column }));
    } else if (event.key === "Enter" && !tool.value) {
      showView("enlarged", from.level);
    } else return;
    event.preventDefault();
  });
}

/** Edits the highlighted cell. Returns false if the key is not an editing key. @param {string} key */
function editByKey(key) {
  if (!tool.value || cursor.value < 0) return false;
  const tools = /** @type {const} */ ({ " ": tool.value, enter: tool.value, s: "start", e: "exit" });
  const used = tools[/** @type {keyof typeof tools} */ (key.toLowerCase())];
  if (!used) return false;
  beginStroke(cursor.value, used);
  endStroke();
  followMarker(cursor.value, null);
  return true;
}

/** Returns true if the focused control uses this key itself. @param {KeyboardEvent} event */
function isUsedByControl({ target, key, defaultPrevented }) {
  if (defaultPrevented || isField(target) || !(target instanceof Element)) return true;
  if (key.startsWith("Page")) return false;
  if (target.closest("#check, select")) return true;
  // Choosing a mode that is already chosen would do nothing, so there Space plays.
  const pressable = "button:not(#mode [aria-pressed=true], #searches [aria-pressed=true]), a, summary, [type=checkbox]";
  return (key === " " || key === "Enter") && target.matches(pressable);
}

export function mountKeys() {
  document.addEventListener("keydown", (event) => {
    if (!scene.value || hasModifier(event) || isUsedByControl(event)) return;
    const play = PLAYBACK[nameOf(event)];
    if (editByKey(event.key)) event.preventDefault();
    else if (play) {
      event.preventDefault();
      play();
      revealViewer();
    }
  });
  // This listener runs first, so that the same Escape does not also leave an enlarged level.
  const cancel = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape" || !strokeKind.value) return;
    event.stopPropagation();
    cancelStroke();
  };
  document.addEventListener("keydown", cancel, { capture: true });
}
