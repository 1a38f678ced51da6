// The editing tools, and the stroke that is under way. A stroke is one press and drag, or one key. The input
// changes only when the stroke ends.

import { batch, computed, signal } from "@preact/signals-core";
import { EXIT, OPEN, ROCK, START } from "../dungeon.js";
import { resettingSignal } from "./resetting-signal.js";
import { scene } from "./scene.js";
import { addStroke, beneath, dungeon, isDungeonCurrent } from "./strokes.js";

/** @typedef {"rock" | "start" | "exit"} Tool */
/**
 * @typedef {object} Gesture
 * @property {number} paint the new content of the cells; `START` and `EXIT` are moved, and not copied
 * @property {number} lifted the cell that the moving letter came from, or -1
 * @property {number[]} touched the cells under the pointer, in order; -1 means that the pointer was on no cell
 */

export const tool = signal(/** @type {Tool | null} */ (null));
const [gesture, setGesture] = resettingSignal(dungeon, () => /** @type {Gesture | null} */ (null));
/** The reason why the last stroke changed nothing, and the cell where that stroke ended. */
export const [refusal, refuse] = resettingSignal(dungeon, () => ({ cell: -1, reason: "" }));

const isLetter = (/** @type {number} */ content) => content === START || content === EXIT;

/** The kind of the stroke that is under way, or null if there is no stroke. */
export const strokeKind = computed(() => gesture.value && (isLetter(gesture.value.paint) ? "move" : "paint"));

/** The new content of each cell that would change if the stroke ended now. */
export const changes = computed(() => {
  if (!gesture.value || !dungeon.value) return new Map();
  const { paint, lifted, touched } = gesture.value;
  const { cells } = dungeon.value;
  const changed = (isLetter(paint) ? touched.slice(-1) : touched).filter(
    (cell) => cell >= 0 && !isLetter(cells[cell]) && cells[cell] !== paint,
  );
  const contents = new Map(changed.map((cell) => [cell, paint]));
  return changed.length > 0 && lifted >= 0 ? contents.set(lifted, beneath(lifted)) : contents;
});

/** @param {Tool | null} wanted */
export function pickTool(wanted) {
  tool.value = wanted;
}

/**
 * With the rock tool, a stroke that begins on rock clears rock, and a stroke that begins on S or E drags that letter.
 * @type {(cell: number, tool: Tool) => void}
 */
export function beginStroke(cell, tool) {
  if (!scene.value) return;
  if (!isDungeonCurrent.value) return refuse({ cell, reason: "Wait a moment: the input is still being read." });
  const { cells, exit } = scene.value;
  const under = cells[cell];
  const opposite = under === ROCK ? OPEN : ROCK;
  const paint = { start: START, exit: EXIT, rock: isLetter(under) ? under : opposite }[tool];
  // If there are several exits, the pressed exit moves. If no exit was pressed, the exit at the route's end moves.
  const lifted = [cell, exit].find((place) => cells[place] === paint) ?? cells.indexOf(paint);
  setGesture({ paint, lifted: isLetter(paint) ? lifted : -1, touched: [cell] });
}

/** @param {number[]} cells */
export function extendStroke(cells) {
  if (gesture.value) setGesture({ ...gesture.value, touched: gesture.value.touched.concat(cells) });
}

export function endStroke() {
  if (!gesture.value || !dungeon.value) return;
  const { paint, lifted, touched } = gesture.value;
  const { index, cells } = dungeon.value;
  const cell = touched[touched.length - 1];
  batch(() => {
    if (changes.value.size > 0 && isDungeonCurrent.value) addStroke({ index, changes: changes.value });
    else if (isLetter(paint) && isLetter(cells[cell]) && cell !== lifted) {
      const [moved, other] = String.fromCharCode(paint, cells[cell]);
      refuse({ cell, reason: `${moved} cannot go here: ${other} is on this cell.` });
    }
    cancelStroke();
  });
}

export function cancelStroke() {
  setGesture(null);
}
