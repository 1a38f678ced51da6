// dungeon-escape generate: an input of seeded dungeons.

import { generateInput } from "../shared/generate.js";
import { NO_OPERANDS, naming, UsageError, wholeNumber } from "./usage.js";

/** @import { GenerateOptions } from "dungeon-escape" */

const FLAGS = {
  options: "--size",
  "options.levels": "the first side of --size",
  "options.rows": "the second side of --size",
  "options.columns": "the third side of --size",
  "options.kind": "--kind",
  "options.seed": "--seed",
  count: "--count",
};

/** @type {import("./usage.js").Command} */
export default {
  flags: ["size", "kind", "seed", "count"],
  operands: NO_OPERANDS,
  run({ size = "3x9x9", kind = "maze", seed = "0", count = "1" }) {
    if (!/^\d+([x×, ]\d+){2}$/i.test(size)) throw new UsageError(`--size must look like 3x9x9, not "${size}"`);
    const [levels, rows, columns] = size.split(/\D/).map(Number);
    const options = /** @type {Required<GenerateOptions>} */ ({
      levels,
      rows,
      columns,
      kind,
      seed: wholeNumber("--seed", seed),
    });
    process.stdout.write(naming(FLAGS, () => generateInput(options, wholeNumber("--count", count))));
    return 0;
  },
};
