// The package at its limits, which takes inputs of tens of MB.

import assert from "node:assert/strict";
import { test } from "node:test";
import { compare, format, limits, Pathfinder, parse, shortest_path, solve, solve_with_path } from "dungeon-escape";

const at = (level, row, column) => ({ level, row, column });
const corridor = (columns) => ({ levels: 1, rows: 1, columns, cells: `S${".".repeat(columns - 2)}E` });

test("the limit of 64 MiB counts a string as UTF-8", () => {
  const limit = 64 * 2 ** 20;
  assert.deepEqual(limits(), { bytes: limit, cells: 256 ** 3, dungeons: 2_000_000, positions: 5_000_000 });
  assert.equal(solve("0 0 0".padEnd(limit)), "");
  for (const text of [
    "0 0 0".padEnd(limit + 1),
    "0 0 0\u00a0".padEnd(limit),
    "…".repeat(limit / 2),
    new Uint8Array(limit + 1),
  ]) {
    assert.throws(() => solve(text), { code: "too-large", line: 1 });
    assert.equal(parse(text).error.code, "too-large");
  }
  assert.equal(compare("1 1 1 S", "Trapped!".padEnd(limit + 1)).accepted, false);
});

test("results too large for the heap are a RangeError, and solve still answers", () => {
  const long = corridor(5_000_001);
  assert.throws(() => solve_with_path([long]), RangeError);
  assert.throws(() => solve_with_path([corridor(2_500_000), corridor(2_500_001)]), RangeError);
  assert.throws(() => shortest_path(long, at(0, 0, 0), at(0, 0, 5_000_000)), RangeError);
  assert.equal(solve([long]), "Escaped in 5000000 minute(s).\n");

  const many = "1 1 1\nS\n".repeat(2_000_001);
  for (const call of [parse, solve_with_path, (text) => compare(text, "")]) assert.throws(() => call(many), RangeError);
  assert.equal(solve(many).length, "Trapped!\n".length * 2_000_001);
  assert.throws(() => format(Array(14).fill(long)), RangeError);
});

test("a world may be as large as the limit, but a path may not", () => {
  const finder = new Pathfinder({ levels: 2 ** 24, rows: 1, columns: 1, cells: new Uint8Array(2 ** 24) });
  assert.throws(() => finder.shortest_path(at(0, 0, 0), at(5_000_000, 0, 0)), { name: "RangeError", argument: "to" });
  assert.equal(finder.shortest_path(at(2 ** 24 - 1, 0, 0), at(2 ** 24 - 100, 0, 0)).length, 100);
});
