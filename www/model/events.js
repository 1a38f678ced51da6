// Events that the model sends and panels listen to. Each happens once, so it is a call and not state.

/**
 * Call it to send the event.
 * @template {unknown[]} Values
 * @typedef {((...values: Values) => void) & { listen: (listener: (...values: Values) => void) => void }} ModelEvent
 */

/** @type {<Values extends unknown[]>() => ModelEvent<Values>} */
function event() {
  /** @type {Function[]} */
  const listeners = [];
  const send = (/** @type {unknown[]} */ ...values) => {
    for (const listener of listeners) listener(...values);
  };
  return Object.assign(send, { listen: (/** @type {Function} */ listener) => void listeners.push(listener) });
}

/** Say what just happened. @type {ModelEvent<[message: string]>} */
export const tell = event();

/** Put the editor's cursor at a place, and the focus with it. @type {ModelEvent<[{ line: number, column: number }]>} */
export const goToText = event();

/** Scroll the editor to a dungeon. @type {ModelEvent<[offset: number]>} */
export const revealText = event();

/** @type {ModelEvent<["undo" | "redo"]>} */
export const stepTextHistory = event();

/** Scroll the page to the viewer, where the parts stack. @type {ModelEvent<[]>} */
export const revealViewer = event();

/** Give the viewer the focus, so that Space plays. @type {ModelEvent<[]>} */
export const focusViewer = event();

/** Bring the current level into view; and a cell of it, if one is given. @type {ModelEvent<[cell?: number]>} */
export const revealLevel = event();

/**
 * Bring a cell into view, without moving the focus. If `last` is a cell that is out of view, the user has
 * scrolled away, and nothing moves.
 * @type {ModelEvent<[cell: number, last: number | null]>}
 */
export const followMarker = event();

/** Bring into view the cells that Undo or Redo has just changed. @type {ModelEvent<[cells: number[]]>} */
export const revealChange = event();

/** Load the 3D view if need be, and give it the keys. @type {ModelEvent<[]>} */
export const start3D = event();
