/**
 * The smallest single change that turns one text into another.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const most = Math.min(before.length, after.length);
  let [from, kept] = [0, 0];
  while (from < most && before.charCodeAt(from) === after.charCodeAt(from)) from++;
  while (
    kept < most - from &&
    before.charCodeAt(before.length - 1 - kept) === after.charCodeAt(after.length - 1 - kept)
  )
    kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}
