// Repeats each kind of call to a pathfinder, in a process of its own, and reports how much more memory is then in use.

import { Pathfinder } from "dungeon-escape";
import { bytesHeld } from "./held.js";

// One corridor, which winds through every other row.
const SIDE = 63;
const isOpen = (/** @type {number} */ row, /** @type {number} */ column) =>
  row % 2 === 0 || column === (row % 4 === 1 ? SIDE - 1 : 0);
const world = Array.from({ length: SIDE }, (_, row) => Array.from({ length: SIDE }, (_, at) => !isOpen(row, at)));

const finder = new Pathfinder(world);
const [start, near, far] = [0, 2, SIDE - 1].map((row) => ({ level: 0, row, column: SIDE - 5 }));

/** @type {[string, number, () => unknown][]} */
const CALLS = [
  ["A short query", 1_000_000, () => finder.shortest_path(start, near)],
  ["A query with two goals", 100_000, () => finder.shortest_path(start, [far, near])],
  ["A long corridor", 20_000, () => finder.shortest_path(start, far)],
  ["`distances`", 20_000, () => finder.distances(start)],
  ["`new` and `free()`", 20_000, () => new Pathfinder(world).free()],
];

const rows = CALLS.map(([name, times, call]) => {
  // The first call may keep memory for the later ones.
  call();
  const before = bytesHeld();
  for (let time = 0; time < times; time++) call();
  return [name, times, bytesHeld() - before];
});
console.log(JSON.stringify(rows));
