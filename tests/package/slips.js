// A right breadth-first search as source text, and one-line slips that can be made in it. Most of the slips are not in
// the checker's table of mistakes, so they show whether the check-up keeps innocent mistakes from being named.

import assert from "node:assert/strict";
import { test } from "node:test";
import { checkup, compare, parse } from "dungeon-escape";

const SOURCE = `
  const key = (l, r, c) => (l * 64 + r) * 64 + c;
  const at = (l, r, c) => (l >= 0 && r >= 0 && c >= 0 && r < R && c < C ? cells[(l * R + r) * C + c] : undefined);
  const find = (letter, i = cells.indexOf(letter)) => [Math.floor(i / C / R), Math.floor(i / C) % R, i % C];
  const [sl, sr, sc] = find("S");
  const [el, er, ec] = find("E");
  const isExit = (l, r, c) => l === el && r === er && c === ec;
  const seen = new Set([key(sl, sr, sc)]);
  const queue = [[sl, sr, sc, 0]];
  let count = 0;
  while (queue.length > 0) {
    if (queue.length > 2000 || ++count > 2000) throw new Error("It hangs.");
    let [l, r, c, minutes] = queue.shift();
    if (!stopsEarly && isExit(l, r, c)) return minutes;
    for (let k = 0; k < 6; k++) {
      const [dl, dr, dc] = moves[k];
      const [nl, nr, nc] = [l + dl, r + dr, c + dc];
      if (nl < 0 || nr < 0 || nc < 0 || nl >= L || nr >= R || nc >= C) continue;
      if (at(nl, nr, nc) === "#") continue;
      if (seen.has(key(nl, nr, nc))) continue;
      const next = minutes + 1;
      if (stopsEarly && isExit(nl, nr, nc)) return next;
      seen.add(key(nl, nr, nc));
      queue.push([nl, nr, nc, next]);
    }
  }
  return null;`;

const [AT_EDGE, AT_ROCK, AT_VISITED] = [">= C) continue", '"#") continue', "nc))) continue"];
const becomes = (word) => (text) => [text, text.replace("continue", word)];
const breakAt = (...places) => ({ edits: places.map(becomes("break")) });
/** `truths` are the codes of the suspects that would be true for the slip. */
const slip = (from, to, ...truths) => ({ edits: [[from, to]], truths });

export const BREAKS = {
  "break at rock": breakAt(AT_ROCK),
  "break at a visited cell": breakAt(AT_VISITED),
  "break at an edge": breakAt(AT_EDGE),
  "break at rock or a visited cell": breakAt(AT_ROCK, AT_VISITED),
  "break at rock or an edge": breakAt(AT_ROCK, AT_EDGE),
  "break at an edge or a visited cell": breakAt(AT_EDGE, AT_VISITED),
  "break at all three": breakAt(AT_EDGE, AT_ROCK, AT_VISITED),
};

export const OTHER_SLIPS = {
  "return at rock": slip(...becomes("return null")(AT_ROCK)),
  "return at a visited cell": slip(...becomes("return null")(AT_VISITED)),
  "return at an edge": slip(...becomes("return null")(AT_EDGE)),
  "else if between the directions": slip("nc, next]);", "nc, next]); break;"),
  "if for while": slip("  }\n  return null", "  if (count > 1) break; }\n  return null"),
  "the loop ends while one cell waits": slip(
    "  }\n  return null",
    "  if (count > 1 && queue.length < 2) break; }\n  return null",
  ),
  "two cells are removed at once": slip("queue.shift();", "queue.shift(); queue.shift();"),
  "level <= 0": slip("nl < 0", "nl <= 0"),
  "row <= 0": slip("nr < 0", "nr <= 0"),
  "column <= 0": slip("nc < 0", "nc <= 0"),
  "all <= 0": slip("nl < 0 || nr < 0 || nc < 0", "nl <= 0 || nr <= 0 || nc <= 0"),
  "the last level is outside": slip("nl >= L", "nl >= L - 1"),
  "the last row is outside": slip("nr >= R", "nr >= R - 1"),
  "the last column is outside": slip("nc >= C", "nc >= C - 1"),
  "the column is tested against the rows": slip("nc >= C", "nc >= R", "rows-columns-swapped"),
  "the loop ends at 4": slip("k < 6", "k < 4", "missing-direction"),
  "the loop takes every second direction": slip("k++", "k += 2", "missing-direction"),
  "the row's step is also the column's": slip("c + dc]", "c + dr]", "missing-direction", "diagonal-moves"),
  "the row's step is also the level's": slip("[l + dl", "[l + dr", "missing-direction", "diagonal-moves"),
  "the column is added to the row": slip("r + dr, c", "c + dr, c"),
  "a step of 2": slip("c + dc]", "c + (dc > 0 ? 2 : dc)]"),
  "the steps add up": slip(
    "[l + dl, r + dr, c + dc]",
    "[(l += dl), (r += dr), (c += dc)]",
    "diagonal-moves",
    "missing-direction",
  ),
  "a minute for each cell that is taken": slip("minutes + 1", "count"),
  "a minute for each cell that is added": slip("minutes + 1", "++minutes"),
  "minutes++ gives the old value": slip("minutes + 1", "minutes++"),
  "the minutes never grow": slip("minutes + 1", "minutes"),
  "the minutes are always 1": slip("minutes + 1", "1"),
  "a change of level is free": slip("minutes + 1", "minutes + 1 - Math.abs(dl)"),
  "the start has the distance -1": slip("sc, 0]", "sc, -1]"),
  "rock is never tested": slip('=== "#"', '=== "*"'),
  "rock is tested on the old level": slip("at(nl, nr, nc) ===", "at(l, nr, nc) ==="),
  "rock is tested with row and column swapped": slip(
    "at(nl, nr, nc) ===",
    "at(nl, nc, nr) ===",
    "rows-columns-swapped",
  ),
  "the rock test is inverted": slip('=== "#"', '!== "#"', "exit-is-rock"),
  // The cell above and the cell below always look visited, so this search really never changes level.
  "the marks ignore the level": slip("(l * 64 + r)", "(r)", "missing-direction"),
  "the marks add the coordinates": slip("(l * 64 + r) * 64 + c", "l + r + c"),
  "the mark is set with row and column swapped": slip(
    "seen.add(key(nl, nr, nc))",
    "seen.add(key(nl, nc, nr))",
    "rows-columns-swapped",
  ),
  "no cell is marked": slip("seen.add(key(nl, nr, nc));", ""),
  "the old level is queued": slip("push([nl,", "push([l,", "missing-direction"),
  "row and column are queued swapped": slip("push([nl, nr, nc", "push([nl, nc, nr", "rows-columns-swapped"),
  "the start has row and column swapped": slip("[sl, sr, sc] =", "[sl, sc, sr] =", "rows-columns-swapped"),
  "the exit has row and column swapped": slip("[el, er, ec] =", "[el, ec, er] =", "rows-columns-swapped"),
  "the exit's level is ignored": slip("l === el && ", "", "fixed-corners"),
  "the exit's column is ignored": slip(" && c === ec", "", "fixed-corners"),
  "|| in the test for the exit": slip("l === el && r === er &&", "l === el || r === er ||"),
  "no way out gives 0": slip("  return null;", "  return 0;"),
};

/** These slips are in the checker's table, so the check-up should name them. `kept` lasts for a whole input. */
export const KNOWN_SLIPS = {
  "cells are added at the front": slip("queue.push", "queue.unshift", "depth-first"),
  "cells are taken from the back": slip("queue.shift", "queue.pop", "depth-first"),
  "the marks are kept": slip("new Set([key(sl, sr, sc)])", "kept.seen.add(key(sl, sr, sc))", "stale-visited"),
  "the marks are kept, and S is not marked": slip("new Set([key(sl, sr, sc)])", "kept.seen", "stale-visited"),
  "the queue is kept": slip("[[sl, sr, sc, 0]];", "kept.queue; queue.push([sl, sr, sc, 0]);", "stale-queue"),
  "the start has the distance 1": slip("sc, 0]", "sc, 1]", "counts-cells"),
  "only open cells are entered": slip('=== "#"', '!== "."', "exit-is-rock"),
  "the start is in the first level": slip('find("S")', 'find("S").with(0, 0)', "fixed-corners"),
  "the exit is in the last level": slip("l === el", "l === L - 1", "fixed-corners"),
  "the level may equal its bound": slip("nl >= L", "nl > L", "out-of-bounds"),
  "the row may be negative": slip("nr < 0", "nr < -1", "out-of-bounds"),
  "the row is tested against the columns": slip("nr >= R", "nr >= C", "rows-columns-swapped"),
  "the loop starts at 1": slip("k = 0", "k = 1", "missing-direction"),
  "the loop ends at 5": slip("k < 6", "k < 5", "missing-direction"),
};

const MOVES = [
  [-1, 0, 0],
  [1, 0, 0],
  [0, -1, 0],
  [0, 1, 0],
  [0, 0, -1],
  [0, 0, 1],
];

function permutations(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]));
}

/** All 720 orders of the six directions. */
export const ORDERS = permutations(MOVES);

/**
 * Returns the outputs that the slip gives in these orders of directions. Each order is tried with the test
 * for the exit in both usual places: when a cell is taken from the queue, and when it is added.
 */
export function outputsOf({ edits }, orders, dungeons) {
  let source = SOURCE;
  for (const [from, to] of edits) {
    if (!source.includes(from)) throw new Error(`The source has no "${from}".`);
    source = source.replace(from, to);
  }
  const search = new Function("{ levels: L, rows: R, columns: C, cells }", "moves", "stopsEarly", "kept", source);
  function run(moves, stopsEarly) {
    let output = "";
    const kept = { seen: new Set(), queue: [] };
    try {
      for (const dungeon of dungeons) {
        const minutes = search(dungeon, moves, stopsEarly, kept);
        output += minutes === null ? "Trapped!\n" : `Escaped in ${minutes} minute(s).\n`;
      }
    } catch (error) {
      if (error.message !== "It hangs.") throw error;
    }
    return output;
  }
  return orders.flatMap((moves) => [run(moves, false), run(moves, true)]);
}

/** Adds the tests of all slips, in these orders of directions. */
export function testSlips(orders) {
  const input = checkup();
  const { dungeons } = parse(input);
  const comparisons = new Map();
  function* judged(slips) {
    for (const [name, slip] of Object.entries(slips)) {
      for (const output of new Set(outputsOf(slip, orders, dungeons))) {
        if (!comparisons.has(output)) comparisons.set(output, compare(input, output));
        const { accepted, suspects } = comparisons.get(output);
        yield { name, accepted, codes: suspects.map(({ code }) => code), truths: slip.truths ?? [] };
      }
    }
  }

  test(`a one-line slip fails the check-up, with a true suspect or none, in ${orders.length} orders`, () => {
    for (const { name, accepted, codes, truths } of judged({ ...BREAKS, ...OTHER_SLIPS })) {
      assert.deepEqual([accepted, codes.filter((code) => !truths.includes(code))], [false, []], name);
    }
  });

  test(`a slip that is a known mistake has that mistake as its only suspect, in ${orders.length} orders`, () => {
    for (const { name, codes, truths } of judged(KNOWN_SLIPS)) assert.deepEqual(codes, truths, name);
  });
}
