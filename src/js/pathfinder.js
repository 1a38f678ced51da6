// The package's `Pathfinder`, which api.d.ts documents. It checks its arguments, and passes the module only numbers.

import { initSync, Pathfinder as Module } from "../../pkg/grids/dungeon_escape.js";
import { isBelow, requireObject, requireWhole, wrongType } from "./arguments.js";
import { start } from "./module.js";
import { gridOf } from "./worlds.js";

/** @import { Position, World } from "../../pkg/grids/dungeon_escape.js" */

const bytes = () => require("../../pkg/grids/dungeon_escape_bg.wasm");

/** This is more minutes than any path can take. */
const NO_LIMIT = 2 ** 30 - 1;

/** @param {{ max_minutes?: number }} [options] */
function maxMinutes(options) {
  if (options === undefined) return NO_LIMIT;
  requireObject("options", options, "max_minutes");
  const { max_minutes: limit = Infinity } = options;
  if (limit !== Infinity) requireWhole("options.max_minutes", limit, 0, Infinity);
  return Math.min(limit, NO_LIMIT);
}

export class Pathfinder {
  /** @type {Module | null} */
  #module;
  #sides;

  /** @param {World} world */
  constructor(world) {
    start(initSync, bytes);
    const grid = gridOf(world);
    this.#module = new Module(grid);
    this.#sides = { levels: grid.levels, rows: grid.rows, columns: grid.columns };
  }

  /**
   * @param {Position} from
   * @param {Position | Position[]} to
   * @param {{ max_minutes?: number }} [options]
   */
  shortest_path(from, to, options) {
    const first = this.#cell(from, "from");
    const goals = Array.isArray(to) ? this.#cells(to, "to") : this.#cell(to, "to");
    const limit = maxMinutes(options);
    return typeof goals === "number"
      ? this.#unlessFreed().path_to_one(first, goals, limit)
      : this.#unlessFreed().path_to_nearest(first, goals, limit);
  }

  /**
   * @param {Position | Position[]} from
   * @param {{ max_minutes?: number }} [options]
   */
  distances(from, options) {
    const starts = Array.isArray(from) ? this.#cells(from, "from") : Uint32Array.of(this.#cell(from, "from"));
    const limit = maxMinutes(options);
    return this.#unlessFreed().distances(starts, limit);
  }

  /** @param {Position} position */
  is_rock(position) {
    const cell = this.#cell(position, "position");
    return this.#unlessFreed().is_rock(cell);
  }

  /**
   * @param {Position} position
   * @param {boolean} isRock
   */
  set_rock(position, isRock) {
    const cell = this.#cell(position, "position");
    if (typeof isRock !== "boolean") throw wrongType("isRock", isRock, "true or false");
    this.#unlessFreed().set_rock(cell, isRock);
  }

  free() {
    this.#module?.free();
    this.#module = null;
  }

  // If a host lacks `Symbol.dispose`, compilers translate `using` to this registered symbol.
  [Symbol.dispose ?? Symbol.for("Symbol.dispose")]() {
    this.free();
  }

  // Vue puts a Proxy around every object that has no tag of its own, and a Proxy cannot reach private fields.
  get [Symbol.toStringTag]() {
    return "Pathfinder";
  }

  #unlessFreed() {
    if (!this.#module) throw new Error("This Pathfinder cannot be used after free(). Make a new one.");
    return this.#module;
  }

  /**
   * The index of a position's cell.
   * @param {Position} position
   * @param {string} name
   * @param {number} [item] its place in an array
   */
  #cell(position, name, item) {
    const { levels, rows, columns } = this.#sides;
    const { level, row, column } = position ?? {};
    // The name is built only for a bad position, because building a string takes longer than a short query.
    if (!(isBelow(level, levels) && isBelow(row, rows) && isBelow(column, columns))) {
      const argument = item === undefined ? name : `${name}[${item}]`;
      requireObject(argument, position, "level");
      requireWhole(`${argument}.level`, level, 0, levels - 1);
      requireWhole(`${argument}.row`, row, 0, rows - 1);
      requireWhole(`${argument}.column`, column, 0, columns - 1);
    }
    return (level * rows + row) * columns + column;
  }

  /**
   * @param {Position[]} positions
   * @param {string} name
   */
  #cells(positions, name) {
    return new Uint32Array(Array.from(positions, (position, item) => this.#cell(position, name, item)));
  }
}
