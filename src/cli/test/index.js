// dungeon-escape test: builds a source file if need be, runs the program on the test set, and explains its failure.

import { parse, solve } from "dungeon-escape";
import { JUDGES_SIDE } from "../../shared/diagnosis/index.js";
import { chosenTestSet, UsageError } from "../usage.js";
import { build } from "./build.js";
import { describeAccepted, describeCompileError, describeFailure } from "./describe.js";
import { describeEnding } from "./endings.js";
import { examine } from "./examine.js";
import { Program } from "./program.js";
import { firstErrors, tellingWarnings } from "./reports.js";
import { Runner } from "./runner.js";

const MOST_SECONDS = 3600;
const STDERR_IN_JSON = 4096;

/** Rewrites one line of a terminal. @param {string} words */
function progress(words) {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(words.slice(0, (stderr.columns || 80) - 1));
  stderr.clearLine(1);
}

/** @param {string} text */
function timeLimitOf(text) {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new UsageError(`--time-limit must be seconds, above 0 and up to ${MOST_SECONDS}, not "${text}"`);
}

/** The fields of --json that tell of the failing run. @param {import("./examine.js").Examination["failure"]} run */
function fieldsOf(run) {
  return {
    verdict: run?.verdict ?? "accepted",
    input: run?.input ?? null,
    expected: run && solve(run.dungeons),
    got: run?.output ?? null,
    stderr: run?.stderr.slice(-STDERR_IN_JSON) ?? null,
    crash: run?.verdict === "crash" ? describeEnding(run.status) : null,
  };
}

/** @type {import("../usage.js").Command} */
export default {
  flags: ["json", "max-side", "seed", "time-limit"],
  operands: {
    least: 1,
    most: Infinity,
    words: 'a source file, as in "test sol.cpp", or the command that runs your program, as in "test -- ./a.out"',
  },
  async run(flags, ...words) {
    const timeLimit = timeLimitOf(flags["time-limit"] ?? "3");
    const set = chosenTestSet(flags);
    const count = set.reduce((sum, { input }) => sum + parse(input).dungeons.length, 0);
    const emptyResult = { ...fieldsOf(null), faults: [], suspects: [], hints: [], warnings: [], dungeons: count };

    const program = new Program();
    const { command, messages } = build(words, program.folder);
    if (!command) {
      const result = { ...emptyResult, verdict: "compile-error", stderr: firstErrors(messages) };
      console.log(flags.json ? JSON.stringify(result) : describeCompileError(messages, words[0]));
      return 1;
    }

    program.command = command;
    const runner = new Runner(program, timeLimit);
    const examination = await examine(runner, set, progress).finally(() => progress(""));
    const { failure, faults, suspects, hints } = examination;
    const warnings = failure ? tellingWarnings(messages) : [];
    if (flags.json) {
      console.log(JSON.stringify({ ...emptyResult, ...fieldsOf(failure), faults, suspects, hints, warnings }));
    } else if (failure) {
      console.log(describeFailure(failure, examination, { source: words[0], warnings, timeLimit }));
    } else {
      const side = Number(flags["max-side"] ?? JUDGES_SIDE);
      console.log(describeAccepted({ count, side, slowest: runner.slowest, hints }));
    }
    return failure ? 1 : 0;
  },
};
