/**
 * Returns the smallest single change that turns one text into another.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const maxLength = Math.min(before.length, after.length);
  let from = 0;
  while (from < maxLength && before[from] === after[from]) from++;
  let suffix = 0;
  while (suffix < maxLength - from && before[before.length - 1 - suffix] === after[after.length - 1 - suffix]) suffix++;
  return { from, to: before.length - suffix, insert: after.slice(from, after.length - suffix) };
}
