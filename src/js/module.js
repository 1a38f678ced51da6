// Starts a part's WebAssembly module on first use, and passes calls on to it.

/** @import { Diagnostic, initSync } from "../../pkg/all/dungeon_escape.js" */
/** @typedef {(...values: Parameters<typeof initSync>) => unknown} Init a module's generated `initSync` */

export class ParseError extends Error {
  /** @override */
  name = "ParseError";

  /** @param {Diagnostic} diagnostic */
  constructor({ code, message, line, column, endLine, endColumn }) {
    super(message);
    Object.assign(this, { code, line, column, endLine, endColumn });
  }
}

/** @type {Set<Init>} */
const started = new Set();

/**
 * @param {Init} init
 * @param {string} base64 the module's bytes
 */
export function start(init, base64) {
  if (started.has(init)) return;
  try {
    init({ module: decode(base64) });
  } catch (cause) {
    const reason = /** @type {Error} */ (cause).message;
    throw new Error(`${reason} (dungeon-escape could not start its WebAssembly module)`, { cause });
  }
  started.add(init);
}

/** @param {string} base64 */
function decode(base64) {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/**
 * A function that starts the module, calls one of its exports, and throws refused input as a `ParseError`.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} call
 * @param {Init} init
 * @param {string} base64
 * @returns {(...values: Arguments) => Result}
 */
export function exported(call, init, base64) {
  return (...values) => {
    start(init, base64);
    try {
      return call(...values);
    } catch (error) {
      const thrown = /** @type {Error & Diagnostic} */ (error);
      throw thrown?.name === "ParseError" ? new ParseError(thrown) : thrown;
    }
  };
}
