// What the worker can do. Only this folder calls the package.

import { format, generate, limits, parse } from "dungeon-escape";
import { toReport } from "./report.js";
import { toSearch } from "./search.js";

/** @import { GenerateOptions, Parsed } from "dungeon-escape" */

export { judge, rounds } from "./judging.js";
export { limits };

/** @type {{ text: string, parsed: Parsed } | undefined} */
let last;

/** @param {string} text */
function parsed(text) {
  if (last?.text !== text) last = { text, parsed: parse(text) };
  return last.parsed;
}

/**
 * @param {string} text
 * @param {number} chosen
 * @param {boolean} wantsReport
 */
export function examine(text, chosen, wantsReport) {
  const { dungeons } = parsed(text);
  const index = Math.min(chosen, dungeons.length - 1);
  const report = wantsReport ? toReport(text, parsed(text), (progress) => self.postMessage({ progress })) : null;
  return { report, search: index < 0 ? null : toSearch(dungeons[index], index) };
}

/** @param {string} text */
export function countDungeons(text) {
  return parsed(text).dungeons.length;
}

/** The input as judges write it; or as it is, if it has an error. @param {string} text */
export function tidy(text) {
  const { dungeons, error } = parsed(text);
  return error ? text : format(dungeons);
}

/** An input of only one of the dungeons. @type {(text: string, index: number) => string} */
export function extract(text, index) {
  return format([parsed(text).dungeons[index]]);
}

/**
 * Each dungeon's seed is one more than the last.
 * @type {(options: Required<GenerateOptions>, count: number) => string}
 */
export function generated(options, count) {
  const dungeon = (/** @type {number} */ index) => generate({ ...options, seed: (options.seed + index) >>> 0 });
  const one = format([dungeon(0)]);
  const none = format([]);
  if (count * (one.length - none.length) + none.length > limits().bytes) throw tooLarge("That input would be");
  return count === 1 ? one : format(Array.from({ length: count }, (_, index) => dungeon(index)));
}

/** As the package reads bytes: UTF-16 if a byte-order mark says so, and otherwise UTF-8. @param {File} file */
export async function readFile(file) {
  if (file.size > limits().bytes) throw tooLarge(`${file.name} was not opened: it is`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. Is it a folder, or has it moved?`);
  });
  const bytes = new Uint8Array(buffer);
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {string} subject */
function tooLarge(subject) {
  return new RangeError(`${subject} larger than the limit of ${limits().bytes / 2 ** 20} MiB.`);
}
