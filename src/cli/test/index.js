// dungeon-escape test -- COMMAND...: runs a program on the test set, and shrinks the first input that it fails.

import { test_set } from "dungeon-escape";
import { UsageError, withMaxSide } from "../usage.js";
import { describe } from "./describe.js";
import { examine } from "./examine.js";
import { Judge } from "./judge.js";
import { Program } from "./program.js";

const MOST_SECONDS = 3600;

/** Rewrites one line of a terminal. @param {string} words */
function progress(words) {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(words.slice(0, (stderr.columns || 80) - 1));
  stderr.clearLine(1);
}

/** @type {import("../usage.js").Command} */
export default {
  flags: ["json", "max-side", "time-limit"],
  operands: { least: 1, most: Infinity, words: 'the command that runs your program, as in "test -- ./a.out"' },
  async run(flags, ...words) {
    const { json, "time-limit": seconds = "3" } = flags;
    const limit = Number(seconds);
    if (!(limit > 0 && limit <= MOST_SECONDS))
      throw new UsageError(`--time-limit must be seconds, above 0 and up to ${MOST_SECONDS}, not "${seconds}"`);
    const set = withMaxSide(flags, test_set);
    const finding = await examine(new Judge(new Program(words), limit), set, progress).finally(() => progress(""));
    console.log(json ? JSON.stringify(finding) : describe(finding, limit));
    return finding.verdict === "accepted" ? 0 : 1;
  },
};
