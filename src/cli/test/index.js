// dungeon-escape test: grades one program, or every source file in a folder.

import { statSync } from "node:fs";
import { parse } from "dungeon-escape";
import { JUDGES_SIDE } from "../../shared/sides.js";
import { chosenTestSet, UsageError } from "../usage.js";
import { describeGrade, jsonFields } from "./describe.js";
import { stopOnSignals } from "./execute.js";
import { gradeFolder } from "./folder.js";
import { grade } from "./grade.js";
import { printJson, progress } from "./terminal.js";

const MAX_SECONDS = 3600;

/** @param {string} text */
function timeLimitOf(text) {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new UsageError(`--time-limit must be seconds, above 0 and up to ${MAX_SECONDS}, not "${text}"`);
}

/** Returns true if the words after `test` name a folder to grade. @param {string[]} words */
export function namesFolder([path, ...others]) {
  // After "--", a plain name is a command on PATH, even if a folder has the same name.
  if (others.length > 0 || (process.argv.includes("--") && /^\w[^/\\]*$/.test(path))) return false;
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** @type {import("../usage.js").Command} */
export default {
  flags: ["json", "max-side", "seed", "time-limit"],
  operands: {
    min: 1,
    max: Infinity,
    words:
      'a source file, as in "test sol.cpp", a folder, or the command that runs your program, as in "test -- ./a.out"',
  },
  async run(flags, ...words) {
    const timeLimit = timeLimitOf(flags["time-limit"] ?? "3");
    const set = chosenTestSet(flags);
    const dungeonCount = set.reduce((sum, { input }) => sum + parse(input).dungeons.length, 0);
    const settings = { set, dungeonCount, timeLimit, maxSide: Number(flags["max-side"] ?? JUDGES_SIDE) };
    stopOnSignals();
    if (namesFolder(words)) return gradeFolder(words[0], settings, flags.json ?? false);

    const result = await grade(words, settings, progress).finally(() => progress(""));
    if (flags.json) printJson(jsonFields(result, settings));
    else console.log(describeGrade(result, settings));
    return result.verdict === "accepted" ? 0 : 1;
  },
};
