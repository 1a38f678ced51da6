// Turns the words after `test` into a command to run. A lone source file is built first.

import { spawnSync } from "node:child_process";
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { parse, sep } from "node:path";
import { UsageError } from "../usage.js";
import { languageOf } from "./languages.js";

/**
 * @typedef {object} Build
 * @property {string[] | null} command null after a compile error
 * @property {string} messages all that the compiler printed
 */

const MOST_BUILD_MS = 300_000;

/**
 * @param {string[]} words
 * @param {string} folder a temporary one
 * @returns {Build}
 */
export function build(words, folder) {
  const [source] = words;
  const language = sourceLanguage(source);
  if (!language || words.length > 1) return { command: words, messages: "" };

  for (const tool of language.tools) {
    const place = { tool, source, folder };
    const { error, status, stdout, stderr } = spawnSync(tool, language.build(place), {
      encoding: "utf8",
      timeout: MOST_BUILD_MS,
      maxBuffer: 2 ** 28,
    });
    if (/** @type {NodeJS.ErrnoException | undefined} */ (error)?.code === "ENOENT") continue;
    if (error) throw new Error(`${tool} could not build ${source}: ${error.message}`);
    const messages = (stdout + stderr).replaceAll(folder + sep, "");
    return { command: status === 0 ? language.run(place) : null, messages };
  }
  throw new UsageError(`${source} needs ${language.tools[0]}, which is not on PATH.\n${language.install}`);
}

/** The language of a source file that needs to be built. For anything else, undefined. @param {string} path */
export function sourceLanguage(path) {
  const language = languageOf(path);
  return language && statSync(path, { throwIfNoEntry: false })?.isFile() && !isScript(path) ? language : undefined;
}

/** Whether it is a path, such as ./sol.py, to an executable file that names its own interpreter. @param {string} path */
function isScript(path) {
  try {
    accessSync(path, constants.X_OK);
    return process.platform !== "win32" && parse(path).dir !== "" && readFileSync(path, "latin1").startsWith("#!");
  } catch {
    return false;
  }
}
