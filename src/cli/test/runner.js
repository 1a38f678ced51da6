// Sets the limits of each run, and tells a program that hangs from one that is only slow, by divide and conquer.
//
// A right program may clear huge arrays for each dungeon, and so run out of time on an input with many. So an input
// that exceeds a limit is split into eight parts, and each part is run. For example, 240 dungeons exceed 3 s:
//
// - One part of 30 exceeds 3 s too. That part is split again, until only the dungeon that causes the hang is left.
// - Each part takes 0.5 s. Together that is 4 s, so the program is only slow. From now on it gets fewer dungeons.
// - Each part takes 0.01 s. That does not explain the time-out, so all 240 are run once more, and that run counts.

import { format } from "dungeon-escape";

/** @import { Dungeon } from "dungeon-escape" */
/** @import { Run } from "./run.js" */
/** @typedef {{ seconds: number, bytes: number }} Limits on the time, and on the size of the output */

const PARTS = 8;
const USUAL_OUTPUT_BYTES = 256 << 10;
const DEBUG_OUTPUT_BYTES = 16 << 20;
/** On a dungeon of up to this many cells, a right program ends at once and prints few debug lines. */
export const MAX_QUICK_CELLS = 200;

export class Runner {
  #runProgram;
  /** The seconds of the slowest run that ended by itself. */
  slowest = 0;
  /** How many dungeons this program can be given at once. */
  #maxDungeons = Infinity;
  /** Debug lines make the output long without making it endless, so such a program may print more. */
  #printsDebugLines = false;
  /** How many inputs were skipped, because the debug lines for their large dungeons were too long. */
  skippedCount = 0;

  /**
   * @param {(dungeons: Dungeon[], limits: Limits) => Promise<Run>} runProgram
   * @param {number} timeLimit the seconds that a run may take
   */
  constructor(runProgram, timeLimit) {
    this.#runProgram = runProgram;
    this.timeLimit = timeLimit;
  }

  /**
   * @param {Dungeon[]} dungeons
   * @param {Partial<Limits>} [limits] in place of the usual ones
   */
  async run(dungeons, limits) {
    const bytes = this.#printsDebugLines ? DEBUG_OUTPUT_BYTES : outputLimit(dungeons);
    const run = await this.#runProgram(dungeons, { seconds: this.timeLimit, bytes, ...limits });
    if (!run.wasStopped) this.slowest = Math.max(this.slowest, run.seconds);
    return run;
  }

  /** This limit ends a hang soon: it is a tenth of the real limit, plus three times the slowest run so far. */
  get shortTimeLimit() {
    return Math.min(this.timeLimit, Math.max(0.3, this.timeLimit / 10) + 3 * this.slowest);
  }

  /**
   * Runs the dungeons in as many parts as the program needs, and stops after a part that fails.
   * @param {Dungeon[]} dungeons
   * @param {number} [partSize]
   * @returns {Promise<Run[]>}
   */
  async runInParts(dungeons, partSize = Infinity) {
    /** @type {Run[]} */
    const runs = [];
    for (let at = 0; at < dungeons.length && runs.every((run) => run.passes); ) {
      const part = dungeons.slice(at, at + Math.min(partSize, this.#maxDungeons));
      const run = await this.run(part);
      this.#printsDebugLines ||= run.ending === "exit" && run.hasFault("extra-lines");
      if (run.ending === "time-limit") runs.push(...(await this.#afterTimeLimit(part)));
      else if (run.ending === "output-limit" && this.#printsDebugLines)
        runs.push(...(await this.#afterDebugFlood(run)));
      else runs.push(run);
      at += part.length;
    }
    return runs;
  }

  /** @param {Dungeon[]} dungeons */
  #split(dungeons) {
    return this.runInParts(dungeons, Math.ceil(dungeons.length / PARTS));
  }

  /** @param {Dungeon[]} dungeons */
  async #afterTimeLimit(dungeons) {
    if (dungeons.length > 1) {
      const parts = await this.#split(dungeons);
      if (!parts.every((run) => run.passes)) return parts;
      const startUp = (await this.run([])).seconds;
      const work = parts.reduce((sum, { seconds }) => sum + seconds - startUp, 0);
      // Times vary, so half of the time that was available is enough to explain the time-out.
      const halfOfTime = (this.timeLimit - startUp) / 2;
      if (work > halfOfTime) {
        const fitting = Math.ceil(dungeons.length * (halfOfTime / work));
        this.#maxDungeons = Math.max(1, Math.min(this.#maxDungeons, fitting));
        return parts;
      }
    }
    return [await this.run(dungeons)];
  }

  /** @param {Run} run */
  async #afterDebugFlood(run) {
    if (run.dungeons.some(({ cells }) => cells.length > MAX_QUICK_CELLS)) {
      this.skippedCount++;
      return [];
    }
    return run.dungeons.length > 1 ? this.#split(run.dungeons) : [run];
  }
}

/** Returns the bytes that a program without debug lines may print. @param {Dungeon[]} dungeons */
export function outputLimit(dungeons) {
  return USUAL_OUTPUT_BYTES + 64 * format(dungeons).length;
}
