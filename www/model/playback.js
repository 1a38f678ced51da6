// Plays the search as it really goes: the wave alone, which knows no route, and then the route traced
// back from E. Or it follows the finished route from S.
//
// One clock runs through both parts of the search: up to the duration for the wave, and as far again
// for the way back.

import { batch, computed, signal } from "@preact/signals-core";
import { clamp } from "../clamp.js";
import { followMarker } from "./events.js";
import { resettingSignal } from "./resetting-signal.js";
import { scene } from "./scene.js";

/** In minutes a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000];
/** Until the user picks a speed, it is the slowest that takes no more seconds than this. */
const PATIENCE = 60;
const LONGEST_TRACE = 4;

export const hasRoute = computed(() => Boolean(scene.value?.moves));
export const duration = computed(() => scene.value?.duration ?? 0);
const wantedMode = signal(/** @type {"search" | "route"} */ ("search"));
export const mode = computed(() => (hasRoute.value ? wantedMode.value : "search"));
const wantedSpeed = signal(0);
export const speed = computed(
  () => wantedSpeed.value || (SPEEDS.slice(1).find((speed) => duration.value / speed <= PATIENCE) ?? 10_000),
);

const end = computed(() => duration.value * (mode.value === "search" && hasRoute.value ? 2 : 1));
const [clock, setClock] = resettingSignal(scene, () => end.value);
export const [isPlaying, setPlaying] = resettingSignal(scene, () => false);
const tick = computed(() => Math.floor(Math.min(clock.value, end.value)));
export const minute = computed(() => Math.min(tick.value, duration.value));

export const phase = computed(() => {
  if (tick.value === end.value) return "over";
  if (mode.value === "route") return "walking";
  return tick.value < duration.value ? "searching" : "tracing";
});

/** The minute of the route, or of the wave, that the eye should be on. */
export const markedMinute = computed(() => (tick.value > duration.value ? end.value - tick.value : tick.value));
const markedCell = () => scene.value?.leaders[markedMinute.value] ?? 0;

/** The first and the last minute of the route that are drawn. */
export const stretch = computed(() => {
  if (!hasRoute.value || phase.value === "searching") return null;
  return mode.value === "route" ? [0, minute.value] : [markedMinute.value, duration.value];
});

/** @type {(time: number, keepsPlaying: boolean, last: number | null) => void} */
function moveClock(time, keepsPlaying, last) {
  batch(() => {
    setClock(Math.min(time, end.value));
    setPlaying(keepsPlaying && time < end.value);
  });
  // A search that is put at its end has E in its front, and has not been traced back to S.
  const cell = !keepsPlaying && phase.value === "over" ? scene.value?.leaders.at(-1) : markedCell();
  if (cell !== undefined && cell !== last) followMarker(cell, last);
}

/** @param {number} wanted */
export function seek(wanted) {
  const time = clamp(wanted, 0, duration.value);
  moveClock(time === duration.value ? end.value : time, false, phase.value === "over" ? null : markedCell());
}

export function togglePlaying() {
  if (isPlaying.value) setPlaying(false);
  else moveClock(phase.value === "over" ? 0 : clock.value, true, null);
}

/** @param {number} seconds since the last call */
export function advance(seconds) {
  const isTracing = phase.value === "tracing";
  const time = clock.value + seconds * Math.max(speed.value, isTracing ? duration.value / LONGEST_TRACE : 0);
  moveClock(isTracing ? time : Math.min(time, duration.value), true, markedCell());
}

/** @param {typeof mode.value} wanted */
export function setMode(wanted) {
  const at = minute.value;
  batch(() => {
    wantedMode.value = wanted;
    setClock(at === duration.value ? end.value : at);
    setPlaying(false);
  });
}

/** @param {number} wanted */
export function setSpeed(wanted) {
  wantedSpeed.value = wanted;
}
