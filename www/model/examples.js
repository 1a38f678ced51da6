// The example inputs. Each example teaches one thing.

import { written } from "../dungeon.js";

/** @param {string[][]} dungeons each dungeon is a list of levels, and white space separates the rows of a level */
function inputOf(...dungeons) {
  const texts = dungeons.map((levels) => {
    const rows = levels[0].split(/\s+/);
    const size = { levels: levels.length, rows: rows.length, columns: rows[0].length };
    return written(size, levels.join("").replace(/\s/g, ""));
  });
  return [...texts, "0 0 0\n"].join("\n\n");
}

export const SAMPLE = inputOf(
  ["S.... .###. .##.. ###.#", "##### ##### ##.## ##...", "##### ##### #.### ####E"],
  ["S## #E# ###"],
);

/** @type {{ name: string, lesson: string, text: string, bookmark?: import("../storage/link.js").Bookmark }[]} */
export const EXAMPLES = [
  {
    name: "The problem's sample",
    lesson: "Eleven minutes through three levels, and a dungeon with no way out.",
    text: SAMPLE,
  },
  {
    name: "The wave",
    lesson: "With no rock, the search spreads like a wave: the cells at one distance form a diamond on every level.",
    text: inputOf([
      "........E ......... ......... ......... ......... ......... .........",
      "......... ......... ......... ...S..... ......... ......... .........",
      "......... ......... ......... ......... ......... ......... .........",
    ]),
  },
  {
    name: "Down to get up",
    lesson: "The exit is two cells away, but the route to it goes through the bottom level.",
    text: inputOf([
      "..S#E.. .#####. .#...#. .#.#.#.",
      "####### ####### ####### .#.#.#.",
      "....... .#####. .#...#. ...#...",
    ]),
  },
  {
    name: "First is not shortest",
    lesson: "Depth-first search may find a long route. Breadth-first finds the shortest.",
    text: inputOf(["....S...... .#########. .#.......#. E#.#####.#. .#.#...#.#. ...#.#.#.#. ####.#...#. ####......."]),
    bookmark: { mode: "cells", search: "depth-first", step: 0 },
  },
  {
    name: "Marked too late",
    lesson: "Late marking marks a cell only when it is taken, so it is added again and again.",
    text: inputOf(["S.... ..... ..... ..... ....E"]),
    bookmark: { mode: "cells", search: "late-marking", step: 0 },
  },
  {
    name: "No diagonals",
    lesson: "Cells that touch only at a corner are not neighbours, so this exit cannot be reached.",
    text: inputOf(["S...#... ...#.... ..#..... .#......", "...#.... ..#..... .#...E.. #......."]),
  },
  {
    name: "A maze",
    lesson: "The search explores every branch at the same speed. Look at it in 3D.",
    text: inputOf([
      `S#...#.#...#. .###.#.#.###. .....#.#..... ######.#####. .......#..... .#####.#.#### ...#...#.....
       ##.#.#######. .#.#.#...#... .#.#.#.#.#.## .#.#...#...#. .#.########## .............`,
      `##.#######.## ############# ############# ############# ############# ############# #############
       ############# ############# ############# ##.#########. ############# ############.`,
      `...#.....#... .#####.#.###. .#.....#...#. .#########.#. .......#.#.#. ######.#.#.#. ...#...#.#...
       .#.#.###.#### .#...#....... .#########.#. .#.#...#...#. .###.###.#.## .....#...#.#.`,
      `############# ############# ##.########## ############# ############# ############# ############.
       ############# ############# ############# ######.###### ############# ######.#####.`,
      `.#........... .#.#########. ...#...#...#. ####.#.#.#.#. ...#.#.#.#... .#.#.#.#.#### .#...#.#...#.
       .#####.###.## ...#.....#... ##.#####.###. ...#...#..... .###.######## .....#E......`,
    ]),
  },
];
