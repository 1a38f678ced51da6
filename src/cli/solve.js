// dungeon-escape [FILE]: the judge's output. The dungeons before a fault are still answered.

import { parse, solve, solve_with_path } from "dungeon-escape";
import { nameOf, read, report } from "./files.js";
import { languageOf } from "./test/languages/index.js";
import { naming } from "./usage.js";

/** @type {import("./usage.js").Command} */
export default {
  flags: ["json"],
  operands: { min: 0, max: 1, words: "at most one file" },
  async run({ json }, file = "-") {
    const [text, names] = [await read(file), { text: nameOf(file) }];
    const { dungeons, notices, error } = naming(names, () => parse(text), Error);
    for (const notice of notices) report(file, notice);
    const answer = () => (json ? `${JSON.stringify(solve_with_path(dungeons))}\n` : solve(dungeons));
    process.stdout.write(naming(names, answer, Error));
    if (error) report(file, error);
    if (error && languageOf(file)) console.error(`To test a program, run: dungeon-escape test ${file}`);
    return error ? 1 : 0;
  },
};
