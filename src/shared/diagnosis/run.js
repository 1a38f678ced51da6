// One run of a student's program: its input, what it printed and how it ended.

import { compare, format, solve } from "dungeon-escape";

/** @import { Case, Comparison, Dungeon, Fault } from "dungeon-escape" */

/**
 * "exit" is with status 0. The page gets only an output, so there the ending is "unknown".
 * @typedef {"exit" | "crash" | "time-limit" | "output-limit" | "unknown"} Ending
 * @typedef {"accepted" | "wrong-answer" | "wrong-format" | "crash" | "time-limit" | "output-limit"} Verdict
 */

/** A program's output buffer holds at least this many characters. */
const SMALLEST_BUFFER = 512;

export class Run {
  /** @type {Comparison | undefined} */
  #comparison;
  #printed;

  /**
   * @param {Dungeon[]} dungeons
   * @param {string | Uint8Array} printed a text that the user pasted, or the program's exact bytes
   * @param {{ ending?: Ending, status?: number | string, stderr?: string, seconds?: number }} [details]
   */
  constructor(dungeons, printed, { ending = "unknown", status = 0, stderr = "", seconds = 0 } = {}) {
    this.#printed = printed;
    this.dungeons = dungeons;
    this.input = format(dungeons);
    this.output = typeof printed === "string" ? printed : new TextDecoder("utf-8", { ignoreBOM: true }).decode(printed);
    this.ending = ending;
    /** The exit status, or the signal that ended the program. */
    this.status = status;
    this.stderr = stderr;
    this.seconds = seconds;
  }

  /** Made on first use, because the search for suspects is slow and many runs need only their ending. */
  get comparison() {
    this.#comparison ??= compare(this.input, withInterruptionLast(this.output, solve(this.dungeons)) ?? this.#printed);
    return this.#comparison;
  }

  /** What is wrong with the output, apart from its results. @returns {Fault[]} */
  get faults() {
    const { accepted, faults } = this.comparison;
    const hasBytes = typeof this.#printed !== "string";
    return hasBytes && (accepted || isUtf16(this.output)) ? faultsInBytes(this.output) : faults;
  }

  /** @param {string} code */
  hasFault(code) {
    return this.faults.some((fault) => fault.code === code);
  }

  /** @returns {Verdict} */
  get verdict() {
    if (this.ending !== "exit" && this.ending !== "unknown") return this.ending;
    if (this.ending === "unknown" && this.hasFault("crash")) return "crash";
    if (!this.hasRightResults) return "wrong-answer";
    return this.comparison.accepted && this.faults.length === 0 ? "accepted" : "wrong-format";
  }

  /** Whether each dungeon has its right result, whatever else was printed and however the program ended. */
  get hasRightResults() {
    return this.comparison.cases.every(isRight) && !this.hasFault("extra-answers");
  }

  /** Whether nothing but the format can be wrong. */
  get passes() {
    return this.verdict === "accepted" || this.verdict === "wrong-format";
  }

  /** Whether we ended the program, for its time or for the size of its output. */
  get wasStopped() {
    return this.ending === "time-limit" || this.ending === "output-limit";
  }

  /** The answers in the output, without regard to the input. They tell whether two runs printed the same. */
  get answers() {
    return this.output.match(/escaped in -?\d+|trapped/gi) ?? [];
  }

  /** How many dungeons there are up to the last one that has an answer. */
  get answeredCount() {
    return this.comparison.cases.findLastIndex(({ verdict }) => verdict !== "missing") + 1;
  }

  /** The indices of the dungeons whose result is wrong or was skipped, from the smallest dungeon up. */
  get wrongIndices() {
    const answered = this.comparison.cases.slice(0, this.answeredCount);
    const indices = answered.flatMap((one, index) => (isRight(one) ? [] : index));
    return indices.sort((one, other) => this.dungeons[one].cells.length - this.dungeons[other].cells.length);
  }

  /** The index of the dungeon to look at: the smallest with a wrong result, or the first after the output stops. */
  get failedIndex() {
    // A crash loses buffered answers. But the command has removed every dungeon after the one that crashes.
    if (this.ending !== "exit" && this.ending !== "unknown") return this.dungeons.length - 1;
    return this.wrongIndices[0] ?? Math.min(this.answeredCount, this.dungeons.length - 1);
  }
}

/** @param {Case} one */
export function isRight({ verdict }) {
  return verdict === "right" || verdict === "format";
}

/**
 * `system("pause")` prints at once, while the last answers still wait in the program's buffer. So its text can land
 * inside an answer: "Escaped in 1Press any key…\n2 minute(s).". If the output is the expected one with one such text
 * in it, this moves the text to the end, where it is only an extra line. Otherwise it returns null.
 * @param {string} output
 * @param {string} expected
 */
function withInterruptionLast(output, expected) {
  const text = output.replaceAll("\r\n", "\n");
  let at = 0;
  while (at < expected.length && text[at] === expected[at]) at++;
  const interruption = text.slice(at, at + text.length - expected.length);
  const isInsideAnswer = at >= SMALLEST_BUFFER && at < expected.length && expected[at - 1] !== "\n";
  const isOtherText = /\p{L}/u.test(interruption) && !/escaped|trapped/i.test(interruption);
  return isInsideAnswer && isOtherText && text.endsWith(expected.slice(at)) ? expected + interruption : null;
}

/** Read as UTF-8, it has a zero between the letters of "Escaped" and "Trapped". @param {string} output */
function isUtf16(output) {
  return output.includes("a\0p");
}

/**
 * `compare` forgives what an editor or a clipboard adds to a text. A judge does not forgive it in a program's bytes.
 * @param {string} output
 * @returns {Fault[]}
 */
function faultsInBytes(output) {
  const odd = /[^\t\n\r -~]|\r(?!\n)/u.exec(output)?.[0];
  if (!odd) return [];
  const codePoint = odd.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  const name = { "\r": "has a line that ends in CR alone", "\uFEFF": "has a byte-order mark" }[odd];
  const what = isUtf16(output) ? "is UTF-16" : (name ?? `has the character U+${codePoint}`);
  const message = `The output ${what}. A judge accepts only plain ASCII, with LF or CRLF at the end of each line.`;
  return [{ code: "not-ascii", message, quote: null }];
}
