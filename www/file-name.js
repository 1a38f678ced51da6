/**
 * A short name that differs from text to text, such as "failing-5c09e2b7.in". The code in it is the FNV-1a hash.
 * @param {string} stem
 * @param {string} text
 */
export function fileNameFor(stem, text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${stem}-${(hash >>> 0).toString(16)}.in`;
}
