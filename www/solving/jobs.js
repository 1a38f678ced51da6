// What the worker can do. This and scene.js are the page's only calls into the package.

import { compare, format, generate, parse, solve } from "dungeon-escape";
import { MAX_BYTES } from "../input/limit.js";
import { toScene } from "./scene.js";

/** @import { Diagnostic, GenerateOptions, Parsed } from "dungeon-escape" */

export { checkup } from "dungeon-escape";

/**
 * One string and two typed arrays cross to the page far quicker than a million objects would.
 * @typedef {object} Report
 * @property {string} text
 * @property {number} count
 * @property {string} answers the judge's output
 * @property {Uint32Array} lineStarts where each answer begins, and then where the last one ends
 * @property {Uint32Array} sides three for each dungeon
 * @property {Diagnostic[]} notices
 * @property {Diagnostic | null} error
 */

const MOST_VERDICTS = 200;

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
  return { report: wantsReport ? answer(text) : null, scene: index < 0 ? null : toScene(dungeons[index], index) };
}

/**
 * @param {string} text
 * @returns {Omit<Report, "text">}
 */
function answer(text) {
  const { dungeons, notices, error } = parsed(text);
  const count = dungeons.length;
  const batch = Math.ceil(count / 50);
  let answers = "";
  for (let done = 0; done < count; done += batch) {
    answers += solve(dungeons.slice(done, done + batch));
    self.postMessage({ progress: done / count });
  }
  const [lineStarts, sides] = [new Uint32Array(count + 1), new Uint32Array(3 * count)];
  dungeons.forEach(({ levels, rows, columns }, index) => {
    lineStarts[index + 1] = answers.indexOf("\n", lineStarts[index]) + 1;
    sides.set([levels, rows, columns], 3 * index);
  });
  return { count, answers, lineStarts, sides, notices, error };
}

/**
 * The input as judges write it; or as it is, if it has a fault.
 * @param {string} text
 */
export function tidy(text) {
  const { dungeons, error } = parsed(text);
  return error ? text : format(dungeons);
}

/**
 * An input of just one of the dungeons.
 * @param {string} text
 * @param {number} index
 */
export function extract(text, index) {
  return format([parsed(text).dungeons[index]]);
}

/**
 * The input with other cells in one dungeon.
 * @param {string} text
 * @param {number} index
 * @param {Uint8Array} cells
 */
export function repaint(text, index, cells) {
  const { dungeons, error } = parsed(text);
  return error ? text : format(dungeons.with(index, { ...dungeons[index], cells: new TextDecoder().decode(cells) }));
}

/**
 * Each dungeon's seed is one more than the last, as on the command line.
 * @param {Required<GenerateOptions>} options
 * @param {number} count
 */
export function generated(options, count) {
  const { levels, rows, columns, seed } = options;
  if (count * (levels * (rows * (columns + 1) + 1) + `${levels} ${rows} ${columns}\n`.length) > MAX_BYTES) {
    throw new RangeError("that would be more than the limit of 64 MiB");
  }
  return format(Array.from({ length: count }, (_, index) => generate({ ...options, seed: (seed + index) >>> 0 })));
}

/**
 * Open halls fill a queue, and a snake is the longest route.
 * @param {number} side
 */
export function fullSize(side) {
  const kinds = /** @type {const} */ (["open", "maze", "trapped", "snake"]);
  return format(kinds.map((kind) => generate({ levels: side, rows: side, columns: side, kind })));
}

/**
 * The verdicts that are not right come first, and a long list is cut short.
 * @param {string} text
 * @param {string} output
 */
export function judge(text, output) {
  const { cases, ...comparison } = compare(text, output);
  const all = cases.map((found, index) => ({ ...found, index }));
  const faulty = all.filter(({ verdict }) => verdict !== "right");
  const listed = [...faulty, ...all.filter(({ verdict }) => verdict === "right")].slice(0, MOST_VERDICTS);
  return { ...comparison, listed, count: all.length, right: all.length - faulty.length };
}
