// Many queries on one world: `Pathfinder` beside a tuned A*.

import assert from "node:assert/strict";
import { Pathfinder } from "dungeon-escape";
import { fastest, rounded, table, timed } from "./measure.js";
import { AStar } from "./peers/a-star.js";
import { apart, CORRIDORS, corridorWork, reseed, WORLDS, workOn } from "./worlds.js";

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

/**
 * For each list of queries, the µs that one takes and how that compares with the A*.
 * @param {World} world
 * @param {Query[][]} work
 */
function measure(world, work) {
  const ours = new Pathfinder(world);
  const finders = [ours, new AStar(world)];
  const times = work.map((queries) => {
    for (const query of queries) check(world, finders, query);
    const perQuery = (/** @type {Pathfinder | AStar} */ finder) =>
      (1000 * timed(() => queries.map((query) => answer(finder, query)))) / queries.length;
    return fastest(finders.map((finder) => () => perQuery(finder)));
  });
  ours.free();
  return times.map(compared);
}

export function queries() {
  reseed();
  let kinds = [""];
  const rows = Object.entries(WORLDS).map(([name, make]) => {
    const world = make();
    const work = workOn(world);
    const times = measure(world, Object.values(work));
    const making = fastest([() => timed(() => new Pathfinder(world).free()), () => timed(() => new AStar(world))]);
    kinds = Object.keys(work);
    return [name, ...times, compared(making)];
  });
  table("Many queries on one world", ["World", ...kinds, "Making it, ms"], rows);
}

export function corridors() {
  reseed();
  let kinds = [""];
  const rows = Object.entries(CORRIDORS).map(([name, make]) => {
    const { world, work } = corridorWork(make());
    kinds = Object.keys(work);
    return [name, ...measure(world, Object.values(work))];
  });
  table("Corridors", ["World", ...kinds], rows);
}
