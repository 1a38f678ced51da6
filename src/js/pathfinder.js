// The package's `Pathfinder`, which api.d.ts documents. It turns positions into numbers; src/wasm/pathfinder.rs says why.

import { initSync, Pathfinder as Module } from "../../pkg/grids/dungeon_escape.js";
import { start } from "./module.js";
import { gridOf } from "./worlds.js";

/** @import { Position, World } from "../../pkg/grids/dungeon_escape.js" */

const bytes = () => require("../../pkg/grids/dungeon_escape_bg.wasm");

/** More minutes than any way takes. */
const NO_LIMIT = 2 ** 30 - 1;

/** @type {(value: number, end: number) => boolean} */
const isBelow = (value, end) => Number.isInteger(value) && value >= 0 && value < end;

/** @param {{ max_minutes?: number }} options */
function maxMinutes(options) {
  const most = options?.max_minutes ?? -1;
  return Math.min(isBelow(most, Infinity) ? most : (Module.check_options(options) ?? NO_LIMIT), NO_LIMIT);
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
    const goals = Array.isArray(to) ? Array.from(to, (goal, at) => this.#cell(goal, "to", at)) : this.#cell(to, "to");
    const most = options === undefined ? NO_LIMIT : maxMinutes(options);
    return Array.isArray(goals)
      ? this.#unlessFreed().path_to_nearest(first, new Uint32Array(goals), most)
      : this.#unlessFreed().path_to_one(first, goals, most);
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
    if (typeof isRock !== "boolean") throw Module.wrong_type("isRock", isRock, "true or false");
    this.#unlessFreed().set_rock(cell, isRock);
  }

  free() {
    this.#module?.free();
    this.#module = null;
  }

  // Where a host lacks the symbol, compilers look `using` up under this one.
  [Symbol.dispose ?? Symbol.for("Symbol.dispose")]() {
    this.free();
  }

  #unlessFreed() {
    if (!this.#module) throw new Error("This Pathfinder cannot be used after free(). Make a new one.");
    return this.#module;
  }

  /**
   * @param {Position} position
   * @param {string} name
   * @param {number} [item] its place in an array
   */
  #cell(position, name, item) {
    const { levels, rows, columns } = this.#sides;
    const { level, row, column } = position ?? {};
    return isBelow(level, levels) && isBelow(row, rows) && isBelow(column, columns)
      ? (level * rows + row) * columns + column
      : Module.check_position(item === undefined ? name : `${name}[${item}]`, position, this.#sides);
  }
}
