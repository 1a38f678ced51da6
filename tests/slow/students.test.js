// `test` on a real C program with one-off mistakes. Shrinking a failure takes hundreds of runs, so these tests are slow.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkup, parse, solve, test_set, validate } from "dungeon-escape";
import { commandIn, scratchFolder, student } from "../package/installed.js";

const { folder } = scratchFolder();
const command = commandIn(folder);
const slips = student("slips.c", folder);

/** A limit that a busy machine does not reach. */
function examine(words) {
  const { status, stdout } = command(["test", "--json", "--time-limit", "60", "--", ...words]);
  const finding = JSON.parse(stdout);
  assert.equal(status, finding.verdict === "accepted" ? 0 : 1);
  return finding;
}

const cellsOf = (input) => parse(input).dungeons.map(({ cells }) => cells.length);

test("right programs are accepted", () => {
  for (const words of [[...slips, "clears-huge-arrays"], student("nested-arrays.js")]) {
    const { verdict, input, expected, got, suspects } = examine(words);
    assert.deepEqual([verdict, input, expected, got, suspects], ["accepted", null, null, null, []]);
  }
});

for (const [made, cells, hint] of [
  ["exit-in-other-row", [2]],
  ["exit-on-last-level", [2]],
  ["level-against-rows", [2]],
  ["never-back", [6]],
  ["never-back wording debug-lines", [6]],
  ["level-against-rows keeps-distances exit-on-last-level", [2]],
  ["keeps-distances", [3, 3], /passes alone, but it fails after another/],
  ["exit-before-bounds", [3, 3], /passes alone, but it fails after another/],
  ["clears-elements", [8, 8], /passes alone, but it fails after another/],
  ["one-dungeon", [2, 2], /passes alone, but it fails after another/],
  ["short-rows", [30], /1×1×30 cells fails/],
]) {
  test(`${made}: a wrong answer, on the fewest cells that show it`, () => {
    const [program, ...args] = [...slips, ...made.split(" ")];
    const { verdict, input, expected, got, hints, suspects } = examine([program, ...args]);
    assert.deepEqual([verdict, cellsOf(input), validate(input)], ["wrong-answer", cells, null]);
    assert.deepEqual([expected, got], [solve(input), spawnSync(program, args, { input, encoding: "utf8" }).stdout]);
    assert.notEqual(got, expected);
    if (made === "never-back") assert.deepEqual(suspects, []);
    assert.match(hints.join(), hint ?? /^(Trace [^.]*\.)?$/);
  });
}

test("wrong wording is reported by itself, and beside a wrong result", () => {
  for (const [made, ...expected] of [
    ["wording", "wrong-format", "wording"],
    ["no-line-ends", "wrong-format", "no-line-ends"],
    ["debug-lines", "wrong-format", "extra-lines"],
    ["wording never-back", "wrong-answer", "wording"],
  ]) {
    const { verdict, faults } = examine([...slips, ...made.split(" ")]);
    assert.deepEqual([verdict, ...faults.map(({ code }) => code)], expected);
  }
});

test("endless output is shrunk, also when it is debug lines from a loop", () => {
  const endless = examine([...slips, "ignores-the-end"]);
  assert.deepEqual([endless.verdict, cellsOf(endless.input)], ["output-limit", [2]]);
  const loop = examine([...slips, "never-marks", "debug-lines"]);
  assert.deepEqual([loop.verdict, cellsOf(loop.input)], ["output-limit", [4]]);
});

test("an input too long to show goes to a file", () => {
  const { stdout } = command(["test", "--time-limit", "60", "--", ...slips, "small-infinity"]);
  const minutes = /\d+/.exec(solve(readFileSync(/too long to show: (.*)/.exec(stdout)[1])))[0];
  assert.ok(minutes >= 10_000);
  assert.match(stdout, /^Wrong answer.*Small dungeons pass.*"infinity"/s);
});

test("a queue that is too short is caught", () => {
  const { verdict, hints } = examine([...slips, "short-queue"]);
  assert.equal(verdict, "crash");
  assert.match(hints.join(), /Small dungeons pass.*a queue .* too small.*when they leave it/);
});

test("the set of each of twenty seeds catches every faulty program", () => {
  // A mistake that the check-up shows needs no seed. These slips are the ones that it can miss.
  const made = `clears-elements exit-before-bounds never-back small-infinity exit-in-other-row exit-on-last-level
    level-against-rows keeps-distances short-queue short-ring short-rows`.split(/\s+/);
  for (let seed = 0; seed < 20; seed++) {
    const set = test_set({ seed });
    assert.equal(set[0].input, checkup());
    for (const slip of made) {
      const fails = ({ input }) => spawnSync(slips[0], [slip], { input, encoding: "utf8" }).stdout !== solve(input);
      assert.ok(set.some(fails), `${slip} with seed ${seed}`);
    }
  }
});
