// "‹ 7 of 100 ›": moves through a list that is too long to show at once.

import { effect } from "@preact/signals-core";
import { clamp } from "../clamp.js";
import { byId, make } from "./elements.js";
import { correctNumber } from "./fields.js";
import { number } from "./words.js";

/**
 * @param {string} id
 * @param {string} noun
 * @param {() => { at: number, count: number, stride: number }} read the stride is how far the arrows go
 * @param {(index: number) => void} goTo
 */
export function pager(id, noun, read, goTo) {
  const [previous, next] = ["‹", "›"].map((sign, isNext) => {
    const onclick = () => {
      const { at, count, stride } = read();
      goTo(clamp(at - (at % stride) + (isNext ? stride : -stride), 0, count - 1));
    };
    return make("button", { className: "quiet", onclick }, sign);
  });
  const field = make("input", { type: "number", min: "1", ariaLabel: `Go to ${noun}` });
  const total = make("span");
  field.addEventListener("change", () => {
    goTo(correctNumber(field, read().at + 1) - 1);
    show();
  });
  byId(id).append(previous, field, total, next);

  function show() {
    const { at, count, stride } = read();
    const step = stride === 1 ? noun : `${stride} ${noun}s`;
    previous.ariaLabel = `Previous ${step}`;
    next.ariaLabel = `Next ${step}`;
    total.textContent = `of ${number(count)}`;
    Object.assign(field, { value: at + 1, max: count });
    field.style.setProperty("--digits", String(field.max.length));
  }
  effect(show);
}
