// What the WebAssembly module imports: the few jobs that are quicker or surer on JavaScript's side.
// wasm-bindgen copies this file as it is, so it imports nothing.

/** @import { Diagnostic, Dungeon, Position, Solution } from "./api.js" */

/** @implements {Diagnostic} */
export class ParseError extends Error {
  /** @override */
  name = "ParseError";

  /** @param {Diagnostic} diagnostic */
  constructor({ code, message, line, column, endLine, endColumn }) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    this.endLine = endLine;
    this.endColumn = endColumn;
  }
}

/** @param {Diagnostic} diagnostic */
export function parseError(diagnostic) {
  return new ParseError(diagnostic);
}

/** @type {TextEncoder | undefined} */
let encoder;

/**
 * @param {string} text
 * @param {Uint8Array} bytes
 * @returns {number | undefined} the bytes written, if all of the text fitted
 */
export function encodeInto(text, bytes) {
  encoder ??= new TextEncoder();
  const { read, written } = encoder.encodeInto(text, bytes);
  return read === text.length ? written : undefined;
}

/** @param {string | Uint8Array} text */
export function lengthOf(text) {
  return text.length;
}

/** @param {unknown} value */
function classOf(value) {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/**
 * Unlike `instanceof`, this knows a `Uint8Array` from another frame or a test runner's sandbox.
 * @param {unknown} value
 */
export function isBytes(value) {
  return ArrayBuffer.isView(value) && classOf(value) === "Uint8Array";
}

/**
 * A value as an error message shows it.
 * @param {unknown} value
 */
export function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.length > 20 ? `${value.slice(0, 20)}…` : value);
  if (value == null || typeof value === "number" || typeof value === "boolean") return String(value);
  return `of type ${classOf(value)}`;
}

/**
 * @param {number} level
 * @param {number} row
 * @param {number} column
 * @param {string} moves
 * @returns {Position[]}
 */
export function toPath(level, row, column, moves) {
  const path = new Array(moves.length + 1);
  path[0] = { level, row, column };
  for (let minute = 1; minute < path.length; minute++) {
    const move = moves[minute - 1];
    if (move === "E") column++;
    else if (move === "W") column--;
    else if (move === "S") row++;
    else if (move === "N") row--;
    else level += move === "D" ? 1 : -1;
    path[minute] = { level, row, column };
  }
  return path;
}

/**
 * @param {Dungeon} dungeon
 * @param {string} answer
 * @param {string | undefined} moves
 * @param {number} start the index of S
 * @returns {Solution}
 */
export function toSolution(dungeon, answer, moves, start) {
  if (moves === undefined) return { dungeon, answer, escaped: false, minutes: null, path: null, moves: null };
  const { rows, columns } = dungeon;
  const row = Math.floor(start / columns);
  const path = toPath(Math.floor(row / rows), row % rows, start % columns, moves);
  return { dungeon, answer, escaped: true, minutes: moves.length, path, moves };
}
