// Finding and making elements. Text only ever goes in as text, never as markup.

import { effect } from "@preact/signals-core";

/**
 * @template {HTMLElement} [Type=HTMLElement]
 * @param {string} id
 * @param {new () => Type} [type]
 * @returns {Type}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`The page has no #${id} of the right kind`);
  return /** @type {Type} */ (element);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @type {(id: string, react: () => void) => void} */
export function onClick(id, react) {
  byId(id).addEventListener("click", () => react());
}

/**
 * Keeps some of an element's properties in step with the signals that `read` reads.
 * @type {(id: string, read: () => Partial<HTMLInputElement>) => void}
 */
export function bind(id, read) {
  const element = /** @type {HTMLElement & Record<string, unknown>} */ (byId(id));
  effect(() => {
    // A screen reader speaks a live region again whenever it is written.
    for (const [name, value] of Object.entries(read())) if (element[name] !== value) element[name] = value;
  });
}

/** Shows a line of text, and hides the element while the text is empty. @type {(id: string, read: () => string) => void} */
export function bindNote(id, read) {
  bind(id, () => ({ textContent: read(), hidden: !read() }));
}

/**
 * Makes a row of buttons, each with a `value`, into a group in which exactly one button is chosen.
 * @type {<Value extends string>(id: string, read: () => Value | null, choose: (value: Value) => void) => void}
 */
export function segmented(id, read, choose) {
  for (const button of byId(id).querySelectorAll("button")) {
    button.addEventListener("click", () => choose(/** @type {never} */ (button.value)));
    effect(() => button.setAttribute("aria-pressed", String(button.value === read())));
  }
}

/** Returns true inside a text field or a dialog, which handle their own keys and pastes. @param {EventTarget | null} target */
export function isField(target) {
  const fields = "textarea, [contenteditable], input[type=number], dialog";
  return target instanceof Element && target.closest(fields) !== null;
}
