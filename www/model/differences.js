// Finds the places that tell similar texts apart, so that the list of recent inputs can show those places.

/**
 * A character that differs, with a little of its line on each side. The character is "" at the end of the text.
 * @typedef {{ line: number, before: string, character: string, after: string }} Difference
 */

/** An excerpt with this many characters on each side still fits on a phone. */
const MAX_CONTEXT = 14;
/** Whole blocks are compared much faster than single characters. */
const BLOCK = 4096;

/**
 * Finds the first difference between `text` and every other text, and returns these places from top to bottom.
 * Of several places on one line, it keeps only the last.
 * @type {(text: string, others: string[]) => Difference[]}
 */
export function differences(text, others) {
  const offsets = new Set(others.filter((other) => other !== text).map((other) => firstDifference(text, other)));
  const found = [...offsets].sort((a, b) => a - b).map((offset) => describe(text, offset));
  return found.filter(({ line }, index) => line !== found[index + 1]?.line);
}

/** The texts must not be equal. @type {(text: string, other: string) => number} */
function firstDifference(text, other) {
  let offset = 0;
  for (const step of [BLOCK, 1]) {
    while (text.slice(offset, offset + step) === other.slice(offset, offset + step)) offset += step;
  }
  return offset;
}

/** @type {(text: string, offset: number) => Difference} */
function describe(text, offset) {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
  const nearby = text.slice(Math.max(0, offset - MAX_CONTEXT), offset);
  const before = nearby.slice(nearby.lastIndexOf("\n") + 1);
  const [rest] = text.slice(offset, offset + MAX_CONTEXT).split("\n");
  return { line, before, character: text.charAt(offset), after: rest.slice(1) };
}
