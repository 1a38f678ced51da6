// Seeded worlds of the kinds that games search, and the work that is asked of them.

import { distances, shortest_path } from "dungeon-escape";
import { made } from "./workloads.js";

/** @import { Dungeon, Position } from "dungeon-escape" */

/** @typedef {{ levels: number, rows: number, columns: number, cells: Uint8Array }} World */
/** A query. With `wall`, that cell is filled before it and opened after. @typedef {{ from: Position, to: Position, wall?: Position }} Query */

const SEED = 532;
let state = SEED;

/** So that a part has the same queries whether or not another ran before it. */
export function reseed() {
  state = SEED;
}

/** Xorshift. @param {number} end */
function below(end) {
  state ^= state << 13;
  state ^= state >>> 17;
  state ^= state << 5;
  return (state >>> 0) % end;
}

/** @type {<Item>(items: Item[]) => Item} */
const anyOf = (items) => items[below(items.length)];

/** @type {(world: World, cell: number) => Position} */
const positionOf = ({ rows, columns }, cell) => ({
  level: Math.floor(cell / columns / rows),
  row: Math.floor(cell / columns) % rows,
  column: cell % columns,
});

/** @type {(one: Position, other: Position) => number} */
export const apart = (one, other) =>
  Math.abs(one.level - other.level) + Math.abs(one.row - other.row) + Math.abs(one.column - other.column);

/** @type {(dungeon: Dungeon) => World} */
const worldOf = (dungeon) => ({ ...dungeon, cells: Uint8Array.from(dungeon.cells, (cell) => Number(cell === "#")) });

/** @type {(sides: number[], isRock: (cell: number) => boolean) => World} */
const filled = ([levels, rows, columns], isRock) => ({
  ...{ levels, rows, columns },
  cells: Uint8Array.from({ length: levels * rows * columns }, (_, cell) => Number(isRock(cell))),
});

/** Rooms of 31×31 with a little clutter, and a door in most walls. */
function rooms() {
  const doors = Array.from({ length: 2 * 16 * 16 }, () => below(36));
  return filled([1, 512, 512], (cell) => {
    const [row, column] = [cell >> 9, cell % 512];
    if (row % 32 > 0 && column % 32 > 0) return below(100) < 4;
    const [along, side] = row % 32 > 0 ? [row % 32, 0] : [column % 32, 1];
    return Math.abs(along - doors[2 * (16 * (row >> 5) + (column >> 5)) + side]) > 1;
  });
}

/** @type {Record<string, () => World>} */
export const WORLDS = {
  "caves, 64×128×128": () => worldOf(made("caves", [64, 128, 128])),
  "rubble, 100³": () => filled([100, 100, 100], () => below(100) < 30),
  "rooms, 512×512": rooms,
  "maze, 511×511": () => worldOf(made("maze", [1, 511, 511])),
  "empty, 512×512": () => filled([1, 512, 512], () => false),
};

/** Walls in a small pocket near a corner, and gives its middle. @param {World} world */
function seal(world) {
  const middle = { level: 0, row: 9, column: 9 };
  for (let cell = 0; cell < world.cells.length; cell++) {
    const distance = apart(middle, positionOf(world, cell));
    if (distance <= 3) world.cells[cell] = Number(distance === 3);
  }
  return middle;
}

/**
 * Seals a pocket in the world, and gives each kind of work on it.
 * @param {World} world
 */
export function workOn(world) {
  const pocket = seal(world);
  /** @type {Record<string, Query[]>} */
  const work = { short: [], medium: [], long: [], "sealed in": [] };
  while (work["sealed in"].length < 10) {
    const start = below(world.cells.length);
    if (world.cells[start]) continue;
    const from = positionOf(world, start);
    const minutes = distances(world, from);
    if (!minutes.includes(130)) continue;
    /** @type {(min: number, max: number, count: number) => Query[]} */
    const queries = (min, max, count) => {
      const goals = [...minutes.keys()].filter((cell) => minutes[cell] >= min && minutes[cell] <= max);
      return Array.from({ length: count }, () => ({ from, to: positionOf(world, anyOf(goals)) }));
    };
    work.short.push(...queries(4, 20, 200));
    work.medium.push(...queries(40, 80, 30));
    work.long.push(...queries(130, Infinity, 5));
    work["sealed in"].push({ from, to: pocket });
  }
  work["a frame"] = Array.from({ length: 1000 }, (_, at) => {
    const query = anyOf(work[at % 100 === 1 ? "long" : at % 10 === 1 ? "medium" : "short"]);
    const { to: wall } = anyOf(work.short);
    return at % 20 === 0 && apart(wall, query.from) > 0 && apart(wall, query.to) > 0 ? { ...query, wall } : query;
  });
  return work;
}

/** @type {Record<string, () => Dungeon>} */
export const CORRIDORS = {
  "maze, 511×511": () => made("maze", [1, 511, 511]),
  "maze, 99³": () => made("maze", [99, 99, 99]),
  "snake, 511×511": () => made("snake", [1, 511, 511]),
  "snake, 99³": () => made("snake", [99, 99, 99]),
};

/**
 * The way from a dungeon's start to its exit, and stretches of that way as shorter queries.
 * @param {Dungeon} dungeon
 */
export function corridorWork(dungeon) {
  const world = worldOf(dungeon);
  const [from, to] = ["S", "E"].map((letter) => positionOf(world, dungeon.cells.indexOf(letter)));
  const way = shortest_path(world, from, to) ?? [];
  /** @type {(minutes: number, count: number) => Query[]} */
  const stretches = (minutes, count) =>
    Array.from({ length: count }, () => {
      const first = below(way.length - minutes);
      return { from: way[first], to: way[first + minutes] };
    });
  const work = {
    "200 minutes": stretches(200, 200),
    "2,000": stretches(2000, 30),
    "20,000": stretches(20_000, 5),
    // Several times, since a garbage collection can take longer than one query.
    "end to end": Array(4).fill({ from, to }),
  };
  return { world, work };
}
