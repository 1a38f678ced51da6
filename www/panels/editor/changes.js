// The undo history keeps each change that the editor is given, so a small change saves memory.

import { difference } from "../../ui/difference.js";

/**
 * A stroke usually keeps the text's length, and then only the characters that differ are changed.
 * The changes are cloned, because a slice of a string keeps the whole string in memory.
 * @type {(before: string, after: string) => ReturnType<typeof difference>[]}
 */
export function changesBetween(before, after) {
  if (before.length !== after.length) return structuredClone([difference(before, after)]);
  const changes = [];
  for (let at = 0; at < after.length; at++) {
    const from = at;
    while (at < after.length && before.charCodeAt(at) !== after.charCodeAt(at)) at++;
    if (at > from) changes.push({ from, to: at, insert: after.slice(from, at) });
  }
  return structuredClone(changes);
}
