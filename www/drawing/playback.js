// Plays the search, a minute at a time.

import { clamp } from "../clamp.js";
import { byId, onClick } from "../elements.js";
import { state, update, watch } from "../state.js";
import { number } from "../words.js";

/** A short search plays at this pace, and a long one is sped up to fit. */
const MS_A_MINUTE = 350;
const LONGEST_MS = 20_000;

export function mountPlayback() {
  const [slider, readout] = [byId("minute", HTMLInputElement), byId("minute-text")];
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const end = () => state.scene?.duration ?? 0;
  const goTo = (/** @type {number} */ minute) => update({ minute: clamp(minute, 0, end()), playing: false });

  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  onClick("step-back", () => goTo(state.minute - 1));
  onClick("step-forward", () => goTo(state.minute + 1));
  onClick("play", () => update({ minute: state.minute === end() ? 0 : state.minute, playing: !state.playing }));

  let request = 0;
  watch(["playing"], () => {
    byId("play").ariaLabel = state.playing ? "Pause" : "Play";
    cancelAnimationFrame(request);
    if (!state.playing) return;
    const [from, began, pace] = [state.minute, performance.now(), Math.min(MS_A_MINUTE, LONGEST_MS / end())];
    const tick = () => {
      const elapsed = performance.now() - began;
      // With reduced motion, the playback is a slow series of stills.
      const shown = reducedMotion.matches ? elapsed - (elapsed % (2 * MS_A_MINUTE)) : elapsed;
      const minute = Math.min(end(), from + Math.floor(shown / pace));
      request = requestAnimationFrame(tick);
      update({ minute, playing: minute < end() });
    };
    tick();
  });

  watch(["scene", "minute"], () => {
    const say = (/** @type {number} */ minute) => `${number(minute)} of ${number(end())}`;
    slider.max = String(end());
    slider.value = String(state.minute);
    readout.textContent = say(state.minute);
    readout.style.setProperty("--length", String(say(end()).length));
  });
}
