// dungeon-escape validate FILE...: holds files to the judges' exact format.

import { validate } from "dungeon-escape";
import { nameOf, read, report } from "./files.js";
import { withMaxSide } from "./usage.js";

/** @type {import("./usage.js").Command} */
export default {
  flags: ["max-side"],
  operands: { least: 1, most: Infinity, words: "at least one file" },
  async run(flags, ...files) {
    let status = 0;
    for (const file of files) {
      const bytes = await read(file).catch(({ message }) => console.error(`dungeon-escape: ${message}`));
      const violation = bytes && withMaxSide(flags, (options) => validate(bytes, options));
      if (violation) report(file, violation);
      if (violation === null) console.log(`${nameOf(file)}: valid`);
      else status = 1;
    }
    return status;
  },
};
