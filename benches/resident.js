// Reports the memory that a pathfinder takes, in a process of its own: node resident.js LEVELS ROWS COLUMNS

import assert from "node:assert/strict";
import { Pathfinder } from "dungeon-escape";
import { bytesHeld, bytesTaken } from "./held.js";

const [levels, rows, columns] = process.argv.slice(2).map(Number);
const cells = new Uint8Array(levels * rows * columns);

// The costliest query: a wall through the middle, so that half of the world is searched from each end.
cells.fill(1, (levels >> 1) * rows * columns, ((levels >> 1) + 1) * rows * columns);
const first = { level: 0, row: 0, column: 0 };
const last = { level: levels - 1, row: rows - 1, column: columns - 1 };

// Starts the module, whose own memory does not count.
new Pathfinder([[0]]).free();
const before = bytesHeld();

const finder = new Pathfinder({ levels, rows, columns, cells });
const began = performance.now();
assert.equal(finder.shortest_path(first, last), null);
const ms = performance.now() - began;

const [peak, held] = [bytesTaken(), bytesHeld()].map((bytes) => (bytes - before) / cells.length);
console.log(JSON.stringify([held, peak, ms]));
