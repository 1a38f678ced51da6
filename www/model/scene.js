// The chosen dungeon with its search: what the viewer shows.

import { computed } from "@preact/signals-core";
import { EXIT, START } from "../dungeon.js";
import { search } from "./solving.js";
import { base, dungeon } from "./strokes.js";

/** @import { Dungeon, Scene, SearchResult } from "../dungeon.js" */

/** @param {Omit<Dungeon, "cells">} dungeon */
const outline = ({ index, levels, rows, columns }) => [index, levels, rows, columns].join();
const shownInput = computed(() => base.value?.input);
const shownOutline = computed(() => dungeon.value && outline(dungeon.value));

/** Identifies the dungeon that is shown. It stays the same while the cells are edited, so the view does not move. */
export const subject = computed(() => ({ input: shownInput.value, outline: shownOutline.value }));

/** After a stroke, the last search stays until the worker sends the next search. */
const found = computed(() =>
  search.value && search.value.input === shownInput.value && outline(search.value) === shownOutline.value
    ? search.value
    : null,
);

export const scene = computed(
  /** @returns {Scene | null} */ () =>
    dungeon.value && { ...(found.value ?? pending(dungeon.value)), ...dungeon.value },
);

/** Returns the result of a search that has found nothing yet. @type {(dungeon: Dungeon) => SearchResult} */
export function pending({ cells }) {
  const none = new Int32Array(0);
  return {
    outcome: "pending",
    start: cells.indexOf(START),
    exit: cells.indexOf(EXIT),
    duration: 0,
    reached: 0,
    enclosed: 0,
    moves: "",
    crossed: null,
    minutes: none,
    queued: none,
    markedCells: none,
    route: none,
    minutesByLevel: none,
    levelStarts: none,
  };
}
