// What a shrunk failure says about its cause.

import { hasWrongResult } from "./judge.js";

/** @import { Dungeon } from "dungeon-escape" */
/** @import { Result } from "./judge.js" */

const LATE_MARKING =
  "cells that are marked late: mark each when it enters the queue, not when it leaves, or the queue fills with copies";
const ROOM = "an array or a queue that is too short (a row needs room for its closing zero too)";

/** @type {Partial<Record<Result["verdict"], string>>} */
const AT_SIZE = {
  "time-limit": `Look first for ${LATE_MARKING}. Next, for a search that tries every route, and for ${ROOM}.`,
  crash: `Look first for ${LATE_MARKING} until there is no room or memory left. Next, for ${ROOM}, and for deep recursion.`,
  "wrong-answer": `Look for ${ROOM}, and for an "infinity" or a counter that is too small. Cells that are marked on leaving the queue can overrun it too.`,
};

/** @type {Partial<Record<Result["verdict"], string>>} */
const AT_ANY_SIZE = {
  "time-limit": `Look for cells that are never marked, or for ${LATE_MARKING}. Check too that reading stops at "0 0 0".`,
  "output-limit": 'Check that the program stops at "0 0 0", and that no loop prints without end.',
};

/** @param {Dungeon} dungeon */
const longestSide = ({ levels, rows, columns }) => Math.max(levels, rows, columns);

/** More than a slip of logic needs. @param {Dungeon} dungeon */
const isLarge = (dungeon) => dungeon.cells.length > 60 || longestSide(dungeon) > 10;

/**
 * @param {Result} failure
 * @param {object} circumstances
 * @param {boolean} circumstances.passesApart there are several dungeons, and each is right alone
 * @param {boolean} circumstances.isFirstRun
 * @param {number} circumstances.passedOver inputs whose output was too long to judge
 */
export function hintsFor(failure, { passesApart, isFirstRun, passedOver }) {
  const { verdict, dungeons, comparison, stderr, ending } = failure;
  const { cases, advice } = comparison;
  const hints = [];
  if (passesApart && verdict === "wrong-answer" && cases.slice(1).every(({ got }) => got === null)) {
    hints.push('Each dungeon alone is answered rightly, but the program stops too soon. Read on until "0 0 0".');
  } else if (passesApart) {
    hints.push(
      "Each dungeon alone is answered rightly, so something is left over from the dungeon before: marks, " +
        "distances, the queue, a flag, old cells, or an empty line that was not read.",
    );
  }
  if (dungeons.some((dungeon) => longestSide(dungeon) > 30)) {
    hints.push(
      "This has a side above 30, the limit of UVa and POJ. If that is your judge's too, leave out --max-side.",
    );
  }
  if (dungeons.some(isLarge) && AT_SIZE[verdict]) hints.push(`This only shows at size. ${AT_SIZE[verdict]}`);
  else hints.push(AT_ANY_SIZE[verdict]);
  if (verdict === "wrong-answer" && isFirstRun && cases[0].got === null) hints.push(advice);
  if (passedOver)
    hints.push(`On ${passedOver} of the inputs it printed too much to judge. Test again without the extra lines.`);
  if (verdict === "crash" && !cases.some(hasWrongResult)) {
    const remedy =
      typeof ending === "number" && !stderr
        ? 'Exit with status 0, as by "return 0" in main.'
        : 'Check how the end is read: an empty line after the last level, then "0 0 0".';
    hints.push(`The results are right, but a judge calls this a runtime error. ${remedy}`);
  }
  return hints.filter((hint) => typeof hint === "string");
}
