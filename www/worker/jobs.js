// The jobs that need no checker. Only this folder calls the package.

import { format, limits, parse } from "dungeon-escape";
import { toReport } from "./report.js";
import { toSearch } from "./search.js";

/** @import { Parsed } from "dungeon-escape" */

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

/** Returns the input in the judges' exact format. An input with an error is returned unchanged. @param {string} text */
export function tidy(text) {
  const { dungeons, error } = parsed(text);
  return error ? text : format(dungeons);
}

/** Returns an input that holds only one of the dungeons. @type {(text: string, index: number) => string} */
export function extract(text, index) {
  return format([parsed(text).dungeons[index]]);
}

/** Decodes as the package does: UTF-16 if a byte-order mark says so, and otherwise UTF-8. @param {File} file */
export async function readFile(file) {
  if (file.size > limits().bytes) {
    throw new RangeError(
      `${file.name} was not opened: it is larger than the limit of ${limits().bytes / 2 ** 20} MiB.`,
    );
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. Is it a folder, or has it moved?`);
  });
  const bytes = new Uint8Array(buffer);
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
