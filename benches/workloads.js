// Seeded inputs, each hard for a different kind of search.

import { format, generate } from "dungeon-escape";

/** @import { Dungeon, GenerateOptions } from "dungeon-escape" */

/** @type {(kind: GenerateOptions["kind"], sides: number[], seed?: number) => Dungeon} */
export const made = (kind, [levels, rows, columns], seed = 1) => generate({ kind, levels, rows, columns, seed });

/** @type {(count: number, sides: number[]) => Dungeon[]} */
const scattered = (count, sides) => Array.from({ length: count }, (_, seed) => made("random", sides, seed));

/**
 * Open floors, joined by one stair each, in alternate corners.
 * @param {number} side
 * @returns {Dungeon}
 */
function floors(side) {
  const area = side * side;
  const layers = [".".repeat(area), ".".padStart(area, "#"), ".".repeat(area), ".".padEnd(area, "#")];
  const cells = Array.from({ length: side }, (_, level) => layers[level === side - 1 ? 0 : level % 4]).join("");
  return { levels: side, rows: side, columns: side, cells: `S${cells.slice(1, -1)}E` };
}

/** Each takes the side of a cube, and makes about that many cells. @type {Record<string, (side: number) => string>} */
export const CUBES = {
  open: (side) => format([made("open", [side, side, side])]),
  caves: (side) => format([made("caves", [side, side, side])]),
  maze: (side) => format([made("maze", [side, side, side])]),
  snake: (side) => format([made("snake", [side, side, side])]),
  floors: (side) => format([floors(side)]),
  trapped: (side) => format([made("trapped", [side, side, side])]),
  "many of 30³": (side) => format(scattered(Math.round((side / 30) ** 3), [30, 30, 30])),
};

/** @type {Record<string, () => string>} */
export const SHAPES = {
  "1×1×1,000,000": () => format([made("open", [1, 1, 1e6])]),
  "1,000,000×1×1": () => format([made("open", [1e6, 1, 1])]),
  "1,000×1,000×1": () => format([made("open", [1000, 1000, 1])]),
  "500×500×4": () => format([made("open", [500, 500, 4])]),
  "250,000×2×2": () => format([made("open", [250_000, 2, 2])]),
  "4 of 20,000×4×4": () => format(Array.from({ length: 4 }, (_, seed) => made("open", [20_000, 4, 4], seed))),
  "10,000 of 1×1×2": () => format(scattered(10_000, [1, 1, 2])),
  "10,000 of 3×4×5": () => format(scattered(10_000, [3, 4, 5])),
};

/** So small that a first call measures only the start-up. @type {(side: number) => string} */
export const SMALL = () => format(scattered(1, [3, 4, 5]));

/** For `compare`. @type {Record<string, () => string>} */
export const JUDGED = {
  "caves, 30³": () => CUBES.caves(30),
  "caves, 100³": () => CUBES.caves(100),
  "maze, 100³": () => CUBES.maze(100),
  "10,000 of 3×4×5": SHAPES["10,000 of 3×4×5"],
  "caves, 256³": () => CUBES.caves(256),
};

const LONGEST = 2 ** 24;
/** @param {number} minutes */
const escaped = (minutes) => `Escaped in ${minutes} minute(s).\n`;
/** @param {number[]} sides */
const empty = ([levels, rows, columns]) =>
  format([{ levels, rows, columns, cells: `${"S".padEnd(levels * rows * columns - 1, ".")}E` }]);

/** At the limits: each input, and its answers or the code of its refusal. @type {Record<string, () => string[]>} */
export const EXTREMES = {
  "256×256×256": () => [empty([256, 256, 256]), escaped(3 * 255)],
  "16,777,216×1×1": () => [empty([LONGEST, 1, 1]), escaped(LONGEST - 1)],
  "1×16,777,216×1": () => [empty([1, LONGEST, 1]), escaped(LONGEST - 1)],
  "1×1×16,777,216": () => [empty([1, 1, LONGEST]), escaped(LONGEST - 1)],
  "256³, nearly all exits": () => [`256 256 256 ${"S".padEnd(LONGEST, "E")}`, escaped(1)],
  "10 MB on one line": () => [empty([215, 215, 215]).replaceAll("\n", " "), escaped(3 * 214)],
  "10 MB of title": () => [`${"Some words, 12 of them.\n".repeat(420_000)}1 1 2\nSE\n0 0 0\n`, escaped(1)],
  "a million of 1×1×2": () => [`${"1 1 2\nSE\n\n".repeat(1e6)}0 0 0\n`, escaped(1).repeat(1e6)],
  "header 99999 99999 99999": () => ["99999 99999 99999\nS.E\n", "too-large"],
  "header 4096 4096 1, three rows": () => ["4096 4096 1\nS\n.\nE\n", "row-count"],
};
