// Runs a JavaScript file as a judge does: on Linux, and without regard to a `package.json` above the file.

import { join, resolve } from "node:path";
import { compileFunction } from "node:vm";

/** @import { Context } from "./index.js" */

const LAUNCHER_NAME = "dungeon-escape-launcher.cjs";

/** This script runs before the student's file. */
export const LAUNCHER = {
  [LAUNCHER_NAME]: String.raw`
const fs = require("node:fs");
const { readFileSync } = fs;

// Solutions for Baekjoon read /dev/stdin, or ./input.txt unless the platform is Linux.
fs.readFileSync = (path, options) => readFileSync(/^\.?\/?dev\/stdin$/.test(path) ? 0 : path, options);
Object.defineProperty(process, "platform", { value: "linux" });

// Load a CommonJS solution and the files that it requires, even below a package.json with "type": "module".
if (require.main === module) {
  require.extensions[".js"] = (loaded, path) => loaded._compile(readFileSync(path, "utf8").replace(/^\uFEFF/, ""), path);
  process.argv.splice(1, 1);
  require("node:module")._load(process.argv[1], null, true);
}`,
};

/** Returns false for an ES module, and for a file with a syntax error. @param {Context} context */
export function isCommonJs({ source, text }) {
  try {
    compileFunction(text, ["exports", "require", "module", "__filename", "__dirname"]);
    return !source.endsWith(".mjs");
  } catch {
    return false;
  }
}

/** @param {Context} context */
export function nodeCommand(context) {
  const { tool, source, folder } = context;
  const launcher = join(folder, LAUNCHER_NAME);
  return isCommonJs(context) ? [tool, launcher, resolve(source)] : [tool, "--require", launcher, source];
}
