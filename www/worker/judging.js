// The inputs that a user's program is tried on, and the judgement of what it printed.

import { checkup, compare, format, generate, parse } from "dungeon-escape";

const MOST_VERDICTS = 200;

/**
 * The test set as two inputs: the check-up, and all the rest from small to large.
 * @param {number} side the longest
 */
export function rounds(side) {
  const kinds = /** @type {const} */ (["open", "maze", "trapped", "snake"]);
  return [
    { file: "check-up.in", text: checkup() },
    {
      file: "full-test.in",
      text: format(kinds.map((kind) => generate({ levels: side, rows: side, columns: side, kind }))),
    },
  ];
}

/**
 * Lists only the verdicts that are not right. Wrong results come first, and of those the smallest dungeon,
 * since that is the one to trace by hand. After a missing answer the rest are usually missing too, so those
 * stay in order.
 * @param {string} text
 * @param {string} output
 */
export function judge(text, output) {
  const { dungeons, notices, error } = parse(text);
  if (error) throw new Error(`Nothing can be judged while line ${error.line} of the input has an error.`);
  const { accepted, extra, suspects, cases } = compare(text, output);
  const all = cases.map(({ verdict, expected, got }, index) => ({ index, verdict, expected, shown: got }));
  const [wrong, missing, misworded] = ["wrong", "missing", "format"].map((kind) =>
    all.filter(({ verdict }) => verdict === kind),
  );
  wrong.sort((one, other) => dungeons[one.index].cells.length - dungeons[other.index].cells.length);
  const faulty = [...wrong, ...missing, ...misworded];
  const summary = `${accepted ? "Accepted" : "Not accepted"}: ${all.length - faulty.length} of ${all.length} right.`;
  const faults = extra
    .slice(0, 1)
    .map((marked) => ({ message: "Extra lines.", quote: { before: "", marked, after: "" } }));
  const smallest = wrong.at(0) ?? missing.at(0);
  return {
    accepted,
    summary,
    faults,
    suspects,
    advice: "",
    notices,
    smallest: smallest && { ...smallest, test: withTheOneBefore(dungeons, smallest.index) },
    listed: faulty.slice(0, MOST_VERDICTS),
    unlisted: Math.max(0, faulty.length - MOST_VERDICTS),
  };
}

/** What that one leaves behind may be the cause. @type {(dungeons: import("dungeon-escape").Dungeon[], index: number) => { file: string, text: string, dungeon: number }} */
function withTheOneBefore(dungeons, index) {
  const pair = dungeons.slice(Math.max(0, index - 1), index + 1);
  return { file: `failing-${index + 1}.in`, text: format(pair), dungeon: pair.length - 1 };
}
