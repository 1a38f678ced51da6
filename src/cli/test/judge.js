// Gives a verdict on one run of the program, and tells a program that hangs from one that is only slow.

import { compare, format } from "dungeon-escape";

/** @import { Comparison, Dungeon } from "dungeon-escape" */
/** @import { Program, Run } from "./program.js" */

/**
 * @typedef {"accepted" | "wrong-answer" | "wrong-format" | "crash" | "time-limit" | "output-limit"} Verdict
 * @typedef {Run & { verdict: Verdict, dungeons: Dungeon[], comparison: Comparison }} Result
 */

const PARTS = 8;
const [LEAST_OUTPUT, CHATTY_OUTPUT] = [256 << 10, 16 << 20];

/** @type {(run: Run, comparison: Comparison) => Verdict} */
function verdictOf({ stopped, ending }, { accepted, cases, faults }) {
  if (stopped) return stopped;
  if (ending !== 0) return "crash";
  if (accepted) return "accepted";
  const isWrong = cases.some(hasWrongResult) || faults.some(({ code }) => code === "extra-answers");
  return isWrong ? "wrong-answer" : "wrong-format";
}

/** @param {Comparison["cases"][number]} found */
export const hasWrongResult = ({ verdict }) => verdict === "wrong" || verdict === "missing";

/** @param {Result} result */
export const hasRightResults = ({ verdict }) => verdict === "accepted" || verdict === "wrong-format";

export class Judge {
  #program;
  #slowest = 0;
  /** How many dungeons this program can be given at once. */
  #most = Infinity;
  /** Whether it has ended by itself with extra lines. Debug lines grow with the dungeon, but are not endless. */
  isChatty = false;

  /**
   * @param {Program} program
   * @param {number} limit the seconds that a run may take
   */
  constructor(program, limit) {
    this.#program = program;
    this.limit = limit;
  }

  /** Well above any run that has ended so far. It keeps the search for a smaller failure quick. */
  get shortLimit() {
    return Math.min(this.limit, 0.3 + 3 * this.#slowest);
  }

  /**
   * @param {Dungeon[]} dungeons
   * @returns {Promise<Result>}
   */
  async once(dungeons, limit = this.limit) {
    const input = format(dungeons);
    const room = this.isChatty ? CHATTY_OUTPUT : LEAST_OUTPUT + 64 * input.length;
    const run = await this.#program.run(input, limit, room);
    if (run.stopped !== "time-limit") this.#slowest = Math.max(this.#slowest, run.seconds);
    const comparison = compare(input, run.stdout);
    this.isChatty ||= !run.stopped && comparison.faults.some(({ code }) => code === "extra-lines");
    return { ...run, verdict: verdictOf(run, comparison), dungeons, comparison };
  }

  /**
   * Runs the dungeons in as many parts as the program needs, and stops at a part with a wrong result.
   *
   * A right program may spend long on each dungeon, clearing huge arrays. So running out of time counts only
   * if it happens twice, and on one dungeon or on several that take little time apart.
   * @param {Dungeon[]} dungeons
   * @param {number} [most] in a part
   * @returns {Promise<Result[]>}
   */
  async patiently(dungeons, most = Infinity) {
    /** @type {Result[]} */
    const results = [];
    for (let at = 0; at < dungeons.length && results.every(hasRightResults); ) {
      const part = dungeons.slice(at, at + Math.min(most, this.#most));
      const result = await this.once(part);
      results.push(...(result.verdict === "time-limit" ? await this.#reconsider(part) : [result]));
      at += part.length;
    }
    return results;
  }

  /** @param {Dungeon[]} dungeons on which the program ran out of time */
  async #reconsider(dungeons) {
    if (dungeons.length > 1) {
      const parts = await this.patiently(dungeons, Math.ceil(dungeons.length / PARTS));
      if (!parts.every(hasRightResults)) return parts;
      const startUp = (await this.once([])).seconds;
      const work = parts.reduce((sum, { seconds }) => sum + seconds - startUp, 0);
      // With half of the time to spare, the parts' own work does not explain the time-out.
      const comfortable = (this.limit - startUp) / 2;
      if (work > comfortable) {
        const fitting = Math.ceil(dungeons.length * (comfortable / work));
        this.#most = Math.max(1, Math.min(this.#most, fitting));
        return parts;
      }
    }
    return [await this.once(dungeons)];
  }
}
