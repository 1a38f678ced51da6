// dungeon-escape compare INPUT OUTPUT: judges what a program printed.

import { compare, ParseError } from "dungeon-escape";
import { nameOf, read, report } from "./files.js";
import { naming, UsageError } from "./usage.js";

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

/** @type {import("./usage.js").Command} */
export default {
  flags: ["json"],
  operands: { least: 2, most: 2, words: "2 files" },
  async run({ json }, input, output) {
    if (input === "-" && output === "-") throw new UsageError("only one of INPUT and OUTPUT can be standard input");
    const [text, printed] = [await read(input), await read(output)];
    try {
      const comparison = naming({ text: nameOf(input) }, () => compare(text, printed), Error);
      console.log(json ? JSON.stringify(comparison) : describe(comparison));
      return comparison.accepted ? 0 : 1;
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      report(input, error);
      return 1;
    }
  },
};
