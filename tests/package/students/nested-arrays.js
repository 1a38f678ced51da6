// A solver in the textbook style: nested arrays counted from 0, minutes carried in the queue, and the exit known by
// its coordinates when it leaves the queue. It is correct unless its argument names a mistake.

import { readFileSync } from "node:fs";

const makes = (name) => process.argv[2] === name;

const moves = Object.entries({
  up: [-1, 0, 0],
  down: [1, 0, 0],
  north: [0, -1, 0],
  east: [0, 0, 1],
  south: [0, 1, 0],
  west: [0, 0, -1],
})
  .filter(([name]) => !makes(`missing-direction:${name}`))
  .map(([, move]) => move);

if (makes("diagonal-moves")) {
  moves.length = 0;
  for (const l of [-1, 0, 1]) for (const r of [-1, 0, 1]) for (const c of [-1, 0, 1]) moves.push([l, r, c]);
}

const visited = new Set();
let queue = [];
let best = null;

function inside([l, r, c], [levels, rows, columns]) {
  if (makes("wraps-around:negative")) {
    return l >= -levels && l < levels && r >= -rows && r < rows && c >= -columns && c < columns;
  }
  if (l < 0 || r < 0 || c < 0) return false;
  if (makes("out-of-bounds:every-side")) return l <= levels && r <= rows && c <= columns;
  if (makes("out-of-bounds:columns")) return l < levels && r < rows && c <= columns;
  if (makes("rows-columns-swapped")) return l < levels && r < columns && c < rows;
  return l < levels && r < rows && c < columns;
}

function isOpen(grid, [l, r, c]) {
  const letter = grid.at(l)?.at(r)?.at(c);
  return makes("exit-is-rock") ? letter === "." : letter !== "#";
}

function find(grid, letter) {
  for (const [l, level] of grid.entries()) {
    for (const [r, row] of level.entries()) if (row.includes(letter)) return [l, r, row.indexOf(letter)];
  }
  return [];
}

function search(grid, size) {
  const start = makes("fixed-corners:start") ? [0, 0, 0] : find(grid, "S");
  const exit = makes("fixed-corners:exit") ? size.map((side) => side - 1) : find(grid, "E");
  if (!makes("stale-visited")) visited.clear();
  if (!makes("stale-queue")) queue = [];
  if (!makes("stale-answer")) best = null;

  visited.add(start.join());
  queue.push({ cell: start, minutes: makes("counts-cells") ? 1 : 0 });
  while (queue.length > 0) {
    const { cell, minutes } = makes("depth-first") ? queue.pop() : queue.shift();
    // at() counts a negative index from the end, so it names the same cell as the positive one.
    const place = cell.map((index, axis) => (index < 0 ? index + size[axis] : index));
    if (place.join() === exit.join()) {
      best = minutes;
      return;
    }
    for (const move of moves) {
      const next = place.map((index, axis) => index + move[axis]);
      if (!inside(next, size) || !isOpen(grid, next) || visited.has(next.join())) continue;
      visited.add(next.join());
      queue.push({ cell: next, minutes: minutes + 1 });
    }
  }
}

const lines = readFileSync(0, "utf8")
  .split("\n")
  .filter((line) => line.trim() !== "");

while (lines.length > 0) {
  const size = lines.shift().trim().split(/\s+/).map(Number);
  const [levels, rows] = size;
  if (levels === 0) break;
  const grid = Array.from({ length: levels }, () => lines.splice(0, rows).map((row) => [...row]));
  search(grid, size);
  console.log(best === null ? "Trapped!" : `Escaped in ${best} minute(s).`);
  if (makes("stops-early:first") || (makes("stops-early:trapped") && best === null)) break;
}
