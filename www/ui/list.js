// A list of buttons that is one tab stop. The arrow keys, Home and End choose within it.

import { effect } from "@preact/signals-core";
import { clamp } from "../clamp.js";
import { make } from "./elements.js";

const PADDING = 4;

/**
 * @param {HTMLElement} list
 * @param {{ value: HTMLElement[] }} rows a signal of the buttons that are shown
 * @param {() => { at: number, count: number, first: number }} read `at` is the chosen item, or -1, and `first` is the item in the first row
 * @param {(at: number) => void} choose
 */
export function choiceList(list, rows, read, choose) {
  /** @type {HTMLElement[]} */
  let listed = [];
  effect(() => {
    const { at, first } = read();
    const hadFocus = list.contains(document.activeElement);
    if (listed !== rows.value) list.replaceChildren(...rows.value.map((button) => make("li", {}, button)));
    listed = rows.value;
    const stop = listed[at - first] ?? listed[0];
    listed.forEach((button, row) => {
      button.setAttribute("aria-current", String(first + row === at));
      button.tabIndex = button === stop ? 0 : -1;
      button.onclick = () => choose(first + row);
    });
    if (!stop) return;
    if (hadFocus) stop.focus({ preventScroll: true });
    // Only the list scrolls: on a phone, scrollIntoView would pull the page away from the editor.
    const bottom = stop.offsetTop + stop.offsetHeight;
    list.scrollTop = clamp(list.scrollTop, bottom + PADDING - list.clientHeight, stop.offsetTop - PADDING);
  });
  list.addEventListener("keydown", (event) => {
    const { at, count } = read();
    const wanted = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: count - 1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    choose(clamp(wanted, 0, count - 1));
  });
}
