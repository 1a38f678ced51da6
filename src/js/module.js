// Starts a part's WebAssembly module on first use, and passes calls on to it.

/** @import { Diagnostic, initSync } from "../../pkg/all/dungeon_escape.js" */

/**
 * @typedef {(...values: Parameters<typeof initSync>) => unknown} Init the module's generated `initSync`
 * @typedef {() => Uint8Array<ArrayBuffer>} Bytes gives the module's file with `require`. esbuild embeds the file as
 *   base64, and decodes it when `require` runs. With `import`, it would decode every part at once.
 */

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
 * @param {Bytes} bytes
 */
export function start(init, bytes) {
  if (started.has(init)) return;
  try {
    init({ module: bytes() });
  } catch (cause) {
    const reason = /** @type {Error} */ (cause).message;
    throw new Error(`${reason} (dungeon-escape could not start its WebAssembly module)`, { cause });
  }
  started.add(init);
}

/**
 * A function that starts the module, calls one of its exports, and throws refused input as a `ParseError`.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} call
 * @param {Init} init
 * @param {Bytes} bytes
 * @returns {(...values: Arguments) => Result}
 */
export function exported(call, init, bytes) {
  return (...values) => {
    start(init, bytes);
    try {
      return call(...values);
    } catch (error) {
      const thrown = /** @type {Error & Diagnostic} */ (error);
      throw thrown?.name === "ParseError" ? new ParseError(thrown) : thrown;
    }
  };
}
