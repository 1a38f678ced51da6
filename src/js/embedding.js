// How the module's bytes are written into the bundle, as printable ASCII.
//
// Base64 smears each byte over its neighbours, which hides repeats from gzip and costs a third more
// after compression. Here a byte is always the same one or two characters, which costs a fiftieth.

const FIRST = 35;
/** Bytes below this, which are most of a module, take one character. */
const SINGLES = 88;

/** @param {Uint8Array} bytes */
export function toText(bytes) {
  const digit = (/** @type {number} */ value) => String.fromCharCode(FIRST + value);
  const prefix = (/** @type {number} */ byte) => (byte < SINGLES ? "" : digit(SINGLES + Math.floor(byte / SINGLES)));
  return Array.from(bytes, (byte) => prefix(byte) + digit(byte % SINGLES)).join("");
}

/** @param {string} text */
export function toBytes(text) {
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let at = 0, end = bytes.length; at < end; at++) {
    const digit = bytes[at] - FIRST;
    bytes[length++] = digit < SINGLES ? digit : (digit - SINGLES) * SINGLES + bytes[++at] - FIRST;
  }
  return bytes.subarray(0, length);
}
