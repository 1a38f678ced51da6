// The table of what a student is told. Each row has a test on the evidence, what was seen, and what usually causes
// that. The first row that fits wins. A wrong hint costs more than no hint, so many failures fit no row.

import { isLarge } from "./evidence.js";

/**
 * @typedef {object} Cause
 * @property {string} code
 * @property {(evidence: import("./evidence.js").Evidence) => boolean} fits
 * @property {string} seen
 * @property {string} usually
 * @property {boolean} [clearsDungeon] the dungeon that failed is not shown to be the reason
 */

/** The output buffer holds up to 8 kB, which is about this many answers. */
const BUFFERED_ANSWERS = 400;

const LATE_MARKS =
  "Usually cells are marked as visited too late: mark a cell when it enters the queue, not when it leaves.";
const TOO_SHORT = "an array or a queue that is too short (a row in C also needs room for its final zero)";
const HANG_OR_CRASH = `Did the program hang? ${LATE_MARKS} Did it crash? Look for ${TOO_SHORT}, or deep recursion.`;
const ENDLESS_SEARCH = "a search that visits the same cells again and again, because it does not mark them";
const USES_A_FILE = "Read from standard input and print to standard output, with no freopen, open or FileReader.";
const LOST_IN_BUFFER =
  "The program probably crashed or hung, there or at a later dungeon: answers that it has not flushed are lost.";

/** @type {Cause[]} */
export const CAUSES = [
  {
    code: "reads-a-file",
    fits: (it) => it.ignoresInput,
    seen: 'The program prints the same answers for every input, even for "0 0 0" alone.',
    usually: `Usually it reads a file, such as input.txt. ${USES_A_FILE}`,
    clearsDungeon: true,
  },
  {
    code: "same-output",
    fits: (it) => it.isPasted && it.repeatsAnOutput,
    seen: "Two different inputs have the same output.",
    usually: "Usually this is still the output of the earlier run, or the program reads another file than this input.",
    clearsDungeon: true,
  },
  {
    code: "random",
    fits: (it) => it.isRandom,
    seen: "The same input gave different results in different runs.",
    usually: "Usually a variable is never set, or an index is outside its array.",
  },
  {
    code: "bad-end",
    // A buffer can hide the last answers, but then a longer input shows the first ones.
    fits: (it) => it.alwaysEndsBadly && (it.hasEveryResult || (it.failsWithNoDungeon && !it.neverAnswers)),
    seen: "The program prints its answers, but then it does not end normally.",
    usually:
      'Usually it waits for a key, reads on after "0 0 0", or does not exit with status 0 ("return 0" in main). ' +
      "A judge does not accept that.",
    clearsDungeon: true,
  },
  {
    code: "slow-start",
    fits: (it) => it.startsSlowly,
    seen: 'The program needs most or all of its time even with no dungeon, on "0 0 0" alone.',
    usually:
      'Usually it starts slowly, as with "go run": build it first, or raise --time-limit. Or it does not stop at "0 0 0".',
    clearsDungeon: true,
  },
  {
    code: "no-start",
    fits: (it) => it.endsBadly && it.failsWithNoDungeon && it.neverAnswers,
    seen: 'The program prints no answer, and fails even with no dungeon, on "0 0 0" alone.',
    usually:
      'Usually it never started, or it fails before it reads: see any error message. Or it does not stop at "0 0 0".',
    clearsDungeon: true,
  },
  {
    code: "no-answer",
    fits: (it) => it.neverAnswers && !it.isPasted && !it.endsBadly,
    seen: 'The program ends without printing an answer, such as "Escaped in 3 minute(s)." or "Trapped!".',
    usually: `It may open a file. ${USES_A_FILE}`,
    clearsDungeon: true,
  },
  {
    code: "empty-output",
    fits: (it) => it.neverAnswers && it.isPasted,
    seen: "The output has no answer at all.",
    usually:
      "Usually the program crashed or hung, and its answers were lost in the output buffer because it does not " +
      "flush. If it does flush, it stops before its first answer, or it reads or writes another file.",
    clearsDungeon: true,
  },
  {
    code: "skips-trapped",
    fits: (it) => it.skipsTrapped && !it.endsBadly && (!it.isPasted || it.passesSmallDungeons || !it.outputStops),
    seen: "Only the dungeons with no way out have no answer.",
    usually: 'Check that the program prints "Trapped!" when the queue becomes empty.',
  },
  {
    code: "slow-on-large",
    fits: (it) => it.passesSmallDungeons && isLarge(it.dungeon) && (it.verdict === "time-limit" || it.runsOutOfMemory),
    seen: "Small dungeons pass, but the time or the memory runs out on a large one.",
    usually: `${LATE_MARKS} Or looking up a mark is slow, as in a visited list. Or the search tries every route.`,
  },
  {
    code: "lost-output",
    fits: (it) =>
      isOutputLost(it) &&
      it.passesSmallDungeons &&
      it.unanswered.slice(0, BUFFERED_ANSWERS).some(({ cells }) => cells.length > 1000),
    seen: "Small dungeons pass, and then the output stops, not far before the large ones.",
    usually: `${LOST_IN_BUFFER} Did it hang? ${LATE_MARKS}`,
    clearsDungeon: true,
  },
  {
    code: "lost-output",
    fits: isOutputLost,
    seen: "The output stops before the last answer.",
    usually: LOST_IN_BUFFER,
    clearsDungeon: true,
  },
  {
    code: "stops-too-soon",
    fits: (it) => it.failsOnlyAfterOthers && it.outputStops && !it.endsBadly,
    seen: "The program answers this dungeon when it is alone, but stops before it when another comes first.",
    usually:
      'Check that it reads dungeons until "0 0 0", with the empty line after each level, and that it clears its ' +
      "arrays and its queue for each one.",
  },
  {
    code: "left-over",
    fits: (it) => it.failsOnlyAfterOthers && !it.hasExtraLines,
    seen: "This dungeon passes alone, but fails when it comes after the one before.",
    usually:
      "Usually something is left over from the dungeon before: visited marks, distances, the queue or a flag. Or " +
      "the search looks outside the dungeon, where old cells still are.",
  },
  {
    code: "only-in-long-input",
    fits: (it) => it.passesInShortInput && it.dungeonCount > 1 && !it.hasExtraLines,
    seen: "This dungeon failed after other dungeons, but passes in a shorter input.",
    usually: "Look for a variable or an array that is not set anew for each dungeon.",
  },
  {
    code: "stops-on-large",
    fits: (it) => stopsOnLarge(it) && it.dungeonCount > 1,
    seen: "Small dungeons pass, but the output stops at a large one. Unflushed output can also stop too early.",
    usually: HANG_OR_CRASH,
  },
  {
    code: "stops-on-large",
    fits: stopsOnLarge,
    seen: "Small dungeons pass, but the output stops at a large one.",
    usually: HANG_OR_CRASH,
  },
  {
    code: "crash-on-large",
    fits: (it) => it.passesSmallDungeons && isLarge(it.dungeon) && it.verdict === "crash",
    seen: "Small dungeons pass, but the program crashes on a large one.",
    usually:
      `Look for a missing bounds test, for ${TOO_SHORT}, and for deep recursion. A queue also overflows if cells are ` +
      "marked as visited when they leave it, and not when they enter it.",
  },
  {
    code: "wrong-on-large",
    fits: (it) => it.passesSmallDungeons && isLarge(it.dungeon) && !it.endsBadly && !it.hasEveryResult,
    seen: "Small dungeons pass, but a large one fails.",
    usually: `Look for ${TOO_SHORT}, and for an "infinity" or a counter that is too small.`,
  },
  {
    code: "output-stops",
    fits: (it) => it.isPasted && it.outputStops && it.dungeonCount > 1,
    seen: "The output stops before the last answer.",
    usually: LOST_IN_BUFFER,
  },
  {
    code: "stops-on-small",
    fits: (it) => it.isPasted && it.outputStops,
    seen: "The program gives no answer for this dungeon.",
    usually: `Did it crash? Look for an index outside an array. Did it hang? Look for ${ENDLESS_SEARCH}.`,
  },
  {
    code: "bad-end-sometimes",
    fits: (it) => it.endsBadly && it.hasEveryResult,
    seen: "On this input the program prints every answer, but then it does not end normally.",
    usually:
      "Check that it reads the empty line after the last level, and that it exits with status 0. An index outside " +
      "an array can also make a program fail much later.",
  },
  {
    code: "endless-loop",
    fits: (it) => it.endsBadly && it.verdict !== "crash" && !it.failsWithNoDungeon && !isLarge(it.dungeon),
    seen: 'The program ends on "0 0 0" alone, but not on this small input.',
    usually: `Look for ${ENDLESS_SEARCH}, and for a loop that reads the input and never ends.`,
  },
];

/** @type {Cause["fits"]} */
function stopsOnLarge(it) {
  return it.passesSmallDungeons && isLarge(it.dungeon) && it.isPasted && it.outputStops;
}

/** Whether a pasted output stops somewhere before the dungeon that stopped the program. @type {Cause["fits"]} */
function isOutputLost(it) {
  const isInnocent = it.passesInShortInput && !it.failsOnlyAfterOthers;
  return it.isPasted && it.outputStops && (it.stopsInMidLine || it.mayAllBeBuffered || isInnocent);
}
