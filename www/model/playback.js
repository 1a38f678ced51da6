// The playback, which has three modes:
//
// - "search" spreads from S minute by minute, without knowing a route, and then traces the route back from E.
// - "route" follows the finished route from S.
// - "cells" replays a search one cell at a time.
//
// One clock counts the steps of every mode. In "search", an escape in 3 minutes has these steps:
//
//     step            0  1  2  3    4  5    6
//     phase           searching     tracing over
//     marked minute   0  1  2  3    2  1    0

import { batch, computed, effect, signal } from "@preact/signals-core";
import { snapshotAt } from "../replay.js";
import { followMarker } from "./events.js";
import { chosen, input, text } from "./input.js";
import { resettingSignal } from "./resetting-signal.js";
import { pending, scene } from "./scene.js";
import { currentReport } from "./solving.js";
import { requestTrace, SEARCHES, search, setWantedSearch, traced, traceFailure } from "./tracing.js";

/** @import { Bookmark } from "../storage/link.js" */

const MODES = /** @type {const} */ (["search", "route", "cells"]);
/** In steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000];
/** Until the user picks a speed, the page picks the slowest speed at which the search ends within this time. */
const MAX_SECONDS = 60;

export const hasRoute = computed(() => Boolean(scene.value?.moves));
const [wantedMode, setWantedMode] = resettingSignal(input, () => /** @type {(typeof MODES)[number]} */ ("search"));
export const mode = computed(() => (wantedMode.value === "route" && !hasRoute.value ? "search" : wantedMode.value));
export const isCellByCell = computed(() => mode.value === "cells");
effect(() => {
  if (isCellByCell.value) requestTrace();
});

export const replay = computed(() => (isCellByCell.value && traced.value?.replay) || null);
/** The scene as the playback shows it. In "Cell by cell" it has the minutes and the route of the chosen search. */
export const playedScene = computed(() =>
  scene.value && isCellByCell.value
    ? { ...scene.value, ...(traced.value?.found ?? pending(scene.value)) }
    : scene.value,
);

/** The length of the slider: in steps for "Cell by cell", and otherwise in minutes. */
export const length = computed(() => (isCellByCell.value ? replay.value?.lastStep : scene.value?.duration) ?? 0);
const lastStep = computed(() => {
  if (mode.value !== "search") return length.value;
  return hasRoute.value ? 2 * length.value : length.value + 1;
});
const wantedSpeed = signal(0);
export const speed = computed(
  () => wantedSpeed.value || (SPEEDS.slice(1).find((speed) => length.value / speed <= MAX_SECONDS) ?? 10_000),
);

// The clock belongs to what the user chose, and not to the worker's result, which comes later. So a link can set the
// step, and Space can start playing, before there is anything to draw.
const choice = computed(() => [input.value, text.value, chosen.value]);
const [clock, setClock] = resettingSignal(choice, () => Infinity);
export const [isPlaying, setPlaying] = resettingSignal(choice, () => false);
export const isLoading = computed(
  () =>
    !currentReport.value ||
    scene.value?.outcome === "pending" ||
    (isCellByCell.value && !traced.value && !traceFailure.value),
);
const step = computed(() => Math.floor(Math.min(clock.value, lastStep.value)));
/** The slider's value. */
export const position = computed(() => Math.min(step.value, length.value));
export const snapshot = computed(
  () => replay.value && scene.value && snapshotAt(replay.value, step.value, scene.value.cells.length),
);

export const phase = computed(() => {
  if (step.value === lastStep.value) return "over";
  if (mode.value === "route") return "walking";
  return step.value <= length.value ? "searching" : "tracing";
});
/** While this is true, nothing may show the answer. */
export const isSearching = computed(() => phase.value === "searching");

/** The minute of the route, or of the search, that the user should look at. */
export const markedMinute = computed(() =>
  hasRoute.value && step.value > length.value ? lastStep.value - step.value : position.value,
);

/** Returns the cell that the view follows. */
function markedCell(minute = markedMinute.value) {
  if (!snapshot.value) return playedScene.value?.markedCells[minute];
  return snapshot.value.current >= 0 ? snapshot.value.current : scene.value?.start;
}

/** The first and the last minute of the part of the route that is drawn. */
export const routeRange = computed(() => {
  const moves = playedScene.value?.moves;
  // With late marking, the counts in the cells are the lesson, and a route would hide them.
  if (!moves || isSearching.value || snapshot.value?.timesAdded) return null;
  if (mode.value === "route") return [0, position.value];
  return [mode.value === "search" ? markedMinute.value : 0, moves.length];
});

/** @type {(cell: number | undefined, last?: number | null) => void} */
function follow(cell, last = null) {
  if (cell !== undefined && cell !== last) followMarker(cell, last);
}

/** A link can open partway through the playback. Its step must then come into view. */
export function revealStep() {
  if (phase.value !== "over") follow(markedCell());
}

/** @type {(time: number, keepsPlaying: boolean) => void} */
function moveClock(time, keepsPlaying) {
  batch(() => {
    setClock(Math.max(0, time));
    setPlaying(keepsPlaying);
  });
}

/** Moves the slider. The slider's end stands for the finished playback. @param {number} wanted */
export function seek(wanted) {
  moveClock(wanted > 0 && wanted >= length.value ? Infinity : wanted, false);
  follow(markedCell(position.value));
}

/** @param {number} count negative to go back */
export function stepBy(count) {
  moveClock(Math.floor(isLoading.value ? clock.value : step.value) + count, false);
  follow(markedCell());
}

export function togglePlaying() {
  if (isPlaying.value) return setPlaying(false);
  moveClock(phase.value === "over" ? 0 : clock.value, true);
  follow(markedCell());
}

/** @param {number} seconds since the last call */
export function advance(seconds) {
  if (isLoading.value) return;
  const last = markedCell();
  const time = clock.value + seconds * speed.value;
  moveClock(time, time < lastStep.value);
  follow(markedCell(), last);
}

/** "Search" and "Route" both count minutes, so a change between them keeps the minute. @param {typeof mode.value} wanted */
export function setMode(wanted) {
  if (wanted === mode.value) return;
  const minute = isCellByCell.value ? Infinity : position.value;
  batch(() => {
    setWantedMode(wanted);
    seek(wanted === "cells" ? 0 : minute);
  });
}

/** @param {typeof search.value} wanted */
export function setSearch(wanted) {
  batch(() => {
    setWantedSearch(wanted);
    seek(0);
  });
}

/** @param {number} wanted */
export function setSpeed(wanted) {
  wantedSpeed.value = wanted;
}

/** Returns the playback's place for a link, without the values that are the defaults. @returns {Bookmark} */
export function bookmark() {
  return {
    mode: mode.value === "search" ? undefined : mode.value,
    search: isCellByCell.value ? search.value : undefined,
    step: phase.value === "over" ? undefined : step.value,
  };
}

/** A value that is missing or unknown stands for its default. @param {Bookmark} wanted */
export function goToBookmark(wanted) {
  batch(() => {
    setWantedMode(MODES.find((name) => name === wanted.mode) ?? MODES[0]);
    setWantedSearch(SEARCHES.find((name) => name === wanted.search) ?? SEARCHES[0]);
    moveClock(wanted.step ?? Infinity, false);
  });
}
