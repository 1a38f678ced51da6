// Things that an action asks of whichever panel can do them. They happen once, so they are calls and not state.

/**
 * @template {unknown[]} Values
 * @typedef {((...values: Values) => void) & { answer: (react: (...values: Values) => void) => void }} Request
 */

/** @type {<Values extends unknown[]>() => Request<Values>} */
function request() {
  /** @type {Function[]} */
  const answers = [];
  const call = (/** @type {unknown[]} */ ...values) => {
    for (const react of answers) react(...values);
  };
  return Object.assign(call, { answer: (/** @type {Function} */ react) => void answers.push(react) });
}

/** Say what just happened. @type {Request<[message: string]>} */
export const tell = request();

/** Put the editor's cursor at a place, and the focus with it. @type {Request<[{ line: number, column: number }]>} */
export const goToText = request();

/** Scroll the editor to a dungeon. @type {Request<[offset: number]>} */
export const revealText = request();

/** @type {Request<["undo" | "redo"]>} */
export const stepTextHistory = request();

/** Scroll the page to the viewer, where the parts stack. @type {Request<[]>} */
export const revealViewer = request();

/** Bring the current level into view; and a cell of it, if one is given. @type {Request<[cell?: number]>} */
export const revealLevel = request();

/**
 * Keep the playback's marker in view, unless its last cell was not.
 * @type {Request<[cell: number, last: number | null]>}
 */
export const followMarker = request();

/** Load the 3D view if need be, and give it the keys. @type {Request<[]>} */
export const start3D = request();
