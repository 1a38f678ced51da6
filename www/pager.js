// "‹ Level 7 of 100 ›": turns to one of more things than fit on the page.

import { clamp } from "./clamp.js";
import { byId, make } from "./elements.js";
import { number } from "./words.js";

/**
 * @param {string} id
 * @param {string} noun
 * @param {number} stride how far the arrows go
 * @param {(index: number) => void} turnTo
 * @returns {(index: number, count: number) => void} shows the place
 */
export function pager(id, noun, stride, turnTo) {
  let [at, last] = [0, 0];
  const go = (/** @type {number} */ index) => turnTo(clamp(Math.round(index), 0, last));
  /** @type {(word: string, sign: string, step: number) => HTMLButtonElement} */
  const arrow = (word, sign, step) => {
    const ariaLabel = stride === 1 ? `${word} ${noun}` : `${word} ${stride} ${noun}s`;
    return make("button", { className: "quiet", ariaLabel, onclick: () => go(at - (at % stride) + step) }, sign);
  };
  const field = make("input", { type: "number", min: "1", ariaLabel: `Go to ${noun}` });
  field.addEventListener("change", () => field.value && go(field.valueAsNumber - 1));
  const total = make("span");
  byId(id).append(arrow("Previous", "‹", -stride), field, total, arrow("Next", "›", stride));

  return (index, count) => {
    [at, last] = [index, count - 1];
    field.value = String(index + 1);
    field.max = String(count);
    field.style.setProperty("--digits", String(field.max.length));
    total.textContent = `of ${number(count)}`;
  };
}
