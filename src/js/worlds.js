// Checks any form of `World`, and turns it into the `Grid` that the module takes. This is done in JavaScript,
// because Rust would need a call out of the module for each cell.

import { limits } from "../../pkg/grids/dungeon_escape.js";
import { outOfRange, requireObject, requireWhole, wrongType } from "./arguments.js";

/** @import { Grid, Row, World } from "../../pkg/grids/dungeon_escape.js" */

/**
 * @param {unknown} value
 * @returns {value is Row}
 */
const isRow = (value) => typeof value === "object" && Number.isInteger(/** @type {Row | null} */ (value)?.length);

/** @type {(name: string, row: Row, cells: Uint8Array, at: number) => void} */
function copy(name, row, cells, at) {
  for (let column = 0; column < row.length; column++) {
    const cell = row[column];
    // A "." or a row that is nested too deeply would count as rock, and every path would silently be null.
    if (typeof cell === "string" || isRow(cell)) throw wrongType(`${name}[${column}]`, cell, "a number or a boolean");
    cells[at + column] = cell === 0 || cell === false ? 0 : 1;
  }
}

/** @type {(name: string, found: number, expected: number, why: string) => Error} */
const wrongLength = (name, found, expected, why) =>
  outOfRange(name, `has a length of ${found}, but ${why} ${expected}`);

/** @type {(levels: number, rows: number, columns: number) => number} */
function countCells(levels, rows, columns) {
  const [count, max] = [levels * rows * columns, limits().cells];
  if (count > max) throw outOfRange("world", `has more than the limit of ${max.toLocaleString("en")} cells`);
  return count;
}

/**
 * @param {World} world
 * @returns {Grid}
 */
export function gridOf(world) {
  if (Array.isArray(world)) return flattened(world);
  requireObject("world", world, "levels");
  const { levels, rows, columns, cells } = world;
  for (const [name, side] of Object.entries({ levels, rows, columns })) {
    requireWhole(`world.${name}`, side, 1, limits().cells);
  }
  return { levels, rows, columns, cells: flatCells(cells, countCells(levels, rows, columns)) };
}

/**
 * @param {string | Row} given
 * @param {number} count
 */
function flatCells(given, count) {
  const name = "world.cells";
  if (typeof given !== "string" && !isRow(given)) throw wrongType(name, given, "a string, an array or a typed array");
  if (given.length !== count) throw wrongLength(name, given.length, count, "levels, rows and columns make");
  if (given instanceof Uint8Array) return given;
  if (typeof given === "string") {
    const bad = given.search(/[^#.SE]/);
    if (bad >= 0) throw outOfRange(name, `cannot be used: the cell at index ${bad} is not one of # . S E`);
    return given;
  }
  const cells = new Uint8Array(count);
  copy(name, given, cells, 0);
  return cells;
}

/** @param {Row[] | Row[][]} world */
function flattened(world) {
  const hasLevels = isRow(world[0]?.[0]);
  const nested = /** @type {Row[][]} */ (hasLevels ? world : [world]);
  const levelName = (/** @type {number} */ level) => (hasLevels ? `world[${level}]` : "world");
  const rowAt = (/** @type {number} */ level, /** @type {number} */ row) => {
    if (isRow(nested[level][row])) return nested[level][row];
    throw wrongType(`${levelName(level)}[${row}]`, nested[level][row], "an array of numbers or booleans");
  };
  if (world.length === 0 || rowAt(0, 0).length < 1) throw outOfRange("world", "has no cells");

  const [levels, rows, columns] = [nested.length, nested[0].length, rowAt(0, 0).length];
  const cells = new Uint8Array(countCells(levels, rows, columns));
  for (let level = 0; level < levels; level++) {
    const name = levelName(level);
    if (!Array.isArray(nested[level])) throw wrongType(name, nested[level], "an array of rows");
    if (nested[level].length !== rows) throw wrongLength(name, nested[level].length, rows, "the first level has");
    for (let row = 0; row < rows; row++) {
      const [given, rowName] = [rowAt(level, row), `${name}[${row}]`];
      if (given.length !== columns) throw wrongLength(rowName, given.length, columns, "the first row has");
      copy(rowName, given, cells, (level * rows + row) * columns);
    }
  }
  return { levels, rows, columns, cells };
}
