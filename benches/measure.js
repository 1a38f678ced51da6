// Ways to time a solver. Each checks the answers, since a fast wrong one is worth nothing.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROUNDS = 5;

export const SCRATCH = mkdtempSync(join(tmpdir(), "dungeon-escape-bench-"));
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

/** @param {string} path */
export const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * @param {string} found
 * @param {string} expected
 */
export function check(found, expected) {
  if (found !== expected) throw new Error(`Wrong answer: ${found.slice(0, 80)}, not ${expected.slice(0, 80)}`);
}

/** In ms. @param {() => unknown} work */
export function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/**
 * The best of five calls, in ms.
 * @param {() => string} work
 * @param {string} expected
 */
export function best(work, expected) {
  const times = Array.from({ length: 5 }, () => {
    let found = "";
    const ms = timed(() => (found = work()));
    check(found, expected);
    return ms;
  });
  return Math.min(...times);
}

/**
 * Rounds alternate between the contenders, so that a busy moment does not fall on one alone.
 * @param {(() => number)[]} contenders each gives its time
 */
export function fastest(contenders) {
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map((time) => time()));
  return contenders.map((_, at) => Math.min(...rounds.map((round) => round[at])));
}

/**
 * One call in a new process, import included.
 * @param {string} module
 * @param {string} text
 * @param {string} expected
 * @returns {{ ms: number, megabytes: number }}
 */
export function fresh(module, text, expected, name = "solve") {
  const file = join(SCRATCH, "input");
  writeFileSync(file, text);
  const { stdout, stderr } = spawnSync(process.execPath, [beside("fresh.js"), module, name, file], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (!stdout) throw new Error(`${module} crashed: ${stderr}`);
  const { found, ...cost } = JSON.parse(stdout);
  check(found, expected);
  return cost;
}

/** @param {number[]} values */
export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** @param {number} value */
export const rounded = (value) => Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString("en");

/**
 * Prints a Markdown table.
 * @param {string} title
 * @param {string[]} heads
 * @param {(string | number)[][]} rows
 */
export function table(title, heads, rows) {
  const line = (/** @type {(string | number)[]} */ cells) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`;
  console.log(
    ["", `## ${title}`, "", line(heads), line(heads.map((_, at) => (at ? "--:" : "---"))), ...rows.map(line)].join(
      "\n",
    ),
  );
}
