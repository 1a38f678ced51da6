// dungeon-escape testset FOLDER: the test set and its answers, as NAME.in and NAME.out.

import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "dungeon-escape";
import { causeOf } from "./files.js";
import { chosenTestSet } from "./usage.js";

/** @type {import("./usage.js").Command} */
export default {
  flags: ["max-side", "seed"],
  operands: { min: 1, max: 1, words: "one folder" },
  run(flags, folder) {
    const set = chosenTestSet(flags);
    const files = set.flatMap(({ name, input }) => [
      { path: join(folder, `${name}.in`), text: input },
      { path: join(folder, `${name}.out`), text: solve(input) },
    ]);
    try {
      mkdirSync(folder, { recursive: true });
      const taken = files.find(({ path }) => lstatSync(path, { throwIfNoEntry: false }));
      if (taken) throw new Error(`${taken.path} already exists, so nothing was written`);
      for (const { path, text } of files) writeFileSync(path, text, { flag: "wx" });
    } catch (cause) {
      throw new Error(`cannot write to ${folder}: ${causeOf(cause)}`, { cause });
    }
    for (const { name, about } of set) console.log(`${join(folder, name)}.in and .out: ${about}`);
    return 0;
  },
};
