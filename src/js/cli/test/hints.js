// What a shrunk failure says about its cause.

import { hasWrongResult } from "./judge.js";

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

/** Past what the set's small inputs hold. @param {import("dungeon-escape").Dungeon} dungeon */
const isLarge = ({ levels, rows, columns, cells }) => cells.length > 60 || Math.max(levels, rows, columns) > 10;

/**
 * @param {Result} failure
 * @param {boolean} passesApart whether there are several dungeons, and each is right alone
 */
export function hintsFor({ verdict, dungeons, comparison, stdout, stderr, ending }, passesApart) {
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
  if (dungeons.some(isLarge) && AT_SIZE[verdict]) hints.push(`This only shows at size. ${AT_SIZE[verdict]}`);
  else hints.push(AT_ANY_SIZE[verdict]);
  if (verdict === "wrong-answer" && stdout.length === 0) hints.push(advice);
  if (verdict === "crash" && !cases.some(hasWrongResult)) {
    const remedy =
      typeof ending === "number" && !stderr
        ? 'End main with "return 0".'
        : 'Check how the end is read: an empty line after the last level, then "0 0 0".';
    hints.push(`The results are right, but a judge calls this a runtime error. ${remedy}`);
  }
  return hints.filter((hint) => typeof hint === "string");
}
