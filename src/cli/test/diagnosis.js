// Decides what a student is told about a failure: a hint from the table of causes, and the suspects. A suspect is a
// known mistake that prints the same output as the program.

import { compare, format } from "dungeon-escape";
import { JUDGES_SIDE } from "../../shared/sides.js";
import { findCause, longestSide } from "./causes.js";

/** @import { Fault, Suspect } from "dungeon-escape" */
/** @import { Run } from "./run.js" */

/** These mistakes never show in the first dungeon of an input. */
const NEEDS_EARLIER_DUNGEON = /^(stale-.*|stops-early)$/;
/** With these mistakes, an answer can depend on the earlier dungeons. */
const USES_EARLIER_DUNGEON = /^(stale-.*|stops-early|out-of-bounds|rows-columns-swapped)$/;

/**
 * @param {Run} failure the run to explain
 * @param {Run[]} runs every run, including `failure`
 * @param {Run} [checkup] the run on the check-up. It is made only after a wrong answer.
 */
export function diagnose(failure, runs, checkup) {
  const cause = findCause(failure, runs);
  const blamesDungeon = !cause?.dungeonIsNotTheCause;
  const canHaveSuspects = checkup?.ending === "exit" && blamesDungeon && cause?.code !== "random";
  const suspects = canHaveSuspects ? confirmedSuspects(checkup, failure, runs) : [];

  const hints = [];
  // A suspect names the cause more exactly than a hint can, so beside a suspect we say only what was seen.
  if (cause) hints.push(suspects.length > 0 ? cause.seen : `${cause.seen} ${cause.usually}`);
  else if (suspects.length === 0) hints.push(...hintFromCompare(runs));
  if (/ENOENT.*dev.stdin/.test(failure.stderr)) hints.push("This system has no /dev/stdin. Use readFileSync(0).");
  if (blamesDungeon && longestSide(failure.dungeons[failure.failedIndex]) > JUDGES_SIDE) {
    hints.push(`This dungeon has a side above ${JUDGES_SIDE}. UVa and POJ have none, so it may not matter there.`);
  }
  return { cause, hints, suspects };
}

/**
 * The check-up is made to tell mistakes apart, so only its suspects are candidates. A candidate must also explain the
 * failing input, and every dungeon that was run alone.
 * @type {(checkup: Run, failure: Run, runs: Run[]) => Suspect[]}
 */
function confirmedSuspects(checkup, failure, runs) {
  const singles = runs.filter(({ dungeons, ending }) => dungeons.length === 1 && ending === "exit");
  const inAll = compareJoined([checkup, failure, ...singles]).suspects.map(({ code }) => code);
  const inFailure = failure.comparison.suspects.map(({ code }) => code);
  return checkup.comparison.suspects.filter(({ code }) => {
    if (NEEDS_EARLIER_DUNGEON.test(code) && failure.dungeons.length === 1) return false;
    // Joining puts other dungeons before the failing input, so some mistakes have to be tried on that input alone.
    return inAll.includes(code) || (USES_EARLIER_DUNGEON.test(code) && inFailure.includes(code));
  });
}

/**
 * `compare` sees only an output. It takes an output that stops for a crash or a hang, but we know how the program
 * ended. So we use its hint only if the program ended normally, and answered every dungeon that has a way out.
 * @param {Run[]} runs
 */
function hintFromCompare(runs) {
  // The dungeons that passed alone show that the program goes on after a dungeon with no answer.
  const telling = runs.filter((run) => (run.passes ? run.dungeons.length === 1 : run.dungeons.length > 0));
  if (telling.some(({ ending }) => ending !== "exit")) return [];
  const { cases, advice } = compareJoined(telling);
  return advice && cases.every(({ expected, got }) => got !== null || expected === "Trapped!") ? [advice] : [];
}

/** Compares several runs as if they were one run. Each input counts once. @param {Run[]} runs */
function compareJoined(runs) {
  const distinct = [...new Map(runs.map((run) => [run.input, run])).values()];
  const lines = distinct.flatMap(({ comparison }) => comparison.cases.flatMap(({ got }) => got ?? []));
  return compare(format(distinct.flatMap(({ dungeons }) => dungeons)), lines.join("\n"));
}

/**
 * Returns each kind of fault once. After a crash or a stop, the output may be cut anywhere, so such runs are left out.
 * @type {(runs: Run[]) => Fault[]}
 */
export function distinctFaults(runs) {
  const faults = runs.flatMap((run) => (run.ending === "exit" ? run.faults : []));
  const kinds = faults.map(({ code, quote }) => (code === "wording" ? quote?.marked.replace(/\d/g, "") : code));
  return faults.filter((_, index) => kinds.indexOf(kinds[index]) === index);
}
