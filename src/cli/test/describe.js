// The result of `test`, as the terminal shows it.

import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { solve, solve_with_path } from "dungeon-escape";
import { isLarge } from "../../shared/diagnosis/evidence.js";
import { describeFault, describeSuspect } from "../findings.js";
import { describeEnding } from "./endings.js";
import { crashExcerpt, firstErrors, placeIn } from "./reports.js";

/** @import { Dungeon } from "dungeon-escape" */
/** @import { Run } from "../../shared/diagnosis/index.js" */
/** @import { Examination } from "./examine.js" */

const MOST_INPUT_LINES = 70;
const MOST_LINES = 12;
const MOST_COMPILER_LINES = 30;
const MOST_CHARACTERS = 200;

/** @type {Record<string, string>} */
const DIRECTIONS = {
  E: "east (next column)",
  W: "west (previous column)",
  S: "south (next row)",
  N: "north (previous row)",
  D: "down (next level)",
  U: "up (previous level)",
};

/** @type {(messages: string, source: string) => string} */
export function describeCompileError(messages, source) {
  const errors = firstErrors(messages);
  const place = placeIn(errors, source);
  return `Compile error${place ? ` at ${place}` : ""}.\n\n${quote("The compiler says", errors, MOST_COMPILER_LINES)}`;
}

/** @param {{ count: number, side: number, slowest: number, hints: string[] }} covered */
export function describeAccepted({ count, side, slowest, hints }) {
  const lines = [
    `Accepted: all ${count.toLocaleString("en")} dungeons are right.`,
    `Their sides (levels, rows and columns) are up to ${side}. If your judge allows more, set --max-side, which goes up to 100.`,
    `The slowest run took ${slowest.toFixed(2)} s. POJ and Baekjoon allow 1 s, for their own input on their own machines.`,
    "Memory was not measured.",
  ];
  return [lines.join("\n"), ...hints].join("\n\n");
}

/**
 * @param {Run} failure
 * @param {Examination} examination
 * @param {{ source: string, warnings: string[], timeLimit: number }} setting
 */
export function describeFailure(failure, examination, { source, warnings, timeLimit }) {
  const { cause, blamesDungeon, faults, hints, suspects } = examination;
  const { verdict, input, dungeons, output, stderr } = failure;
  const parts = [headline(failure, timeLimit)];
  // A program that does not even start has not failed on a dungeon.
  if (cause !== "no-start" && cause !== "slow-start") {
    parts.push(describeInput(input), `${quote("Expected", solve(dungeons))}\n${quote("Printed", output)}`);
  } else if (output.trim()) parts.push(quote("Printed", output));

  if (stderr.trim() && (verdict === "crash" || !output)) {
    const excerpt = crashExcerpt(stderr);
    const place = verdict === "crash" && placeIn(stderr, source);
    parts.push(quote(place ? `The error, at ${place}` : "On stderr", excerpt));
  }
  const dungeon = dungeons[failure.failedIndex];
  if (verdict === "wrong-answer" && blamesDungeon && failure.wrongIndices.length > 0 && !isLarge(dungeon)) {
    parts.push(describeRoute(dungeon, dungeons.length > 1 ? `In dungeon ${failure.failedIndex + 1}` : "Here"));
  }
  if (warnings.length > 0) parts.push(quote("The compiler warns", warnings.join("\n"), MOST_COMPILER_LINES));
  return [...parts, ...faults.map(describeFault), ...hints, ...suspects.map(describeSuspect)].join("\n\n");
}

/** @type {(failure: Run, timeLimit: number) => string} */
function headline({ verdict, status }, timeLimit) {
  if (verdict === "crash") return `Crash: the program ended with ${describeEnding(status)}.`;
  if (verdict === "time-limit") return `Time limit: the program was still running after ${timeLimit} s.`;
  if (verdict === "output-limit") return "Output limit: the program did not stop printing.";
  if (verdict === "wrong-format")
    return "Wrong format: no result was found wrong, but a judge would refuse the output.";
  return "Wrong answer.";
}

/** It is not indented, so that it can be pasted. @param {string} input */
function describeInput(input) {
  if (input.split("\n").length <= MOST_INPUT_LINES) return `Input:\n${input.trimEnd()}`;
  const path = join(mkdtempSync(join(tmpdir(), "dungeon-escape-")), "failing.in");
  writeFileSync(path, input);
  return `Input, which is too long to show: ${path}`;
}

/** @type {(dungeon: Dungeon, where: string) => string} */
function describeRoute(dungeon, where) {
  const [{ moves }] = solve_with_path([dungeon]);
  if (moves === null) return `${where}, no route leads from S to E.`;
  const legs = moves.match(/(.)\1*/g)?.map((leg) => `${leg.length} ${DIRECTIONS[leg[0]]}`);
  return `${where}, a shortest route from S is: ${legs?.join(", ")}.`;
}

/** Invisible characters appear by code point, and a long line loses its middle. @param {string} line */
function visible(line) {
  const half = MOST_CHARACTERS / 2;
  const shown = line.length > MOST_CHARACTERS ? `${line.slice(0, half)}…${line.slice(-half)}` : line;
  return shown.replace(/(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu, (invisible) => {
    return `<U+${invisible.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;
  });
}

/**
 * Of a long text, its beginning and its end.
 * @type {(title: string, text: string, mostLines?: number) => string}
 */
function quote(title, text, mostLines = MOST_LINES) {
  if (/^[\t\n\r ]*$/.test(text)) return `${title}: nothing`;
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const left = lines.length - mostLines;
  if (left > 1) lines.splice(mostLines / 2, left, `(${left.toLocaleString("en")} more lines)`);
  return [`${title}:`, ...lines.map((line) => `    ${visible(line.replaceAll("\t", "    "))}`)].join("\n");
}
