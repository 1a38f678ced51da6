// The diagnosis: the one place that decides what a student is told about a program. The command and the page both
// use it, so it knows neither Node nor the DOM.
//
// runs (run.js) → facts that were seen (evidence.js) → the first row of a table that fits (causes.js)

import { parse } from "dungeon-escape";
import { CAUSES } from "./causes.js";
import { gatherEvidence, longestSide } from "./evidence.js";
import { agreedSuspects } from "./suspects.js";

export { isRight, Run } from "./run.js";

/** @import { Fault, TestInput } from "dungeon-escape" */
/** @import { Run } from "./run.js" */

/** The longest side that UVa and POJ allow. */
export const JUDGES_SIDE = 30;

/**
 * Separates the check-up from the other inputs. A set with very short sides has no check-up.
 * @param {TestInput[]} set
 */
export function splitTestSet(set) {
  const inputs = set.map(({ name, about, input }) => ({ name, about, dungeons: parse(input).dungeons }));
  const checkup = inputs.find(({ name }) => name.endsWith("-checkup"));
  return { checkup, others: inputs.filter((input) => input !== checkup) };
}

/**
 * @param {Run} failure the run to explain
 * @param {Run[]} runs all that were seen, `failure` among them
 * @param {Run} [checkup] the one of them that is on the check-up
 */
export function diagnose(failure, runs, checkup) {
  if (failure.passes) return { cause: null, blamesDungeon: false, hints: [], suspects: [] };
  const evidence = gatherEvidence(failure, runs);
  const cause = CAUSES.find(({ fits }) => fits(evidence));
  const blamesDungeon = !cause?.clearsDungeon;

  const hints = cause ? [`${cause.seen} ${cause.usually}`] : [];
  if (blamesDungeon && longestSide(evidence.dungeon) > JUDGES_SIDE) {
    hints.push(
      `This dungeon has a side above ${JUDGES_SIDE}. UVa and POJ have none, so it may not matter on your judge.`,
    );
  }
  const canHaveSuspects = blamesDungeon && !evidence.isRandom && failure.verdict === "wrong-answer";
  const suspects = canHaveSuspects ? agreedSuspects(failure, runs, checkup) : [];
  return { cause: cause?.code ?? null, blamesDungeon, hints, suspects };
}

/**
 * Each kind of fault once, from the first run that shows it. The output of a run that we stopped, or that crashed, may
 * be cut anywhere, so it is left out.
 * @param {Run[]} runs
 * @returns {Fault[]}
 */
export function distinctFaults(runs) {
  const ended = runs.filter(({ ending }) => ending === "exit" || ending === "unknown");
  const faults = ended.flatMap((run) => run.faults);
  /** @type {(fault: Fault) => string} */
  const kind = ({ code, quote }) => (code === "wording" ? `${code} ${quote?.marked.replace(/\d/g, "")}` : code);
  return faults.filter((fault, index) => faults.findIndex((other) => kind(other) === kind(fault)) === index);
}
