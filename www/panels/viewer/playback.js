// The playback's controls, and the clock that drives it.

import { effect } from "@preact/signals-core";
import * as playback from "../../model/playback.js";
import { bind, byId, onClick, segmented } from "../../ui/elements.js";
import { counted, number } from "../../ui/words.js";

/** With reduced motion, the playback shows one picture for this long. */
const SLOW_FRAME_MS = 700;

export function mountPlayback() {
  const { isCellByCell, isPlaying, length, mode, position } = playback;
  const slider = byId("minute", HTMLInputElement);
  const speeds = byId("speed", HTMLSelectElement);
  slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));
  onClick("step-back", () => playback.stepBy(-1));
  onClick("step-forward", () => playback.stepBy(1));
  onClick("play", playback.togglePlaying);
  segmented("mode", () => mode.value, playback.setMode);
  effect(() => {
    const label = (/** @type {number} */ speed) =>
      isCellByCell.value ? counted(speed, "cell") : `${number(speed)} min`;
    speeds.replaceChildren(...playback.SPEEDS.map((speed) => new Option(`${label(speed)}/s`, String(speed))));
    speeds.value = String(playback.speed.value);
  });
  speeds.addEventListener("change", () => playback.setSpeed(Number(speeds.value)));

  bind("play", () => ({ ariaLabel: isPlaying.value ? "Pause" : "Play" }));
  bind("minute", () => ({ max: String(length.value), value: String(position.value) }));
  bind("minute", () => ({ ariaValueText: isCellByCell.value ? `Step ${position.value}` : null }));
  bind("minute-label", () => ({ textContent: isCellByCell.value ? "Step" : "Minute" }));
  bind("minute-now", () => ({ textContent: number(position.value) }));
  // In "Search", the total would give the answer away.
  bind("minute-total", () => ({
    textContent: playback.isSearching.value && !isCellByCell.value ? "" : ` of ${number(length.value)}`,
  }));
  effect(() => {
    byId("captions").dataset.mode = mode.value;
  });
  bind("mode-route", () => ({ disabled: !playback.hasRoute.value }));
  // The levels of a new dungeon have their places only in the next frame.
  playback.isLoading.subscribe((isLoading) => isLoading || requestAnimationFrame(playback.revealStep));

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let request = 0;
  let last = 0;
  function tick() {
    request = requestAnimationFrame(tick);
    const elapsed = performance.now() - last;
    if (reducedMotion.matches && elapsed < SLOW_FRAME_MS) return;
    last += elapsed;
    playback.advance(elapsed / 1000);
  }
  isPlaying.subscribe((isOn) => {
    cancelAnimationFrame(request);
    last = performance.now();
    if (isOn) request = requestAnimationFrame(tick);
  });
}
