// Events that the model sends and panels listen to. An event happens once, so it is a call and not state.

/**
 * Calling the function sends the event.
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

/** Show a message. @type {ModelEvent<[message: string, button?: { label: string, detail: string, run: () => void }]>} */
export const tell = event();

/** The input was edited or replaced. @type {ModelEvent<[]>} */
export const inputChanged = event();

/** Focus the editor, and put its cursor at a place. @type {ModelEvent<[{ line: number, column: number }]>} */
export const goToText = event();

/** Scroll the editor to a dungeon. @type {ModelEvent<[offset: number]>} */
export const revealText = event();

/** Undo or redo one step, as Ctrl+Z and Ctrl+Y do in the editor. @type {ModelEvent<["undo" | "redo"]>} */
export const stepTextHistory = event();

/** On a narrow screen, scroll the page to the viewer. @type {ModelEvent<[]>} */
export const revealViewer = event();

/** Give the viewer the focus, so that Space plays. @type {ModelEvent<[]>} */
export const focusViewer = event();

/** Bring the current level, or one of its cells, into view. @type {ModelEvent<[cell?: number]>} */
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
