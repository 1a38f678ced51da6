// Turns any `World` into the `Grid` that the module takes. It is JavaScript to spare a call out of the
// module for each cell.

import { limits, Pathfinder as Module } from "../../pkg/grids/dungeon_escape.js";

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
    // Taken for rock, a "." or a row nested too deep would wall in the world without a word.
    if (typeof cell === "string" || isRow(cell))
      throw Module.wrong_type(`${name}[${column}]`, cell, "a number or a boolean");
    cells[at + column] = cell === 0 || cell === false ? 0 : 1;
  }
}

/** @type {(name: string, found: number, expected: number, why: string) => Error} */
const wrongLength = (name, found, expected, why) =>
  Module.out_of_range(name, `has a length of ${found}, but ${why} ${expected}`);

/**
 * @param {World} world
 * @returns {Grid}
 */
export function gridOf(world) {
  if (Array.isArray(world)) return flattened(world);
  const count = Module.check_size(world);
  const { levels, rows, columns, cells: given } = world;
  if (typeof given === "string" || given instanceof Uint8Array) return { levels, rows, columns, cells: given };
  if (!isRow(given)) throw Module.wrong_type("world.cells", given, "a string, an array or a typed array");
  if (given.length !== count) throw wrongLength("world.cells", given.length, count, "levels, rows and columns make");
  const cells = new Uint8Array(count);
  copy("world.cells", given, cells, 0);
  return { levels, rows, columns, cells };
}

/** @param {Row[] | Row[][]} world */
function flattened(world) {
  const hasLevels = isRow(world[0]?.[0]);
  const nested = /** @type {Row[][]} */ (hasLevels ? world : [world]);
  const levelName = (/** @type {number} */ level) => (hasLevels ? `world[${level}]` : "world");
  const rowAt = (/** @type {number} */ level, /** @type {number} */ row) => {
    if (isRow(nested[level][row])) return nested[level][row];
    throw Module.wrong_type(`${levelName(level)}[${row}]`, nested[level][row], "an array of numbers or booleans");
  };
  if (world.length === 0 || rowAt(0, 0).length < 1) throw Module.out_of_range("world", "has no cells");

  const sides = { levels: nested.length, rows: nested[0].length, columns: rowAt(0, 0).length };
  const { levels, rows, columns } = sides;
  if (levels * rows * columns > limits().cells) {
    throw Module.out_of_range("world", `has more than the limit of ${limits().cells.toLocaleString("en")} cells`);
  }
  const cells = new Uint8Array(levels * rows * columns);
  for (let level = 0; level < levels; level++) {
    const name = levelName(level);
    if (!Array.isArray(nested[level])) throw Module.wrong_type(name, nested[level], "an array of rows");
    if (nested[level].length !== rows) throw wrongLength(name, nested[level].length, rows, "the first level has");
    for (let row = 0; row < rows; row++) {
      const [given, rowName] = [rowAt(level, row), `${name}[${row}]`];
      if (given.length !== columns) throw wrongLength(rowName, given.length, columns, "the first row has");
      copy(rowName, given, cells, (level * rows + row) * columns);
    }
  }
  return { ...sides, cells };
}
