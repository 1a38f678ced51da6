// The example inputs. Each teaches one thing.

import { written } from "../dungeon.js";

/** @import { GenerateOptions } from "dungeon-escape" */

/** @param {string[][]} dungeons each a list of levels, whose rows are separated by spaces */
function inputOf(...dungeons) {
  const texts = dungeons.map((levels) => {
    const rows = levels[0].split(" ");
    const size = { levels: levels.length, rows: rows.length, columns: rows[0].length };
    return written(size, levels.join("").replaceAll(" ", ""));
  });
  return [...texts, "0 0 0\n"].join("\n\n");
}

export const SAMPLE = inputOf(
  ["S.... .###. .##.. ###.#", "##### ##### ##.## ##...", "##### ##### #.### ####E"],
  ["S## #E# ###"],
);

/** @type {{ name: string, lesson: string, input: string | Required<GenerateOptions> }[]} */
export const EXAMPLES = [
  {
    name: "The problem's sample",
    lesson: "Eleven minutes through three levels, and a dungeon with no way out.",
    input: SAMPLE,
  },
  {
    name: "The wave",
    lesson: "With no rock, the search spreads like a wave: the cells at one distance form a diamond on every level.",
    input: inputOf([
      "........E ......... ......... ......... ......... ......... .........",
      "......... ......... ......... ...S..... ......... ......... .........",
      "......... ......... ......... ......... ......... ......... .........",
    ]),
  },
  {
    name: "Down to get up",
    lesson: "The exit is two cells away, but the route to it goes through the bottom level.",
    input: inputOf([
      "..S#E.. .#####. .#...#. .#.#.#.",
      "####### ####### ####### .#.#.#.",
      "....... .#####. .#...#. ...#...",
    ]),
  },
  {
    name: "First is not shortest",
    lesson: "Depth-first search may find the long route first. Breadth-first search always finds the shortest.",
    input: inputOf(["....S...... .#########. .#.......#. E#.#####.#. .#.#...#.#. ...#.#.#.#. ####.#...#. ####......."]),
  },
  {
    name: "No diagonals",
    lesson: "Cells that touch only at a corner are not neighbours, so this exit cannot be reached.",
    input: inputOf(["S...#... ...#.... ..#..... .#......", "...#.... ..#..... .#...E.. #......."]),
  },
  {
    name: "A maze",
    lesson: "The search explores every branch at the same speed. Look at it in 3D.",
    input: { levels: 5, rows: 13, columns: 13, kind: "maze", seed: 1 },
  },
];
