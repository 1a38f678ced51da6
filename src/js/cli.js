#!/usr/bin/env node
// The dungeon-escape command: a thin layer over the package's public API.

import { createReadStream, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { checkup, compare, format, generate, ParseError, parse, solve, solve_with_path } from "dungeon-escape";

/** @import { Diagnostic, GenerateOptions } from "dungeon-escape" */

const HELP = `Shortest paths through 3D dungeons (UVa 532, POJ 2251).

Usage:
  dungeon-escape [FILE] [--json]         print the judge's output
  dungeon-escape generate [OPTIONS]      print a generated input
  dungeon-escape checkup                 print an input that exposes the usual mistakes
  dungeon-escape compare INPUT OUTPUT    judge a program's output, and name its mistake

A file is standard input if it is "-", or if FILE is left out.

Options:
  --json            print the solutions with their paths, or the comparison, as JSON
  -h, --help        print this help
  -v, --version     print the version

Options of generate:
  --size LxRxC      levels, rows and columns (default 3x9x9)
  --kind KIND       random, open, caves, maze, snake or trapped (default maze)
  --seed N          the first dungeon's seed; each next one adds 1 (default 0)
  --count N         the number of dungeons (default 1)

Exit status: 0 on success, 1 for bad input or an output that is not accepted, 2 for bad usage.
`;
const MAX_BYTES = 64 * 1024 * 1024;

const OPTIONS = /** @type {const} */ ({
  json: { type: "boolean" },
  size: { type: "string" },
  kind: { type: "string" },
  seed: { type: "string" },
  count: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
});

/** @typedef {{ json?: boolean, size?: string, kind?: string, seed?: string, count?: string }} Flags */
/**
 * @typedef {object} Command
 * @property {string[]} flags those that it takes
 * @property {number[]} files how many it may take
 * @property {(flags: Flags, ...files: string[]) => Promise<number> | number} run gives the exit status
 */

class UsageError extends Error {}

/** @type {Command} */
const SOLVE = { flags: ["json"], files: [0, 1], run: printAnswers };
/** @type {Map<string | undefined, Command>} */
const COMMANDS = new Map([
  ["generate", { flags: ["size", "kind", "seed", "count"], files: [0], run: printGenerated }],
  ["checkup", { flags: [], files: [0], run: () => print(checkup()) }],
  ["compare", { flags: ["json"], files: [2], run: printComparison }],
]);

/** @param {string} text */
function print(text) {
  process.stdout.write(text);
  return 0;
}

/**
 * @param {string} file
 * @param {Diagnostic} diagnostic
 */
function report(file, { line, column, message }) {
  console.error(`${file === "-" ? "<stdin>" : file}:${line}:${column}: ${message}`);
}

/**
 * Stops just past the limit, so an endless input is refused too.
 * @param {string} file
 */
async function read(file) {
  const chunks = [];
  let length = 0;
  try {
    for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_BYTES) break;
    }
  } catch (cause) {
    const reason = String(cause).replace(/^Error: [A-Z]+: ([^,]+).*/s, "$1");
    throw new Error(`cannot read ${file}: ${reason}`, { cause });
  }
  return Buffer.concat(chunks);
}

/** @param {Flags} flags */
async function printAnswers({ json }, file = "-") {
  if (file === "-" && process.stdin.isTTY) console.error('Type or paste the input, then Ctrl-D. See also "--help".');
  const { dungeons, notices, error } = parse(await read(file));
  for (const notice of notices) report(file, notice);
  print(json ? `${JSON.stringify(solve_with_path(dungeons))}\n` : solve(dungeons));
  if (error) report(file, error);
  return error ? 1 : 0;
}

/**
 * @param {string} flag
 * @param {string} text
 * @param {number} least
 */
function wholeNumber(flag, text, least) {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) < 2 ** 32) return Number(text);
  throw new UsageError(`--${flag} must be a whole number from ${least} to ${2 ** 32 - 1}, not "${text}"`);
}

/** @param {Flags} flags */
function printGenerated({ size = "3x9x9", kind = "maze", seed = "0", count = "1" }) {
  if (!/^\d+([x×, ]\d+){2}$/i.test(size)) throw new UsageError(`--size must look like 3x9x9, not "${size}"`);
  const [levels = 0, rows = 0, columns = 0] = size.split(/\D/).map(Number);
  const [first, length] = [wholeNumber("seed", seed, 0), wholeNumber("count", count, 1)];
  const options = /** @type {GenerateOptions} */ ({ levels, rows, columns, kind });
  try {
    const dungeon = generate({ ...options, seed: first });
    if (length * format([dungeon]).length > MAX_BYTES) throw new RangeError("--count would pass the limit of 64 MiB");
    const rest = Array.from({ length: length - 1 }, (_, index) =>
      generate({ ...options, seed: (first + index + 1) >>> 0 }),
    );
    return print(format([dungeon, ...rest]));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new UsageError(
      error.message
        .replace("options.kind", "--kind")
        .replace(/^options\.?/, "--size ")
        .replace(" :", ":"),
    );
  }
}

/** @param {Flags} flags */
async function printComparison({ json }, input = "-", output = "-") {
  if (input === "-" && output === "-") throw new UsageError("only one of INPUT and OUTPUT can be standard input");
  try {
    const comparison = compare(await read(input), await read(output));
    print(`${json ? JSON.stringify(comparison) : describe(comparison)}\n`);
    return comparison.accepted ? 0 : 1;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    report(input, error);
    return 1;
  }
}

/** @param {import("dungeon-escape").Comparison} comparison */
function describe({ accepted, cases, extra, suspects }) {
  const right = cases.filter(({ verdict }) => verdict === "right").length;
  return [
    ...cases.map(({ expected, got, verdict }, index) => {
      const found = got === null ? "nothing" : JSON.stringify(got);
      return `Dungeon ${index + 1}: ${verdict}${verdict === "right" ? "" : `: expected "${expected}", got ${found}`}`;
    }),
    ...extra.map((line) => `Extra line: ${JSON.stringify(line)}`),
    `${accepted ? "Accepted" : "Not accepted"}: ${right} of ${cases.length} right.`,
    ...suspects.map(({ code, message }) => `Suspect ${code}: ${message}`),
  ].join("\n");
}

function parseCommandLine() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(
      String(error)
        .replace(/^.*?: /, "")
        .replace(/\. To specify.*/s, ""),
    );
  }
}

function main() {
  const { values, positionals } = parseCommandLine();
  if (values.help) return print(HELP);
  if (values.version) {
    return print(`${JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version}\n`);
  }
  const command = COMMANDS.get(positionals[0]) ?? SOLVE;
  const [name, files] = command === SOLVE ? ["solving", positionals] : [positionals[0], positionals.slice(1)];
  const stray = Object.keys(values).find((flag) => !command.flags.includes(flag));
  if (stray) throw new UsageError(`${name} does not take --${stray}`);
  if (!command.files.includes(files.length)) {
    throw new UsageError(`${name} takes ${command.files.join(" or ")} files, not ${files.length}`);
  }
  return command.run(values, ...files);
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(`dungeon-escape: ${error instanceof Error ? error.message : error}`);
  if (error instanceof UsageError) console.error('Try "dungeon-escape --help".');
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

// A reader such as `head` may leave early, which is no fault of ours.
process.stdout.on("error", (error) => error.code === "EPIPE" || giveUp(error));
process.stderr.on("error", () => {});
try {
  process.exitCode = await main();
} catch (error) {
  giveUp(error);
}
