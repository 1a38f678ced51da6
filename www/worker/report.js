// All that the page knows of an input. One string and a few typed arrays are sent from the worker
// much faster than a million objects would be.

import { solve } from "dungeon-escape";

/** @import { Diagnostic, Parsed } from "dungeon-escape" */

/**
 * @typedef {object} Report
 * @property {number} count the number of dungeons
 * @property {string} answers the judge's output
 * @property {Uint32Array} answerStarts where each answer begins, and then where the last answer ends
 * @property {Uint8Array} cells the cells of all the dungeons, joined
 * @property {Uint32Array} cellStarts where each dungeon begins in `cells`, and then where the last dungeon ends
 * @property {Uint32Array} sides three numbers for each dungeon: its levels, rows and columns
 * @property {Uint32Array} spans two numbers for each dungeon: where its text begins and ends
 * @property {Diagnostic[]} notices
 * @property {Diagnostic | null} error
 */

const PROGRESS_STEPS = 50;

/** @type {(text: string, parsed: Parsed, onProgress: (share: number) => void) => Report} */
export function toReport(text, { dungeons, places, notices, error }, onProgress) {
  const count = dungeons.length;
  const batch = Math.ceil(count / PROGRESS_STEPS);
  let answers = "";
  for (let done = 0; done < count; done += batch) {
    answers += solve(dungeons.slice(done, done + batch));
    onProgress(done / count);
  }

  const answerStarts = new Uint32Array(count + 1);
  const cellStarts = new Uint32Array(count + 1);
  const sides = new Uint32Array(3 * count);
  const spans = new Uint32Array(2 * count);
  const offsetOf = offsetsIn(text);
  dungeons.forEach(({ levels, rows, columns, cells }, index) => {
    const { line, column, endLine, endColumn } = places[index];
    answerStarts[index + 1] = answers.indexOf("\n", answerStarts[index]) + 1;
    cellStarts[index + 1] = cellStarts[index] + cells.length;
    sides.set([levels, rows, columns], 3 * index);
    spans.set([offsetOf(line, column), offsetOf(endLine, endColumn)], 2 * index);
  });
  const cells = new TextEncoder().encode(dungeons.map(({ cells }) => cells).join(""));
  return { count, answers, answerStarts, cells, cellStarts, sides, spans, notices, error };
}

/**
 * Returns a function that turns a line and a column into an offset. Its calls must come in the order of the text.
 * @type {(text: string) => (line: number, column: number) => number}
 */
function offsetsIn(text) {
  let reached = 1;
  let lineStart = 0;
  return (line, column) => {
    for (; reached < line; reached++) lineStart = text.indexOf("\n", lineStart) + 1;
    return lineStart + column - 1;
  };
}
