// A short message about what just happened. The message takes the place of the tagline, so it covers nothing.

import { byId, make } from "./elements.js";

/** The user needs longer to notice a mistake and find the button than to read a message. */
const SHOWN_MS = { plain: 7000, withButton: 20_000 };
let timer = 0;

/**
 * @param {string} message
 * @param {{ label: string, detail: string, run: () => void }} [button] only a screen reader speaks the detail
 */
export function toast(message, button) {
  const element = byId("toast");
  element.replaceChildren(make("span", {}, message));
  if (button) {
    const ariaLabel = `${button.label}, and ${button.detail}`;
    element.append(make("button", { className: "link", ariaLabel }, button.label));
    // With `once`, a double click goes back only one step.
    element.lastChild?.addEventListener("click", button.run, { once: true });
  }
  clearTimeout(timer);
  timer = window.setTimeout(() => element.replaceChildren(), button ? SHOWN_MS.withButton : SHOWN_MS.plain);
}

export const removeToastButton = () => byId("toast").querySelector("button")?.remove();
