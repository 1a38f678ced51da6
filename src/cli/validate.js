// dungeon-escape validate FILE...: checks that files are in the judges' exact format.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { validate } from "dungeon-escape";
import { nameOf, read, report } from "./files.js";
import { withMaxSide } from "./usage.js";

/** A folder stands for the .in files in it and in its subfolders. @param {string} path */
function filesAt(path) {
  if (path === "-" || !statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) => /\.in$/i.test(name));
  if (names.length === 0) throw new Error(`${path} has no .in file`);
  return names.sort().map((name) => join(path, name));
}

/** @type {import("./usage.js").Command} */
export default {
  flags: ["max-side"],
  operands: { min: 1, max: Infinity, words: "at least one file or folder" },
  async run(flags, ...paths) {
    let status = 0;
    for (const file of paths.flatMap(filesAt)) {
      const bytes = await read(file).catch(({ message }) => console.error(`dungeon-escape: ${message}`));
      const violation = bytes && withMaxSide(flags, (options) => validate(bytes, options));
      if (violation) report(file, violation);
      if (violation === null) console.log(`${nameOf(file)}: valid`);
      else status = 1;
    }
    return status;
  },
};
