// What the viewer shows of the dungeon: which view, which levels, and which cell is highlighted.

import { batch, computed, signal } from "@preact/signals-core";
import { clamp } from "../clamp.js";
import { EXIT, positionOf, START } from "../dungeon.js";
import { pickTool, tool } from "./editing.js";
import { followMarker, revealChange, revealLevel, revealViewer, start3D } from "./events.js";
import { isCellByCell } from "./playback.js";
import { resettingSignal } from "./resetting-signal.js";
import { scene, subject } from "./scene.js";
import { dungeon } from "./strokes.js";

export const LEVELS_PER_PAGE = 100;
/** With more levels than this, the user can choose to see only the route's levels. */
const FEW_LEVELS = 6;

export const view = signal(/** @type {"levels" | "enlarged" | "3d"} */ ("levels"));
export const wantsNumbers = signal(true);
const wantsRouteOnly = signal(false);
/** The highlighted cell, or -1. */
export const [cursor, pointAt] = resettingSignal(subject, () => -1);
export const levelCount = computed(() => scene.value?.levels ?? 0);

const startLevel = computed(() => (scene.value ? positionOf(scene.value, scene.value.start).level : 0));
export const [wantedLevel, setLevel] = resettingSignal(subject, () =>
  view.value === "enlarged" || levelCount.value > LEVELS_PER_PAGE ? startLevel.value : 0,
);

/** The level that Undo or Redo has just changed, if any. It is shown even if the route does not cross it. */
const [changedLevels, setChangedLevels] = resettingSignal(dungeon, () => /** @type {number[]} */ ([]));

export const offersRouteOnly = computed(
  () => view.value === "levels" && levelCount.value > FEW_LEVELS && !isCellByCell.value,
);

/** The first and the last level that the user can go to. */
export const range = computed(() => {
  const crossed = scene.value?.crossed;
  if (!wantsRouteOnly.value || !offersRouteOnly.value || !crossed) return [0, levelCount.value - 1];
  return [Math.min(crossed[0], ...changedLevels.value), Math.max(crossed[1], ...changedLevels.value)];
});

/** The level that is enlarged, or that the user last went to. */
export const level = computed(() => clamp(wantedLevel.value, range.value[0], range.value[1]));

export const isPaged = computed(() => range.value[1] - range.value[0] >= LEVELS_PER_PAGE);
const pageStart = computed(() => level.value - (level.value % LEVELS_PER_PAGE));
export const firstShown = computed(() => Math.max(range.value[0], isPaged.value ? pageStart.value : 0));
export const lastShown = computed(() =>
  Math.min(range.value[1], isPaged.value ? pageStart.value + LEVELS_PER_PAGE - 1 : Infinity),
);

/** @param {number} wanted */
export function goToLevel(wanted) {
  setLevel(wanted);
  revealLevel();
}

/** @param {number} cell */
export function goToCell(cell) {
  if (!scene.value) return;
  setLevel(positionOf(scene.value, cell).level);
  pointAt(cell);
  revealLevel(cell);
  revealViewer();
}

revealChange.listen((changed) => {
  if (!dungeon.value) return;
  const { cells } = dungeon.value;
  // A letter that has moved is shown where it is now.
  const cell = changed.find((cell) => cells[cell] === START || cells[cell] === EXIT) ?? changed[0];
  setChangedLevels([positionOf(dungeon.value, cell).level]);
  pointAt(cell);
  followMarker(cell, null);
});

/** @type {(wanted: typeof view.value, at?: number) => void} */
export function showView(wanted, at = level.value) {
  batch(() => {
    view.value = wanted;
    setLevel(at);
    if (wanted === "3d") pickTool(null);
  });
  if (wanted === "3d") start3D();
  else revealLevel();
  revealViewer();
}

export function toggleEditing() {
  if (view.value === "3d") showView("levels");
  pickTool(tool.value ? null : "rock");
  revealViewer();
}

/** @param {boolean} isWanted */
export function showNumbers(isWanted) {
  wantsNumbers.value = isWanted;
}

/** @param {boolean} isWanted */
export function showRouteOnly(isWanted) {
  setChangedLevels([]);
  wantsRouteOnly.value = isWanted;
}
