#!/usr/bin/env node
// The dungeon-escape command: reads the command line, and hands it to one of the subcommands.

import { statSync } from "node:fs";
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { JUDGES_SIDE } from "../shared/sides.js";
import checkup from "./checkup.js";
import compare from "./compare.js";
import generate from "./generate.js";
import solve from "./solve.js";
import { sourceLanguage } from "./test/build.js";
import test, { namesFolder } from "./test/index.js";
import testset from "./testset.js";
import { UsageError } from "./usage.js";
import validate from "./validate.js";

const HELP = `Shortest paths through 3D dungeons (UVa 532, POJ 2251).

Usage:
  dungeon-escape [FILE]                  solve the dungeons, and print the answers
  dungeon-escape test SOURCE             build and run your program, and find a small input on which it fails
  dungeon-escape test -- COMMAND...      the same, for a program that you start with this command
  dungeon-escape test FOLDER             test every source file in a folder, and print a line for each
  dungeon-escape generate                print a generated input
  dungeon-escape checkup                 print the check-up: small dungeons that show the usual mistakes
  dungeon-escape compare INPUT OUTPUT    check what a program printed for an input
  dungeon-escape testset FOLDER          write the inputs that test uses, with their answers
  dungeon-escape validate PATH...        check that files, or a folder's .in files, are in the judges' exact format

SOURCE is a file in C, C++, Java, Python, JavaScript or Rust, such as sol.cpp.
COMMAND is, for example, ./a.out or ruby sol.rb.
For standard input, give "-" as a file, or leave FILE out.

Options:
  --json            print the solutions, the comparison or the test's result as JSON
  --time-limit S    for test: the seconds that one run may take (default 3)
  --max-side N      for test, testset and validate: the longest side of a dungeon (default ${JUDGES_SIDE})
  --seed N          for test and testset: use other random dungeons, chosen by this number
  -h, --help        print this help
  -v, --version     print the version

Options of generate:
  --size LxRxC      levels, rows and columns (default 3x9x9)
  --kind KIND       random, open, caves, maze, snake or trapped (default maze)
  --seed N          the first dungeon's seed; each next one adds 1 (default 0)
  --count N         the number of dungeons (default 1)

Exit status: 0 on success, 1 for bad input or a failure, 2 for bad usage.
`;

const OPTIONS = /** @type {const} */ ({
  json: { type: "boolean" },
  size: { type: "string" },
  kind: { type: "string" },
  seed: { type: "string" },
  count: { type: "string" },
  "max-side": { type: "string" },
  "time-limit": { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
});

const COMMANDS = new Map(Object.entries({ generate, checkup, compare, test, testset, validate }));
/** These subcommands need an operand, so their name alone can mean a file to solve. */
const FILE_NAMES_TOO = ["test", "testset", "validate"];

function parseCommandLine() {
  const args = process.argv.slice(2);
  const scan = () => parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens;
  // PowerShell removes the "--" before a command. We put it back, because the options after a command are not ours.
  const [first, second, ...others] = scan().filter(({ kind }) => kind !== "option");
  if (second?.kind === "positional" && args[first.index] === "test") {
    const isCommand =
      !sourceLanguage(second.value) && !namesFolder([second, ...others].map(({ index }) => args[index]));
    if (isCommand) args.splice(second.index, 0, "--");
  }
  for (const token of scan()) {
    if (token.kind === "option" && !Object.hasOwn(OPTIONS, token.name))
      throw new UsageError(`there is no option ${token.rawName}`);
  }
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(/** @type {Error} */ (error).message);
  }
}

/** @param {string[]} positionals */
function commandFor([name, ...operands]) {
  const mayBeFile = operands.length === 0 && FILE_NAMES_TOO.includes(name);
  const found = mayBeFile ? statSync(name, { throwIfNoEntry: false }) : undefined;
  return found && !found.isDirectory() ? solve : (COMMANDS.get(name) ?? solve);
}

function main() {
  const { values, positionals } = parseCommandLine();
  if (values.help || values.version) {
    process.stdout.write(values.help ? HELP : `${version}\n`);
    return 0;
  }
  const command = commandFor(positionals);
  const [name, ...operands] = command === solve ? ["solving", ...positionals] : positionals;
  const stray = Object.keys(values).find((given) => !command.flags.some((flag) => flag === given));
  if (stray) throw new UsageError(`${name} does not take --${stray}`);
  const { min, max, words } = command.operands;
  if (operands.length < min || operands.length > max)
    throw new UsageError(`${name} takes ${words}${operands.length ? `, not ${operands.length}` : ""}`);
  return command.run(values, ...operands);
}

/** @param {unknown} error */
function giveUp(error) {
  console.error(`dungeon-escape: ${error instanceof Error ? error.message : error}`);
  if (error instanceof UsageError) console.error('Try "dungeon-escape --help".');
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

// A reader such as `head` may leave early, which is not an error.
process.stdout.on("error", (error) => error.code === "EPIPE" || giveUp(error));
process.stderr.on("error", () => {});
try {
  process.exitCode = await main();
} catch (error) {
  giveUp(error);
}
