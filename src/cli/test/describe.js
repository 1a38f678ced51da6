// A grade in its three forms: the full text, the short reason for a folder's table, and the fields of --json.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { solve, solve_with_path } from "dungeon-escape";
import { describeLegs } from "../../shared/moves.js";
import { STATEMENT_SIDE } from "../../shared/sides.js";
import { describeFault, describeSuspect } from "../findings.js";
import { hasShortSides, sizeOf } from "./causes.js";
import { describeEnding } from "./endings.js";
import { crashExcerpt, placeIn } from "./reports.js";
import { makeTemporaryFolder } from "./temporary.js";
import { visible } from "./terminal.js";

/** @import { Dungeon } from "dungeon-escape" */
/** @import { Grade, Settings } from "./grade.js" */
/** @import { Run } from "./run.js" */

const MAX_INPUT_LINES = 70;
const MAX_QUOTED_LINES = 12;
const MAX_COMPILER_LINES = 30;
const MAX_STDERR_IN_JSON = 4096;
const ERROR_LINE = /(\berror(\[\w+\])?:|\w*(Error|Exception):|undefined reference).*/;

const DIRECTIONS = {
  E: "east (next column)",
  W: "west (previous column)",
  S: "south (next row)",
  N: "north (previous row)",
  D: "down (next level)",
  U: "up (previous level)",
};

/**
 * @param {Grade} grade
 * @param {Settings} settings
 */
export function jsonFields({ verdict, failure, errors, faults, suspects, hints, warnings }, { dungeonCount }) {
  return {
    verdict,
    input: failure?.input ?? null,
    expected: failure && solve(failure.dungeons),
    got: failure?.output ?? null,
    stderr: errors ?? failure?.stderr.slice(-MAX_STDERR_IN_JSON) ?? null,
    crash: failure?.verdict === "crash" ? describeEnding(failure.status) : null,
    ...{ faults, suspects, hints, warnings, dungeons: dungeonCount },
  };
}

/** @type {(grade: Grade, settings: Settings) => string} */
export function shortReason({ verdict, failure, errors, cause, faults, source, slowest }, { timeLimit }) {
  const line = placeIn(errors ?? failure?.stderr ?? "", source)?.replace(/.*:(\d+)/, "Line $1: ") ?? "";
  if (errors) return line + (ERROR_LINE.exec(errors)?.[0] ?? errors.split("\n")[0]);
  if (!failure) return `The slowest run took ${slowest.toFixed(2)} s.`;
  if (verdict === "wrong-format") return faults[0]?.message ?? headline(failure, timeLimit);
  if (verdict === "crash") {
    return line + (ERROR_LINE.exec(failure.stderr)?.[0] ?? `It ended with ${describeEnding(failure.status)}.`);
  }
  if (cause) return cause.seen;
  const size = sizeOf(failure.dungeons[failure.failedIndex]);
  if (failure.wasStopped) return `It does not end on a dungeon of ${size} cells.`;
  if (failure.hasEveryResult) return "It prints more answers than there are dungeons.";
  const { expected, shown } = failure.comparison.cases[failure.failedIndex];
  return `On ${size} cells it printed ${shown === null ? "nothing" : `"${shown}"`} in place of "${expected}"`;
}

/** @type {(grade: Grade, settings: Settings) => string} */
export function describeGrade(grade, { dungeonCount, maxSide, timeLimit }) {
  const { failure, errors, source, slowest, warnings, faults, hints, suspects } = grade;
  if (errors) return `Compile error${at(errors, source)}.\n\n${quote("The compiler says", errors, MAX_COMPILER_LINES)}`;
  const accepted = [
    `Accepted: all ${dungeonCount.toLocaleString("en")} dungeons are right.`,
    `Their sides (levels, rows and columns) are up to ${maxSide}. If your judge allows more, set --max-side, which goes up to ${STATEMENT_SIDE}.`,
    `The slowest run took ${slowest.toFixed(2)} s. POJ and Baekjoon allow 1 s, for their own input on their own machines.`,
    "Memory was not measured.",
  ];
  const parts = failure ? [headline(failure, timeLimit), ...describeRun(failure, grade)] : [accepted.join("\n")];
  if (warnings.length > 0) parts.push(quote("The compiler warns", warnings.join("\n"), MAX_COMPILER_LINES));
  return [...parts, ...faults.map(describeFault), ...hints, ...suspects.map(describeSuspect)].join("\n\n");
}

/** @type {(failure: Run, grade: Grade) => string[]} */
function describeRun(failure, { cause, source }) {
  const { verdict, input, dungeons, output, stderr, failedIndex } = failure;
  const parts = [];
  // A program that does not even start has not failed on a dungeon.
  if (cause?.code !== "no-start" && cause?.code !== "slow-start") {
    parts.push(describeInput(input), `${quote("Expected", solve(dungeons))}\n${quote("Printed", output)}`);
  } else if (output.trim()) parts.push(quote("Printed", output));

  if (stderr.trim() && (verdict === "crash" || !output)) {
    const place = verdict === "crash" && at(stderr, source);
    parts.push(quote(place ? `The error,${place}` : "On stderr", crashExcerpt(stderr)));
  }
  const hasWrongResult = verdict === "wrong-answer" && failure.comparison.cases[failedIndex].verdict === "wrong";
  if (hasWrongResult && !cause?.dungeonIsNotTheCause && hasShortSides(dungeons[failedIndex])) {
    parts.push(describeRoute(dungeons[failedIndex], dungeons.length > 1 ? `In dungeon ${failedIndex + 1}` : "Here"));
  }
  return parts;
}

/** @type {(failure: Run, timeLimit: number) => string} */
function headline({ verdict, status }, timeLimit) {
  if (verdict === "crash") return `Crash: the program ended with ${describeEnding(status)}.`;
  if (verdict === "time-limit") return `Time limit: the program was still running after ${timeLimit} s.`;
  if (verdict === "output-limit") return "Output limit: the program did not stop printing.";
  if (verdict === "wrong-answer") return "Wrong answer.";
  return "Wrong format: the results are right, but the text is not what a judge expects.";
}

/** Returns " at sol.py:12", or "" if the report names no line. @type {(report: string, source: string) => string} */
function at(report, source) {
  const place = placeIn(report, source);
  return place ? ` at ${visible(place)}` : "";
}

/** The input is not indented, so that the student can copy it. @param {string} input */
function describeInput(input) {
  if (input.split("\n").length <= MAX_INPUT_LINES) return `Input:\n${input.trimEnd()}`;
  const path = join(makeTemporaryFolder(), "failing.in");
  writeFileSync(path, input);
  return `Input, which is too long to show: ${path}`;
}

/** @type {(dungeon: Dungeon, where: string) => string} */
function describeRoute(dungeon, where) {
  const [{ moves }] = solve_with_path([dungeon]);
  if (moves === null) return `${where}, no route leads from S to E.`;
  return `${where}, a shortest route from S is: ${describeLegs(moves, Infinity, DIRECTIONS).join(", ")}.`;
}

/**
 * Indents a text under a title. Of a long text, we show only the beginning and the end.
 * @type {(title: string, text: string, maxLines?: number) => string}
 */
function quote(title, text, maxLines = MAX_QUOTED_LINES) {
  if (/^[\t\n\r ]*$/.test(text)) return `${title}: nothing`;
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const hiddenCount = lines.length - maxLines;
  if (hiddenCount > 1) lines.splice(maxLines / 2, hiddenCount, `(${hiddenCount.toLocaleString("en")} more lines)`);
  return [`${title}:`, ...lines.map((line) => `    ${visible(line.replaceAll("\t", "    "))}`)].join("\n");
}
