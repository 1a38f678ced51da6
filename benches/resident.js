// Reports the WebAssembly memory that a pathfinder takes, in a process of its own: node resident.js LEVELS ROWS COLUMNS

import assert from "node:assert/strict";

/** @type {WebAssembly.Memory} */
let memory;
// The package keeps its instance to itself.
WebAssembly.Instance = class extends WebAssembly.Instance {
  /** @param {ConstructorParameters<typeof WebAssembly.Instance>} values */
  constructor(...values) {
    super(...values);
    memory = /** @type {WebAssembly.Memory} */ (this.exports.memory);
  }
};
const used = () => memory.buffer.byteLength;

const { Pathfinder } = await import("dungeon-escape");
const [levels, rows, columns] = process.argv.slice(2).map(Number);
const cells = new Uint8Array(levels * rows * columns);
const finder = new Pathfinder({ levels, rows, columns, cells });

// The costliest query: a wall through the middle, so that half of the world is searched from each end.
const [first, last] = [
  { level: 0, row: 0, column: 0 },
  { level: levels - 1, row: rows - 1, column: columns - 1 },
];
for (let cell = 0; cell < rows * columns; cell++) {
  finder.set_rock({ level: levels >> 1, row: Math.floor(cell / columns), column: cell % columns }, true);
}
const began = performance.now();
assert.equal(finder.shortest_path(first, last), null);
const [ms, bytes] = [performance.now() - began, used()];

for (let query = 0; query < 1e6; query++) {
  assert.equal(finder.shortest_path(first, [{ ...first, level: query % 9 }])?.length, (query % 9) + 1);
}
console.log(JSON.stringify([bytes / cells.length, ms, used() - bytes]));
