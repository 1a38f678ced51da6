// How the module's bytes are written into the bundle, as printable ASCII.
//
// Base64 smears each byte over its neighbours, which hides repeats from gzip and costs a third more
// after compression. Here a byte is always the same one or two characters, which costs a fiftieth.

const FIRST = 35;
/** Bytes below this, which are most of a module, take one character. */
const SINGLES = 88;
const PAGE_BYTES = 65_536;

/** @param {Uint8Array} bytes */
export function toText(bytes) {
  const digit = (/** @type {number} */ value) => String.fromCharCode(FIRST + value);
  const prefix = (/** @type {number} */ byte) => (byte < SINGLES ? "" : digit(SINGLES + Math.floor(byte / SINGLES)));
  return Array.from(bytes, (byte) => prefix(byte) + digit(byte % SINGLES)).join("");
}

/**
 * @param {string} text
 * @param {number[]} decoder the bytes of decoder.wat
 */
export function toBytes(text, decoder) {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(text.length / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(decoder)), { host: { memory } });
  const decode = /** @type {(end: number, first: number, singles: number) => number} */ (exports.decode);
  const bytes = new Uint8Array(memory.buffer);
  new TextEncoder().encodeInto(text, bytes);
  return bytes.subarray(0, decode(text.length, FIRST, SINGLES));
}
