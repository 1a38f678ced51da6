// Starting points that each teach one thing.

import { byId, make, onClick } from "../elements.js";
import { runOnce } from "../solving/solver.js";
import { replaceInput } from "../state.js";

/** @import { GenerateOptions } from "dungeon-escape" */

/**
 * Lays out dungeons as judges do.
 * @param {string[][]} dungeons each a list of levels, whose rows are parted by spaces
 */
function written(...dungeons) {
  const write = (/** @type {string[]} */ levels) => {
    const rows = levels[0].split(" ");
    const body = levels.map((level) => `${level.replaceAll(" ", "\n")}\n\n`).join("");
    return `${levels.length} ${rows.length} ${rows[0].length}\n${body}`;
  };
  return `${dungeons.map(write).join("")}0 0 0\n`;
}

export const SAMPLE = written(
  ["S.... .###. .##.. ###.#", "##### ##### ##.## ##...", "##### ##### #.### ####E"],
  ["S## #E# ###"],
);

/** @type {{ name: string, lesson: string, input: string | Required<GenerateOptions> }[]} */
const EXAMPLES = [
  {
    name: "The problem's sample",
    lesson: "Eleven minutes through three levels, and a dungeon with no way out.",
    input: SAMPLE,
  },
  {
    name: "The wave",
    lesson: "With no rock, the cells at one distance form a diamond that grows on every level at once.",
    input: written([
      "........E ......... ......... ......... ......... ......... .........",
      "......... ......... ......... ...S..... ......... ......... .........",
      "......... ......... ......... ......... ......... ......... .........",
    ]),
  },
  {
    name: "Down to get up",
    lesson: "The exit is two cells away, but the way to it leads through the cellar.",
    input: written([
      "..S#E.. .#####. .#...#. .#.#.#.",
      "####### ####### ####### .#.#.#.",
      "....... .#####. .#...#. ...#...",
    ]),
  },
  {
    name: "First is not shortest",
    lesson: "A search that follows one corridor to its end may take the long way round. The wave cannot.",
    input: written(["....S...... .#########. .#.......#. E#.#####.#. .#.#...#.#. ...#.#.#.#. ####.#...#. ####......."]),
  },
  {
    name: "No diagonals",
    lesson: "Cells that touch only at a corner are not neighbours, so this exit is sealed in.",
    input: written(["S...#... ...#.... ..#..... .#......", "...#.... ..#..... .#...E.. #......."]),
  },
  {
    name: "A maze",
    lesson: "The wave tries every branch at the same pace. Turn it in 3D.",
    input: { levels: 5, rows: 13, columns: 13, kind: "maze", seed: 1 },
  },
];

export function mountExamples() {
  const dialog = byId("examples", HTMLDialogElement);
  onClick("examples-open", () => dialog.showModal());
  for (const { name, lesson, input } of EXAMPLES) {
    const load = async () => {
      dialog.close();
      replaceInput(typeof input === "string" ? input : await runOnce("generated", input, 1), `Loaded "${name}".`);
    };
    byId("examples-list").append(make("li", {}, make("button", { onclick: load }, make("b", {}, name), " ", lesson)));
  }
}
