// A finding as the terminal shows it.

import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describeFault, describeSuspect } from "../findings.js";

/** @import { Finding } from "./examine.js" */

const MOST_INPUT_LINES = 70;
const MOST_LINES = 12;
const MOST_CHARACTERS = 160;

/** @type {(finding: Finding, limit: number) => string} */
function headline({ verdict, crash, dungeons }, limit) {
  return {
    accepted: `Accepted: all ${dungeons.toLocaleString("en")} dungeons are right.`,
    "wrong-answer": "Wrong answer.",
    "wrong-format": "Wrong format: no result was found wrong, but a judge would refuse the output.",
    crash: `Crash: the program ended with ${crash}.`,
    "time-limit": `Time limit: the program was still running after ${limit} s.`,
    "output-limit": "Output limit: the program printed without end.",
  }[verdict];
}

/** It is not indented, so that it can be pasted. @param {string} input */
function describeInput(input) {
  if (input.split("\n").length <= MOST_INPUT_LINES) return `Input:\n${input.trimEnd()}`;
  const path = join(mkdtempSync(join(tmpdir(), "dungeon-escape-")), "failing.in");
  writeFileSync(path, input);
  return `Input, which is too long to show: ${path}`;
}

/** Unseen characters appear by code point, and a long line is cut. @param {string} line */
function visible(line) {
  const shown = line
    .slice(0, MOST_CHARACTERS)
    .replace(/(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu, (unseen) => {
      return `<U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}>`;
    });
  return line.length > MOST_CHARACTERS ? `${shown}…` : shown;
}

/**
 * Of a long text, its beginning and its end: a traceback has its cause at one or the other.
 * @type {(title: string, text: string) => string}
 */
function quote(title, text) {
  const lines = text.trimEnd().replaceAll(/^\t/gm, "    ").split(/\r?\n/);
  const left = lines.length - MOST_LINES;
  if (left > 1) lines.splice(MOST_LINES / 2, left, `(${left.toLocaleString("en")} more lines)`);
  return text.trim() ? [`${title}:`, ...lines.map((line) => `    ${visible(line)}`)].join("\n") : `${title}: nothing`;
}

/** @type {(finding: Finding, limit: number) => string} */
export function describe(finding, limit) {
  const { input, expected, got, stderr, crash, faults, hints, suspects } = finding;
  if (input === null) return headline(finding, limit);
  const printed = [quote("Expected", expected ?? ""), quote("Printed", got ?? "")];
  if (stderr?.trim() && (crash || !got)) printed.push(quote("On stderr", stderr));
  const advice = [...faults.map(describeFault), ...hints, ...suspects.map(describeSuspect)];
  return [headline(finding, limit), describeInput(input), printed.join("\n"), ...advice].join("\n\n");
}
