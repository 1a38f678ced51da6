// "Check my program": the inputs to run a program on, the diagnosis of what it printed, and the way forward.
//
//   the check-up → the full test → the failing input → its last dungeon alone → an end

import { format, parse, test_set } from "dungeon-escape";
import { diagnose, distinctFaults, isRight, JUDGES_SIDE, Run, splitTestSet } from "../../src/shared/diagnosis/index.js";
import { fileNameFor } from "../file-name.js";

/** @import { Dungeon } from "dungeon-escape" */

/**
 * An input for the user to run. Under one file name a browser would number the later downloads, and the user's command
 * would go on reading the first. So each text has a name of its own.
 * @typedef {object} Test
 * @property {string} name as in "Copy the check-up"
 * @property {string} file
 * @property {string} text
 * @property {number} [dungeon] the one to show
 *
 * @typedef {{ text: string, output: string }} UserRun an input, and what the user's program printed for it
 * @typedef {"passed" | "format" | "flush" | "rerun" | "trace" | "correct"} End
 */

const MOST_LISTED = 200;
/** If a dungeon of up to so many cells fails, no smaller one is needed. */
const TINY_CELLS = 8;
/** A program can be followed by hand on up to so many. */
const TRACEABLE_CELLS = 125;

/**
 * The test set as two inputs: the check-up, and all the rest from small to large.
 * @param {number} side the longest
 * @returns {{ checkup: Test, full: Test }}
 */
export function rounds(side) {
  const { checkup, others } = splitTestSet(test_set({ max_side: side }));
  const file = side === JUDGES_SIDE ? "full-test.in" : `sides-of-${side}.in`;
  return {
    checkup: { name: "the check-up", file: "check-up.in", text: format(checkup?.dungeons ?? []) },
    full: { name: "the full test", file, text: format(others.flatMap(({ dungeons }) => dungeons)) },
  };
}

/**
 * @param {UserRun[]} userRuns all of one program
 * @param {number} shown the index of the one whose input is on the page, or -1
 * @param {ReturnType<typeof rounds>} tests
 */
export function judge(userRuns, shown, tests) {
  const parsed = userRuns.map(({ text }) => parse(text));
  const { error, notices = [], dungeons } = parsed[shown] ?? {};
  if (error) throw new Error(`Nothing can be judged while line ${error.line} of the input has an error.`);
  if (dungeons?.length === 0) throw new Error("The input has no dungeon.");

  const all = parsed.map(({ dungeons, error }, index) => new Run(error ? [] : dungeons, userRuns[index].output));
  const current = all.find((_, index) => index === shown);
  const runs = all.filter((run) => run.dungeons.length > 0 && !run.hasFault("not-text"));
  const failure = smallestFailure(runs);
  const explained = failure ?? runs.findLast((run) => !run.passes);
  const checkupRun = runs.find(({ input }) => input === tests.checkup.text);
  const { cause, blamesDungeon, hints = [], suspects = [] } = explained ? diagnose(explained, runs, checkupRun) : {};

  const isNew = (/** @type {Test} */ test) => runs.every(({ input }) => input !== test.text);
  const failing = failure && blamesDungeon ? describeFailing(failure, all.indexOf(failure), isNew) : null;
  const mustRerun = cause === "same-output" || current?.hasFault("not-text");
  const next = mustRerun || (failure && !failing) ? null : nextRound(failing, tests, isNew);
  /** @type {End} */
  let end = runs.every(({ verdict }) => verdict === "accepted") ? "passed" : "format";
  if (failure) end = "flush";
  if (failing) end = failing.cellCount <= TRACEABLE_CELLS ? "trace" : "correct";
  if (mustRerun) end = "rerun";

  const listed = current && blamesDungeon ? current.wrongIndices.map((index) => caseAt(current, index)) : [];
  return {
    summary:
      failure && current?.comparison.accepted
        ? "This input passes, but an earlier one fails."
        : (current?.comparison.summary ?? ""),
    faults: distinctFaults(end === "format" && !next ? runs : all.filter((run) => run === current)),
    notices,
    hints,
    suspects,
    failing,
    next,
    end: next ? null : end,
    canTryLarger:
      !next && end === "passed" && !runs.some(({ dungeons }) => dungeons.some(({ levels }) => levels > JUDGES_SIDE)),
    isFailureShown: !failure || failure === current,
    listed: listed.slice(0, MOST_LISTED),
    unlisted: Math.max(0, listed.length - MOST_LISTED),
  };
}

/**
 * Of the runs that lack a right result, the one that is easiest to trace. A wrong result says more than a missing one.
 * @param {Run[]} runs
 */
function smallestFailure(runs) {
  const failed = runs.filter(({ comparison }) => !comparison.cases.every(isRight));
  const wrong = failed.filter((run) => run.wrongIndices.length > 0);
  const cells = (/** @type {Run} */ run) => run.dungeons[run.failedIndex].cells.length;
  const candidates = wrong.length > 0 ? wrong : failed;
  return candidates
    .sort((one, other) => cells(one) - cells(other) || one.dungeons.length - other.dungeons.length)
    .at(0);
}

/** @param {Run} run @param {number} index */
function caseAt(run, index) {
  const { verdict, expected, shown } = run.comparison.cases[index];
  return { index, verdict, expected, shown };
}

/** @param {Run} failure @param {number} runIndex @param {(test: Test) => boolean} isNew */
function describeFailing(failure, runIndex, isNew) {
  const index = failure.failedIndex;
  const dungeon = failure.dungeons[index];
  // The dungeon before it comes along, because it may leave something behind.
  const pair = failingTest("the failing input", failure.dungeons.slice(Math.max(0, index - 1), index + 1));
  const alone = failingTest("the dungeon alone", [dungeon]);
  return {
    ...caseAt(failure, index),
    cellCount: dungeon.cells.length,
    runIndex,
    pair,
    alone: index > 0 && isNew(alone) ? alone : null,
    // The pair fails if it is the failure itself. If it passes, the dungeon alone would show nothing more.
    hasPairFailed: pair.text === failure.input,
  };
}

/** @type {(name: string, dungeons: Dungeon[]) => Test} */
function failingTest(name, dungeons) {
  const text = format(dungeons);
  return { name, file: fileNameFor("failing", text), text, dungeon: dungeons.length - 1 };
}

/**
 * @param {ReturnType<typeof describeFailing> | null} failing
 * @param {ReturnType<typeof rounds>} tests
 * @param {(test: Test) => boolean} isNew
 * @returns {{ test: Test, why: string } | null}
 */
function nextRound(failing, { checkup, full }, isNew) {
  const choices = failing
    ? [
        {
          test: isNew(full) && checkup,
          why: "The check-up, an input of 20 small dungeons, may show more about the mistake.",
        },
        { test: failing.cellCount > TINY_CELLS && full, why: "The full test may find a smaller dungeon that fails." },
        {
          test: failing.pair,
          why: `Run the failing input: this dungeon${failing.index > 0 ? " and the one before it" : ""}.`,
        },
        {
          test: failing.hasPairFailed && failing.alone,
          why: "Run this dungeon alone, to see if the one before matters.",
        },
      ]
    : [
        { test: !isNew(full) && checkup, why: "This version of your program has not run the check-up yet." },
        { test: checkup, why: "Many wrong programs pass this input too. The check-up shows the usual mistakes." },
        { test: full, why: "Every result is right, but the check-up is too small to show every mistake." },
      ];
  for (const { test, why } of choices) if (test && isNew(test)) return { test, why };
  return null;
}
