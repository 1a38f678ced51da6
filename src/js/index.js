// The package's entry. Each function is the WebAssembly export of its name, which src/wasm documents.

import * as wasm from "../../pkg/dungeon_escape.js";
import { start } from "./start.js";

export { Pathfinder } from "./pathfinder.js";

export class ParseError extends Error {
  /** @override */
  name = "ParseError";

  /** @param {wasm.Diagnostic} diagnostic */
  constructor({ code, message, line, column, endLine, endColumn }) {
    super(message);
    Object.assign(this, { code, line, column, endLine, endColumn });
  }
}

/**
 * Starts the module on first use, and gives a refusal its class.
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} call
 * @returns {(...values: Arguments) => Result}
 */
function exported(call) {
  return (...values) => {
    start();
    try {
      return call(...values);
    } catch (error) {
      const thrown = /** @type {Error & wasm.Diagnostic} */ (error);
      throw thrown?.name === "ParseError" ? new ParseError(thrown) : thrown;
    }
  };
}

export const solve = exported(wasm.solve);
export const solve_with_path = exported(wasm.solve_with_path);
export const parse = exported(wasm.parse);
export const format = exported(wasm.format);
export const shortest_path = exported(wasm.shortest_path);
export const distances = exported(wasm.distances);
export const generate = exported(wasm.generate);
export const checkup = exported(wasm.checkup);
export const compare = exported(wasm.compare);
export const test_set = exported(wasm.test_set);
export const simplify = exported(wasm.simplify);
export const validate = exported(wasm.validate);
export const limits = exported(wasm.limits);
