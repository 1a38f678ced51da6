// Many queries on one world: `Pathfinder` compared a tuned A*.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Pathfinder } from "dungeon-escape";
import { beside, fastest, rounded, table, timed } from "./measure.js";
import { AStar } from "./peers/a-star.js";
import { apart, WORLDS, workOn } from "./worlds.js";

/** @import { Query, World } from "./worlds.js" */

/**
 * @param {Pathfinder | AStar} finder
 * @param {Query} query
 */
function answer(finder, { from, to, wall }) {
  if (wall) finder.set_rock(wall, true);
  const path = finder.shortest_path(from, to);
  if (wall) finder.set_rock(wall, false);
  return path;
}

/**
 * Both must give walks over open cells, of the same length.
 * @param {World} world
 * @param {(Pathfinder | AStar)[]} finders
 * @param {Query} query
 */
function check({ rows, columns, cells }, finders, query) {
  const paths = finders.map((finder) => answer(finder, query));
  assert.equal(paths[0]?.length, paths[1]?.length);
  for (const path of paths.filter((path) => path !== null)) {
    assert.deepEqual([path[0], path.at(-1)], [query.from, query.to]);
    assert(path.every(({ level, row, column }) => !cells[(level * rows + row) * columns + column]));
    assert(path.slice(1).every((position, minute) => apart(position, path[minute]) === 1));
  }
}

/** @type {(times: number[]) => string} */
const compared = ([ours, theirs]) => `${rounded(ours)} (${rounded(theirs / ours)}×)`;

export function queries() {
  let kinds = [""];
  const rows = Object.entries(WORLDS).map(([name, make]) => {
    const world = make();
    const work = workOn(world);
    const finders = [new Pathfinder(world), new AStar(world)];
    const times = Object.values(work).map((queries) => {
      for (const query of queries) check(world, finders, query);
      const perQuery = (/** @type {Pathfinder | AStar} */ finder) =>
        (1000 * timed(() => queries.map((query) => answer(finder, query)))) / queries.length;
      return fastest(finders.map((finder) => () => perQuery(finder)));
    });
    const making = fastest([() => timed(() => new Pathfinder(world).free()), () => timed(() => new AStar(world))]);
    kinds = Object.keys(work);
    return [name, ...times.map(compared), compared(making)];
  });
  table("A query in µs, and how many times as fast as A* that is", ["World", ...kinds, "Making it, ms"], rows);
}

export function memory() {
  const rows = ["256×256×256", "16,777,216×1×1", "4,096×4,096×1", "671,088×5×5"].map((name) => {
    const sides = name.replaceAll(",", "").split("×");
    return [
      name,
      ...JSON.parse(execFileSync(process.execPath, [beside("resident.js"), ...sides], { encoding: "utf8" })),
    ];
  });
  table(
    "A pathfinder at the limit",
    ["World", "Bytes a cell", "No way, ms", "Bytes more after a million queries"],
    rows,
  );
}
