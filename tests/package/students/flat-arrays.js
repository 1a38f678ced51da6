// A solver written for speed: typed arrays allocated once, and a cell as a single index. It is correct unless its
// argument names a mistake.

import { readFileSync } from "node:fs";

const makes = (name) => process.argv[2] === name;

const MAX_CELLS = 32 * 32 * 32;
const [ROCK, OPEN] = Buffer.from("#.");
const cells = Buffer.alloc(MAX_CELLS);
const seen = new Uint8Array(MAX_CELLS);
const Counter = makes("small-counter:signed") ? Int8Array : makes("small-counter:unsigned") ? Uint8Array : Int32Array;
const minutes = new Counter(MAX_CELLS);
// A ring, because the ends keep growing when they are never reset.
const queue = new Int32Array(2 * MAX_CELLS);
let head = 0;
let tail = 0;
let answer = null;

function neighbours(at, levels, rows, columns) {
  const area = rows * columns;
  const level = Math.floor(at / area);
  const row = Math.floor(at / columns) % rows;
  const column = at % columns;
  const [height, width] = makes("rows-columns-swapped") ? [columns, rows] : [rows, columns];
  const anyRow = makes("wraps-around:every-side") || makes("wraps-around:rows");
  const anyColumn = makes("wraps-around:every-side") || makes("wraps-around:columns");
  const north = anyRow || row > 0;
  const south = anyRow || row + 1 < height;
  const west = anyColumn || column > 0;
  const east = anyColumn || column + 1 < width;

  const found = [];
  if (south && !makes("missing-direction:south")) found.push(at + columns);
  if (west && !makes("missing-direction:west")) found.push(at - 1);
  if (!makes("missing-direction:down")) found.push(at + area);
  if (north && !makes("missing-direction:north")) found.push(at - columns);
  if (east && !makes("missing-direction:east")) found.push(at + 1);
  if (level > 0 && !makes("missing-direction:up")) found.push(at - area);
  if (makes("diagonal-moves")) {
    if (north && west) found.push(at - columns - 1);
    if (north && east) found.push(at - columns + 1);
    if (south && west) found.push(at + columns - 1);
    if (south && east) found.push(at + columns + 1);
  }

  let end = levels * area;
  if (makes("out-of-bounds:extra-level")) end += area;
  if (makes("out-of-bounds:array-size")) end = MAX_CELLS;
  return found.filter((next) => next >= 0 && next < end);
}

function search(levels, rows, columns) {
  const start = makes("fixed-corners:start") ? 0 : cells.indexOf("S");
  const exit = makes("fixed-corners:exit") ? levels * rows * columns - 1 : cells.indexOf("E");
  if (!makes("stale-visited")) seen.fill(0);
  if (!makes("stale-queue")) head = tail = 0;
  if (!makes("stale-answer")) answer = null;

  seen[start] = 1;
  minutes[start] = makes("counts-cells") ? 1 : 0;
  queue[tail++ % queue.length] = start;
  while (head < tail) {
    const at = queue[(makes("depth-first") ? --tail : head++) % queue.length];
    if (at === exit) {
      answer = minutes[at];
      return;
    }
    for (const next of neighbours(at, levels, rows, columns)) {
      if (seen[next] || (makes("exit-is-rock") ? cells[next] !== OPEN : cells[next] === ROCK)) continue;
      seen[next] = 1;
      minutes[next] = minutes[at] + 1;
      queue[tail++ % queue.length] = next;
    }
  }
}

const words = readFileSync(0, "utf8").trim().split(/\s+/);
let read = 0;
while (read < words.length) {
  const [levels, rows, columns] = [words[read++], words[read++], words[read++]].map(Number);
  if (levels === 0) break;
  for (let row = 0; row < levels * rows; row++) cells.write(words[read++], row * columns);
  search(levels, rows, columns);
  console.log(answer === null ? "Trapped!" : `Escaped in ${answer} minute(s).`);
  if (makes("stops-early:first") || (makes("stops-early:trapped") && answer === null)) break;
}
