// The editing tools, and the stroke that is under way. A stroke is one press and drag, or one key. It changes
// nothing until it ends.

import { batch, computed, signal } from "@preact/signals-core";
import { EXIT, OPEN, ROCK, START } from "../dungeon.js";
import { resettingSignal } from "./resetting-signal.js";
import { scene } from "./scene.js";
import { addStroke, beneath, dungeon, isDungeonCurrent } from "./strokes.js";

/** @typedef {"rock" | "start" | "exit"} Tool */
/**
 * @typedef {object} Gesture
 * @property {number} paint what goes in a cell; `START` and `EXIT` are moved, and not copied
 * @property {number} lifted where the letter that moves was, or -1
 * @property {number[]} touched in order, with -1 for wherever the pointer was on no cell
 */

export const tool = signal(/** @type {Tool | null} */ (null));
const [gesture, setGesture] = resettingSignal(dungeon, () => /** @type {Gesture | null} */ (null));
/** Why the last gesture, which ended on this cell, did nothing. */
export const [refusal, refuse] = resettingSignal(dungeon, () => ({ cell: -1, reason: "" }));

const isLetter = (/** @type {number} */ content) => content === START || content === EXIT;

/** What the stroke that is under way does, if there is one. */
export const strokeKind = computed(() => gesture.value && (isLetter(gesture.value.paint) ? "move" : "paint"));

/** What the gesture would put in cells if it ended now. */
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
 * With the rock tool, a stroke that begins on rock clears it, and one that begins on a letter drags that.
 * @type {(cell: number, tool: Tool) => void}
 */
export function beginStroke(cell, tool) {
  if (!scene.value) return;
  if (!isDungeonCurrent.value) return refuse({ cell, reason: "Wait a moment: the input is still being read." });
  const { cells, exit } = scene.value;
  const under = cells[cell];
  const opposite = under === ROCK ? OPEN : ROCK;
  const paint = { start: START, exit: EXIT, rock: isLetter(under) ? under : opposite }[tool];
  // Of several exits, the pressed one moves, or else the one that the route leads to.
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
