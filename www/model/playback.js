// Plays the breadth-first search as it really goes: it spreads from S without knowing a route, and then traces
// the route back from E. Or it follows the finished route from S.
//
// One clock counts the steps of both parts of the search. For an escape in 3 minutes:
//
//     step            0  1  2  3    4  5    6
//     phase           searching     tracing over
//     marked minute   0  1  2  3    2  1    0

import { batch, computed, signal } from "@preact/signals-core";
import { clamp } from "../clamp.js";
import { followMarker } from "./events.js";
import { resettingSignal } from "./resetting-signal.js";
import { scene } from "./scene.js";

/** In minutes a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000];
/** Until the user picks a speed, it is the slowest at which the search takes no longer than this. */
const MOST_SECONDS = 60;

export const hasRoute = computed(() => Boolean(scene.value?.moves));
export const duration = computed(() => scene.value?.duration ?? 0);
const wantedMode = signal(/** @type {"search" | "route"} */ ("search"));
export const mode = computed(() => (hasRoute.value ? wantedMode.value : "search"));
const wantedSpeed = signal(0);
export const speed = computed(
  () => wantedSpeed.value || (SPEEDS.slice(1).find((speed) => duration.value / speed <= MOST_SECONDS) ?? 10_000),
);

const lastStep = computed(() => {
  if (mode.value === "route") return duration.value;
  return hasRoute.value ? 2 * duration.value : duration.value + 1;
});
const [clock, setClock] = resettingSignal(scene, () => lastStep.value);
export const [isPlaying, setPlaying] = resettingSignal(scene, () => false);
const step = computed(() => Math.floor(Math.min(clock.value, lastStep.value)));
export const minute = computed(() => Math.min(step.value, duration.value));

export const phase = computed(() => {
  if (step.value === lastStep.value) return "over";
  if (mode.value === "route") return "walking";
  return step.value <= duration.value ? "searching" : "tracing";
});
/** While this is true, nothing may show the answer. */
export const isSearching = computed(() => phase.value === "searching");

/** The minute of the route, or of the search, that the user should look at. */
export const markedMinute = computed(() =>
  hasRoute.value && step.value > duration.value ? lastStep.value - step.value : minute.value,
);
const markedCell = () => scene.value?.markedCells[markedMinute.value];

/** The first and the last minute of the route that are drawn. */
export const stretch = computed(() => {
  if (!hasRoute.value || isSearching.value) return null;
  return mode.value === "route" ? [0, minute.value] : [markedMinute.value, duration.value];
});

/** @type {(time: number, keepsPlaying: boolean) => void} */
function moveClock(time, keepsPlaying) {
  batch(() => {
    setClock(clamp(time, 0, lastStep.value));
    setPlaying(keepsPlaying && time < lastStep.value);
  });
}

/** @type {(cell: number | undefined, last?: number | null) => void} */
function follow(cell, last = null) {
  if (cell !== undefined && cell !== last) followMarker(cell, last);
}

/** The last minute stands for the finished search. @param {number} wanted */
export function seek(wanted) {
  moveClock(wanted === duration.value ? lastStep.value : wanted, false);
  follow(scene.value?.markedCells[wanted]);
}

/** @param {number} count negative to go back */
export function stepBy(count) {
  moveClock(step.value + count, false);
  follow(markedCell());
}

export function togglePlaying() {
  if (isPlaying.value) return setPlaying(false);
  moveClock(phase.value === "over" ? 0 : clock.value, true);
  follow(markedCell());
}

/** @param {number} seconds since the last call */
export function advance(seconds) {
  const last = markedCell();
  moveClock(clock.value + seconds * speed.value, true);
  follow(markedCell(), last);
}

/** @param {typeof mode.value} wanted */
export function setMode(wanted) {
  const at = minute.value;
  batch(() => {
    wantedMode.value = wanted;
    moveClock(at === duration.value ? lastStep.value : at, false);
  });
}

/** @param {number} wanted */
export function setSpeed(wanted) {
  wantedSpeed.value = wanted;
}
