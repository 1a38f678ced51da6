// A short message about what just happened. The message takes the place of the tagline, so it covers nothing.

import { byId, make } from "./elements.js";

const SHOWN_MS = 7000;
let timer = 0;

function hideSoon() {
  timer = window.setTimeout(() => byId("toast").replaceChildren(), SHOWN_MS);
}

/**
 * A message stays for as long as it has a button. Only a screen reader speaks the button's `detail`.
 * @type {(message: string, button?: { label: string, detail: string, run: () => void }) => void}
 */
export function toast(message, button) {
  clearTimeout(timer);
  byId("toast").replaceChildren(make("span", {}, message));
  if (!button) return hideSoon();
  // The second click of a mouse's double click is ignored, because it could press the next message's button.
  const onclick = (/** @type {PointerEvent} */ event) =>
    (event.pointerType === "touch" || event.detail < 2) && button.run();
  const ariaLabel = `${button.label}, and ${button.detail}`;
  byId("toast").append(make("button", { className: "link", ariaLabel, onclick }, button.label));
}

export function removeToastButton() {
  const button = byId("toast").querySelector("button");
  button?.remove();
  if (button) hideSoon();
}
