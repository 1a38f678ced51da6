// Runs the parts of the benchmark that are named, or all of them. docs/speed.md has each table under its title.

import { cpus } from "node:os";
import { fail } from "../scripts/commands.js";
import { memory } from "./memory.js";
import { page } from "./page.js";
import { corridors, queries } from "./queries.js";
import { sizes } from "./sizes.js";
import { first, growth, judging, limits, speed } from "./solver.js";

const PARTS = new Map(
  Object.entries({ speed, queries, corridors, memory, sizes, first, growth, compare: judging, limits, page }),
);
const names = process.argv.length > 2 ? process.argv.slice(2) : [...PARTS.keys()];
const parts = names.map((name) => PARTS.get(name) ?? fail(`The parts are: ${[...PARTS.keys()].join(", ")}`));

console.log(`\n${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const part of parts) await part();
