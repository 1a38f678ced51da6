// The playback's controls, and the clock that drives it.

import {
  advance,
  duration,
  hasRoute,
  isPlaying,
  isSearching,
  minute,
  mode,
  SPEEDS,
  seek,
  setMode,
  setSpeed,
  speed,
  stepBy,
  togglePlaying,
} from "../../model/playback.js";
import { bind, byId, make, onClick, segmented } from "../../ui/elements.js";
import { number } from "../../ui/words.js";

/** With reduced motion, the playback shows one picture for this long. */
const SLOW_FRAME_MS = 700;

export function mountPlayback() {
  const slider = byId("minute", HTMLInputElement);
  const speeds = byId("speed", HTMLSelectElement);
  slider.addEventListener("input", () => seek(slider.valueAsNumber));
  onClick("step-back", () => stepBy(-1));
  onClick("step-forward", () => stepBy(1));
  onClick("play", togglePlaying);
  segmented("mode", () => mode.value, setMode);
  speeds.append(...SPEEDS.map((speed) => make("option", { value: String(speed) }, `${number(speed)} min/s`)));
  speeds.addEventListener("change", () => setSpeed(Number(speeds.value)));

  bind("play", () => ({ ariaLabel: isPlaying.value ? "Pause" : "Play" }));
  bind("minute", () => ({ max: String(duration.value), value: String(minute.value) }));
  const total = () => (isSearching.value ? "" : ` of ${number(duration.value)}`);
  bind("minute-text", () => ({ textContent: number(minute.value) + total() }));
  bind("mode-route", () => ({ disabled: !hasRoute.value }));
  bind("speed", () => ({ value: String(speed.value) }));

  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  let request = 0;
  let last = 0;
  function tick() {
    request = requestAnimationFrame(tick);
    const elapsed = performance.now() - last;
    if (reducedMotion.matches && elapsed < SLOW_FRAME_MS) return;
    last += elapsed;
    advance(elapsed / 1000);
  }
  isPlaying.subscribe((isOn) => {
    cancelAnimationFrame(request);
    last = performance.now();
    if (isOn) request = requestAnimationFrame(tick);
  });
}
