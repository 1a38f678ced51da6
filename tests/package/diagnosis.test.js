// What `test` says about each habit. The programs are simulated, so that time limits mean the same on any machine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, test_set } from "dungeon-escape";
import { examine } from "../../src/cli/test/examine.js";
import { Runner } from "../../src/cli/test/runner.js";
import { Run, splitTestSet } from "../../src/shared/diagnosis/index.js";
import { simulate } from "./simulated.js";

const SET = test_set();

async function examined(habits, set = SET) {
  const program = simulate(habits);
  async function run(dungeons, { seconds }) {
    const { output, ...details } = program(dungeons, seconds);
    return new Run(dungeons, Buffer.from(output), details);
  }
  const found = await examine(new Runner({ run }, 3), set, () => {});
  return {
    ...found,
    verdict: found.failure?.verdict ?? "accepted",
    cells: found.failure?.dungeons.map(({ cells }) => cells.length),
    suspects: found.suspects.map(({ code }) => code),
  };
}

for (const [habits, verdict, cause, suspects = []] of [
  ["clears-huge-arrays", "accepted", null],
  ["pauses", "wrong-format", null],
  ["reads-a-file", "wrong-answer", "reads-a-file"],
  ["random", "wrong-answer", "random"],
  ["waits-for-a-key", "time-limit", "bad-end"],
  ["waits-for-a-key buffers", "time-limit", "bad-end"],
  ["returns-1", "crash", "bad-end"],
  ["starts-slowly", "time-limit", "slow-start"],
  ["never-starts", "crash", "no-start"],
  ["prints-nothing", "wrong-answer", "no-answer"],
  ["no-trapped", "wrong-answer", "skips-trapped"],
  ["marks-late buffers", "time-limit", "slow-on-large"],
  ["never-marks buffers", "time-limit", "endless-loop"],
  ["short-rows buffers", "crash", "crash-on-large"],
  ["crashes-outside buffers", "crash", null],
  ["one-dungeon", "wrong-answer", "stops-too-soon", ["stops-early"]],
  ["stale-visited", "wrong-answer", "left-over", ["stale-visited"]],
  ["stale-answer", "wrong-answer", "left-over", ["stale-answer"]],
  ["counts-cells wording", "wrong-answer", null, ["counts-cells"]],
  ["never-west", "wrong-answer", null, ["missing-direction"]],
  ["depth-first", "wrong-answer", null, ["depth-first"]],
  ["never-back", "wrong-answer", null],
  ["exit-in-other-row", "wrong-answer", null],
]) {
  test(`${habits}: ${verdict}, ${cause ?? "no hint"}, ${suspects[0] ?? "no suspect"}`, async () => {
    const found = await examined(habits);
    assert.deepEqual([found.verdict, found.cause, found.suspects], [verdict, cause, suspects]);
  });
}

test("a hang is shrunk to the fewest cells, although its answers stay in the buffer", async () => {
  assert.deepEqual((await examined("never-marks buffers")).cells, [4]);
});

test("a missing last line end is accepted, with a note on UVa", async () => {
  const { verdict, hints } = await examined("no-last-line-end", test_set({ max_side: 3 }));
  assert.equal(verdict, "accepted");
  assert.match(hints.join(), /no line end\. UVa/);
});

test("a set with sides of 2 has no check-up, and its first input is not taken for one", async () => {
  const set = test_set({ max_side: 2 });
  const { checkup, others } = splitTestSet(set);
  assert.deepEqual([checkup, others.length], [undefined, set.length]);
  assert.deepEqual((await examined("never-east", set)).cells, [2]);
});

test("a program's bytes must be plain ASCII, but a pasted text need not be", () => {
  const dungeons = ["SE", "S#E"].map((cells) => ({ levels: 1, rows: 1, columns: cells.length, cells }));
  const right = solve(dungeons);
  const verdictOf = (printed) => new Run(dungeons, printed, { ending: "exit" }).verdict;
  assert.equal(verdictOf(Buffer.from(right.replaceAll("\n", " \r\n"))), "accepted");
  assert.equal(verdictOf(Buffer.from(`\uFEFF${right}`, "utf16le")), "wrong-format");
  for (const text of [`\uFEFF${right}`, right.replaceAll("\n", "\r"), right.replaceAll("\n", "\u3000\n")]) {
    assert.deepEqual([verdictOf(Buffer.from(text)), verdictOf(text)], ["wrong-format", "accepted"]);
  }
});
