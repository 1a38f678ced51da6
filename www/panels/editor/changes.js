// The undo history keeps each change that the editor is given, so a small change saves memory.

import { difference } from "../../ui/difference.js";

/** @typedef {ReturnType<typeof difference>} Change */

/**
 * A stroke usually keeps the text's length, and then only the characters that differ are changed.
 * @type {(before: string, after: string) => Change[]}
 */
export function changesBetween(before, after) {
  const changes = before.length === after.length ? differingRuns(before, after) : [difference(before, after)];
  // A slice of a string keeps the whole string in memory. A clone of the slice does not.
  return structuredClone(changes);
}

/** @type {(before: string, after: string) => Change[]} */
function differingRuns(before, after) {
  const runs = [];
  for (let at = 0; at < after.length; at++) {
    const from = at;
    while (at < after.length && before.charCodeAt(at) !== after.charCodeAt(at)) at++;
    if (at > from) runs.push({ from, to: at, insert: after.slice(from, at) });
  }
  return runs;
}
