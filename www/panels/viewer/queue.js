// The controls of "Cell by cell": the choice of search, and a strip that shows the queue in order.

import { effect, signal } from "@preact/signals-core";
import { isCellByCell, playedScene, setSearch, snapshot } from "../../model/playback.js";
import { search } from "../../model/tracing.js";
import { bind, byId, make, segmented } from "../../ui/elements.js";
import { number } from "../../ui/words.js";
import { coordinatesOf } from "./describe.js";

/** In CSS pixels: the width that the style sheet gives an entry, with the gap after it. */
const ENTRY_WIDTH = 62;
const MIN_SLOTS = 3;

export function mountQueue() {
  segmented("searches", () => search.value, setSearch);
  for (const id of ["searches", "queue-bar"]) bind(id, () => ({ hidden: !isCellByCell.value }));

  const strip = byId("queue");
  const slots = signal(MIN_SLOTS);
  new ResizeObserver(() => {
    slots.value = Math.max(MIN_SLOTS, Math.floor(strip.clientWidth / ENTRY_WIDTH));
  }).observe(strip);

  effect(() => {
    const isStack = search.value === "depth-first";
    const { waiting = new Int32Array(0), added = [] } = snapshot.value ?? {};
    const scene = playedScene.value;
    byId("queue-name").textContent = strip.ariaLabel = isStack ? "Stack" : "Queue";
    byId("queue-length").textContent = number(waiting.length);
    if (!scene) return;

    /** @param {number} place in the queue, from 0 */
    const toEntry = (place) => {
      // New entries are on the top of a stack, and at the back of a queue.
      const isNew = isStack ? place < added.length : place >= waiting.length - added.length;
      const cell = make("b", {}, coordinatesOf(scene, waiting[place]));
      return make("li", { className: isNew ? "added" : "" }, cell, ` ${scene.minutes[waiting[place]]} min`);
    };
    /** @type {(from: number, length: number) => HTMLElement[]} */
    const entries = (from, length) => Array.from({ length }, (_, offset) => toEntry(from + offset));
    if (waiting.length <= slots.value) return strip.replaceChildren(...entries(0, waiting.length));
    // A long queue shows its two ends, and one slot counts the entries between them.
    const [front, back] = [Math.floor(slots.value / 2), Math.floor((slots.value - 1) / 2)];
    const gap = make("li", { className: "skipped" }, make("span", {}, number(waiting.length - front - back)), " more");
    strip.replaceChildren(...entries(0, front), gap, ...entries(waiting.length - back, back));
  });
}
