// One run of a student's program: its input, what it printed, and how it ended.

import { compare, format } from "dungeon-escape";
import { codePointOf } from "./terminal.js";

/** @import { Case, Comparison, Dungeon, Fault } from "dungeon-escape" */

export class Run {
  /** @type {Comparison | undefined} */
  #comparison;
  #bytes;

  /**
   * @param {Dungeon[]} dungeons
   * @param {import("./execute.js").Execution} execution
   */
  constructor(dungeons, { output, ending, status = 0, stderr = "", seconds = 0 }) {
    this.#bytes = output;
    this.dungeons = dungeons;
    this.input = format(dungeons);
    this.output = output.toString();
    this.ending = ending;
    this.status = status;
    this.stderr = stderr;
    this.seconds = seconds;
  }

  /** We compare on first use, because the search for suspects is slow, and for many runs only the ending matters. */
  get comparison() {
    this.#comparison ??= compare(this.input, this.#bytes);
    return this.#comparison;
  }

  /** @returns {Fault[]} */
  get faults() {
    const { accepted, faults } = this.comparison;
    return accepted || isUtf16(this.output) ? encodingFaults(this.output) : faults;
  }

  /** @param {string} code */
  hasFault(code) {
    return this.faults.some((fault) => fault.code === code);
  }

  get verdict() {
    if (this.ending !== "exit") return this.ending;
    if (!this.hasEveryResult || this.hasFault("extra-answers")) return "wrong-answer";
    return this.comparison.accepted && this.faults.length === 0 ? "accepted" : "wrong-format";
  }

  /** True if each dungeon has its right result, whatever else was printed and however the program ended. */
  get hasEveryResult() {
    return this.comparison.cases.every(isRight);
  }

  /** True if nothing is wrong, except perhaps the format. */
  get passes() {
    return this.verdict === "accepted" || this.verdict === "wrong-format";
  }

  /** True if we stopped the program, because it ran too long or printed too much. */
  get wasStopped() {
    return this.ending === "time-limit" || this.ending === "output-limit";
  }

  get answers() {
    return answersIn(this.output);
  }

  /** The index of the dungeon that the student should look at. */
  get failedIndex() {
    // A crash loses the buffered answers, but the shrinker has removed every dungeon after the one that crashes.
    const index = this.ending === "exit" ? this.comparison.cases.findIndex((result) => !isRight(result)) : -1;
    return index < 0 ? this.dungeons.length - 1 : index;
  }
}

/** @param {Case} result */
export const isRight = ({ verdict }) => verdict === "right" || verdict === "format";

/** Finds the answers without regard to an input, so that we can tell whether two runs printed the same. */
export const answersIn = (/** @type {string} */ text) => text.match(/escaped in -?\d+|trapped/gi) ?? [];

/** When UTF-16 is read as UTF-8, a zero stands between the letters of "Escaped" and "Trapped". */
const isUtf16 = (/** @type {string} */ output) => output.includes("a\0p");

/**
 * `compare` forgives what an editor or a clipboard adds to a text. A judge does not forgive it in a program's output.
 * @type {(output: string) => Fault[]}
 */
function encodingFaults(output) {
  const character = /[^\t\n\r -~]|\r(?!\n)/u.exec(output)?.[0];
  if (!character) return [];
  const name = { "\r": "has a line that ends in CR alone", "\uFEFF": "has a byte-order mark" }[character];
  const what = isUtf16(output) ? "is UTF-16" : (name ?? `has the character ${codePointOf(character)}`);
  const message = `The output ${what}. A judge accepts only plain ASCII, with LF or CRLF at the end of each line.`;
  return [{ code: "not-ascii", message, quote: null }];
}
