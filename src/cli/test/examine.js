// The whole examination: the test set from small to large, then the first failure shrunk and explained.

import { format, parse, solve } from "dungeon-escape";
import { describeEnding } from "./causes.js";
import { hintsFor } from "./hints.js";
import { hasRightResults, hasWrongResult } from "./judge.js";
import { shrink } from "./shrink.js";

/** @import { Dungeon, Fault, Suspect, TestInput } from "dungeon-escape" */
/** @import { Judge, Result } from "./judge.js" */
/** @typedef {Awaited<ReturnType<typeof examine>>} Finding */

const SHRINKING_MS = 20_000;

/** @param {Dungeon[]} dungeons */
const largest = (dungeons) => Math.max(...dungeons.map(({ cells }) => cells.length));

/**
 * @param {Judge} judge
 * @param {TestInput[]} set
 * @param {(words: string) => void} progress
 */
export async function examine(judge, set, progress) {
  const inputs = set.map(({ about, input }) => ({ about, dungeons: parse(input).dungeons }));
  const { results, passedOver } = await runAll(judge, inputs, progress);
  const count = inputs.reduce((sum, { dungeons }) => sum + dungeons.length, 0);
  const misworded = results.find(({ verdict }) => verdict === "wrong-format");
  const first = results.find((result) => !hasRightResults(result)) ?? misworded;
  if (!first) return { ...findingOf(null), dungeons: count };

  const failure = await shrink(judge, first, performance.now() + SHRINKING_MS, ({ dungeons }) =>
    progress(`Found a failure. Shrinking it: ${dungeons.reduce((sum, { cells }) => sum + cells.length, 0)} cells`),
  );
  const hints = hintsFor(failure, {
    passesApart: failure.verdict !== "wrong-format" && (await passesApart(judge, failure.dungeons)),
    isFirstRun: first === results[0],
    passedOver,
  });
  const suspects = await suspectsOf(judge, failure, inputs[0].dungeons);
  return { ...findingOf(failure), suspects, hints, faults: distinctFaults([failure, ...results]), dungeons: count };
}

/**
 * Wrong wording does not end it, since a wrong result may still come.
 * @param {Judge} judge
 * @param {{ about: string, dungeons: Dungeon[] }[]} inputs
 * @param {(words: string) => void} progress
 */
async function runAll(judge, inputs, progress) {
  // The check-up's dungeons are not the smallest, so it waits for its turn.
  const [checkup, ...ordered] = inputs;
  const turn = ordered.findIndex(({ dungeons }) => largest(dungeons) > largest(checkup.dungeons));
  ordered.splice(turn < 0 ? ordered.length : turn, 0, checkup);
  // A program that hangs on anything should not have to do so on many dungeons, and then on each part of them.
  ordered.unshift({ about: "one dungeon", dungeons: ordered[0].dungeons.slice(0, 1) });
  /** @type {Result[]} */
  const results = [];
  let passedOver = 0;
  for (const [index, { about, dungeons }] of ordered.entries()) {
    progress(`Running ${index + 1} of ${ordered.length}: ${about}`);
    const latest = await judge.patiently(dungeons);
    if (judge.isChatty && latest.at(-1)?.verdict === "output-limit") {
      latest.pop();
      passedOver++;
    }
    results.push(...latest);
    if (!latest.every(hasRightResults)) break;
  }
  return { results, passedOver };
}

/**
 * On a few cells many mistakes print the same. So a suspect must show on the check-up too, and explain both.
 * @type {(judge: Judge, failure: Result, checkup: Dungeon[]) => Promise<Suspect[]>}
 */
async function suspectsOf(judge, { verdict, dungeons }, checkup) {
  if (verdict !== "wrong-answer") return [];
  const { stopped, ending, comparison } = await judge.once([...dungeons, ...checkup]);
  const { cases, suspects } = comparison;
  // An output that breaks off says little: not why it crashed, nor which of several mistakes it is.
  const shows = cases.slice(dungeons.length).filter(({ got }) => ending === 0 || got !== null);
  const isTelling = suspects.length === 1 || cases.every(({ got }) => got !== null);
  return !stopped && isTelling && shows.some(hasWrongResult) ? suspects : [];
}

/** @type {(judge: Judge, dungeons: Dungeon[]) => Promise<boolean>} */
async function passesApart(judge, dungeons) {
  if (dungeons.length === 1) return false;
  for (const dungeon of dungeons.slice(-3)) if (!hasRightResults(await judge.once([dungeon]))) return false;
  return true;
}

/**
 * The faults of the runs that ended well, each from the first run that shows it.
 * @param {Result[]} results
 */
function distinctFaults(results) {
  const ended = results.filter(({ stopped, ending }) => !stopped && ending === 0);
  /** @type {(fault: Fault) => string} */
  const kind = ({ code, quote }) => (code === "wording" ? `${code} ${quote?.marked.replace(/\d/g, "")}` : code);
  const faults = ended.flatMap(({ comparison }) => comparison.faults);
  return faults.filter((fault, index) => faults.findIndex((other) => kind(other) === kind(fault)) === index);
}

/** @param {Result | null} failure */
function findingOf(failure) {
  return {
    verdict: failure?.verdict ?? "accepted",
    input: failure && format(failure.dungeons),
    expected: failure && solve(failure.dungeons),
    got: failure?.stdout.toString() ?? null,
    stderr: failure?.stderr ?? null,
    crash: failure?.verdict === "crash" ? describeEnding(failure.ending) : null,
    /** @type {Fault[]} */
    faults: [],
    /** @type {Suspect[]} */
    suspects: [],
    /** @type {string[]} */
    hints: [],
  };
}
