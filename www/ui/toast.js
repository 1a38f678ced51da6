// A short message about what just happened. It takes the place of the tagline, so it covers nothing.

import { byId } from "./elements.js";

const SHOWN_MS = 7000;
let timer = 0;

/** @param {string} message */
export function toast(message) {
  const element = byId("toast");
  element.textContent = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => element.replaceChildren(), SHOWN_MS);
}
