// dungeon-escape generate: an input of seeded dungeons.

import { format, generate, limits } from "dungeon-escape";
import { NO_OPERANDS, naming, UsageError, wholeNumber } from "./usage.js";

const FLAGS = {
  options: "--size",
  "options.levels": "the first side of --size",
  "options.rows": "the second side of --size",
  "options.columns": "the third side of --size",
  "options.kind": "--kind",
  "options.seed": "--seed",
};

/** @type {import("./usage.js").Command} */
export default {
  flags: ["size", "kind", "seed", "count"],
  operands: NO_OPERANDS,
  run({ size = "3x9x9", kind = "maze", seed = "0", count = "1" }) {
    if (!/^\d+([x×, ]\d+){2}$/i.test(size)) throw new UsageError(`--size must look like 3x9x9, not "${size}"`);
    const [levels, rows, columns] = size.split(/\D/).map(Number);
    const [firstSeed, length] = [wholeNumber("--seed", seed), wholeNumber("--count", count)];
    const options = /** @type {import("dungeon-escape").GenerateOptions} */ ({ levels, rows, columns, kind });
    const first = naming(FLAGS, () => generate({ ...options, seed: firstSeed }));

    const [{ bytes }, ending] = [limits(), format([]).length];
    const most = Math.floor((bytes - ending) / (format([first]).length - ending));
    if (length < 1 || length > most) {
      throw new UsageError(`--count must be from 1 to ${most}, the most of this size in ${bytes >> 20} MiB`);
    }
    const nth = (/** @type {number} */ index) => generate({ ...options, seed: (firstSeed + index) >>> 0 });
    process.stdout.write(format(Array.from({ length }, (_, index) => (index ? nth(index) : first))));
    return 0;
  },
};
