// The package's entry. Each function is the WebAssembly export of its name; api.d.ts documents them.

/** @import * as Api from "./api.js" */

import * as wasm from "../../pkg/dungeon_escape.js";
import { ParseError as BoundaryError } from "./boundary.js";
import { start } from "./start.js";

/**
 * @template {unknown[]} Arguments
 * @template Result
 * @param {(...values: Arguments) => Result} call
 * @returns {(...values: Arguments) => Result}
 */
function onceStarted(call) {
  return (...values) => {
    start();
    return call(...values);
  };
}

/** @type {typeof Api.ParseError} */
export const ParseError = BoundaryError;
/** @type {typeof Api.solve} */
export const solve = onceStarted(wasm.solve);
/** @type {typeof Api.solve_with_path} */
export const solve_with_path = onceStarted(wasm.solve_with_path);
/** @type {typeof Api.parse} */
export const parse = onceStarted(wasm.parse);
/** @type {typeof Api.format} */
export const format = onceStarted(wasm.format);
/** @type {typeof Api.shortest_path} */
export const shortest_path = onceStarted(wasm.shortest_path);
/** @type {typeof Api.distances} */
export const distances = onceStarted(wasm.distances);
/** @type {typeof Api.generate} */
export const generate = onceStarted(wasm.generate);
/** @type {typeof Api.checkup} */
export const checkup = onceStarted(wasm.checkup);
/** @type {typeof Api.compare} */
export const compare = onceStarted(wasm.compare);
