// dungeon-escape compare INPUT OUTPUT: judges what a program printed.

import { compare, ParseError } from "dungeon-escape";
import { nameOf, read, report } from "./files.js";
import { describeFault, describeSuspect } from "./findings.js";
import { naming, UsageError } from "./usage.js";

const MAX_LISTED = 20;

/**
 * Lists only wrong and missing results, since the faults cover the rest.
 * @param {import("dungeon-escape").Comparison} comparison
 */
function describe({ summary, faults, cases, suspects, advice }) {
  const listed = cases.flatMap(({ expected, shown, verdict }, index) =>
    verdict === "wrong" || verdict === "missing"
      ? `Dungeon ${index + 1}: ${verdict}: expected "${expected}", got ${shown === null ? "nothing" : `"${shown}"`}`
      : [],
  );
  if (listed.length > MAX_LISTED) listed.splice(MAX_LISTED, Infinity, `And ${listed.length - MAX_LISTED} more.`);
  return [...faults.map(describeFault), ...listed, summary, ...suspects.map(describeSuspect), advice ?? []]
    .flat()
    .join("\n");
}

/** @type {import("./usage.js").Command} */
export default {
  flags: ["json"],
  operands: { min: 2, max: 2, words: "2 files" },
  async run({ json }, input, output) {
    if (input === "-" && output === "-") throw new UsageError("only one of INPUT and OUTPUT can be standard input");
    const [text, printed] = [await read(input), await read(output)];
    try {
      const comparison = naming({ text: nameOf(input) }, () => compare(text, printed), Error);
      for (const notice of comparison.notices) report(input, notice);
      console.log(json ? JSON.stringify(comparison) : describe(comparison));
      return comparison.accepted ? 0 : 1;
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      report(input, error);
      return 1;
    }
  },
};
