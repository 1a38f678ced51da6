// Decides whether a paste is inserted at the cursor, or replaces the whole text.

import { holdsDungeon, holdsWholeInput } from "../../dungeon-pattern.js";
import { SAMPLE } from "../../model/examples.js";

/** Matches the rest of an input when no dungeon, and no part of a dungeon, is left. */
const END_OF_INPUT = /^\s*(0\s+0\s+0|$)/;

/** @type {(pasted: string, oldText: string, selection: { from: number, to: number }) => boolean} */
export function replacesWholeText(pasted, oldText, { from, to }) {
  if (!holdsDungeon(pasted)) return false;
  // A user who pastes a first dungeon does not want it mixed with the sample.
  if (oldText === SAMPLE) return true;
  // A dungeon after `0 0 0` would get no answer.
  if (holdsWholeInput(oldText.slice(0, from))) return true;
  // The pasted `0 0 0` would cut off the dungeons after the cursor, or cut a dungeon in two.
  return holdsWholeInput(pasted) && !END_OF_INPUT.test(oldText.slice(to));
}
