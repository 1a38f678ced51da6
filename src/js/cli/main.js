#!/usr/bin/env node
// The dungeon-escape command: a thin layer over the package's public API, with a file for each subcommand.

import { parseArgs } from "node:util";
import { version } from "../../../package.json";
import checkup from "./checkup.js";
import compare from "./compare.js";
import generate from "./generate.js";
import solve from "./solve.js";
import { UsageError } from "./usage.js";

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

const OPTIONS = /** @type {const} */ ({
  json: { type: "boolean" },
  size: { type: "string" },
  kind: { type: "string" },
  seed: { type: "string" },
  count: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
});

const COMMANDS = new Map(Object.entries({ generate, checkup, compare }));

function parseCommandLine() {
  const { tokens } = parseArgs({ options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === "option" && !Object.hasOwn(OPTIONS, token.name))
      throw new UsageError(`there is no option ${token.rawName}`);
  }
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(/** @type {Error} */ (error).message);
  }
}

function main() {
  const { values, positionals } = parseCommandLine();
  if (values.help || values.version) {
    process.stdout.write(values.help ? HELP : `${version}\n`);
    return 0;
  }
  const command = COMMANDS.get(positionals[0]) ?? solve;
  const [name, ...operands] = command === solve ? ["solving", ...positionals] : positionals;
  const stray = Object.keys(values).find((given) => !command.flags.some((flag) => flag === given));
  if (stray) throw new UsageError(`${name} does not take --${stray}`);
  const { least, most, words } = command.operands;
  if (operands.length < least || operands.length > most)
    throw new UsageError(`${name} takes ${words}, not ${operands.length}`);
  return command.run(values, ...operands);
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
