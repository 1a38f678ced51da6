// What `test` says about each habit. The programs are simulated, so that time limits mean the same on any machine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, solve, test_set } from "dungeon-escape";
import { examine } from "../../src/cli/test/examine.js";
import { Run } from "../../src/cli/test/run.js";
import { Runner } from "../../src/cli/test/runner.js";
import { simulate } from "./simulated.js";

const SET = test_set();
const SMALL_SET = test_set({ max_side: 4 });

/** `program` is a list of habits, or a function that takes dungeons and returns what it printed. */
async function examined(program, set = SET) {
  const execute = typeof program === "string" ? simulate(program) : program;
  async function run(dungeons, { seconds, bytes }) {
    const { output, ending = "exit", ...details } = execute(dungeons, seconds);
    const cut = output.length > bytes && { ending: "output-limit" };
    return new Run(dungeons, { ending, ...details, ...cut, output: Buffer.from(output.slice(0, bytes)) });
  }
  const found = await examine(new Runner(run, 3), set, () => {});
  return {
    verdict: found.failure?.verdict ?? "accepted",
    cause: found.cause?.code ?? null,
    cells: found.failure?.dungeons.map(({ cells }) => cells.length),
    faults: found.faults.map(({ code }) => code),
    suspects: found.suspects.map(({ code }) => code),
    hints: found.hints.join("\n"),
  };
}

for (const [habits, verdict, cause, suspects = [], hint = /(?:)/] of [
  ["clears-huge-arrays", "accepted", null],
  ["pauses", "wrong-format", null],
  ["reads-a-file", "wrong-answer", "ignores-input", [], /open a file/],
  ["random", "wrong-answer", "random"],
  ["waits-for-a-key", "time-limit", "bad-end"],
  ["waits-for-a-key buffers", "time-limit", "bad-end"],
  ["returns-1", "crash", "bad-end"],
  ["starts-slowly", "time-limit", "slow-start", [], /--time-limit/],
  ["never-starts", "crash", "no-start"],
  ["prints-nothing", "wrong-answer", "no-answer", [], /open a file/],
  ["no-trapped", "wrong-answer", null, [], /Only the dungeons with no way out/],
  ["marks-late buffers", "time-limit", "too-slow", [], /^(?!.*large).*too late/],
  ["never-marks buffers", "time-limit", "endless-loop"],
  ["short-rows buffers", "crash", "too-big", [], /^(?!.*large).*too small/],
  ["crashes-outside buffers", "crash", null, [], /^$/],
  ["one-dungeon", "wrong-answer", "left-over", ["stops-early"]],
  ["stale-visited", "wrong-answer", "left-over", ["stale-visited"], /^(?!.*Usually).*passes alone/],
  ["stale-answer", "wrong-answer", "left-over", ["stale-answer"]],
  ["counts-cells wording", "wrong-answer", null, ["counts-cells"], /^$/],
  ["never-west", "wrong-answer", null, ["missing-direction"], /^$/],
  ["depth-first", "wrong-answer", null, ["depth-first"], /^$/],
  ["never-back", "wrong-answer", null],
  ["exit-in-other-row", "wrong-answer", null],
]) {
  test(`${habits}: ${verdict}, ${cause ?? "no cause"}, ${suspects[0] ?? "no suspect"}`, async () => {
    const found = await examined(habits);
    assert.deepEqual([found.verdict, found.cause, found.suspects], [verdict, cause, suspects]);
    assert.match(found.hints, hint);
  });
}

test("a hang is shrunk to the fewest cells, although its answers stay in the buffer", async () => {
  assert.deepEqual((await examined("never-marks buffers")).cells, [4]);
});

test("a mistake that shows only in the first dungeon of an input is found", async () => {
  const program = (dungeons) => ({ output: solve(dungeons).replace(/^Trapped!/, "Escaped in 1 minute(s).") });
  const { verdict, cells, suspects } = await examined(program);
  assert.deepEqual([verdict, cells, suspects], ["wrong-answer", [3], []]);
});

test("a mistake that needs an earlier dungeon is no suspect if one dungeon fails alone", async () => {
  const stale = simulate("stale-visited");
  const program = (dungeons) => (dungeons.length === 1 ? { output: "Trapped!\n" } : stale(dungeons));
  const { cells, suspects, hints } = await examined(program);
  assert.deepEqual([cells, suspects], [[2], []]);
  assert.doesNotMatch(hints, /left over/);
});

test("a route that is too long gets a hint, even if no suspect fits", async () => {
  const { suspects, hints } = await examined((dungeons) => ({ output: solve(dungeons).replaceAll(" 3 ", " 7 ") }));
  assert.deepEqual(suspects, []);
  assert.match(hints, /not the shortest/);
});

test("a program that answers on stderr is told so, and is not asked about a file", async () => {
  const { hints } = await examined((dungeons) => ({ output: "", stderr: solve(dungeons) }));
  assert.match(hints, /answers on stderr/);
  assert.doesNotMatch(hints, /file/);
});

test("a program that ends normally is never told that it may have crashed", async () => {
  for (const set of [SET, test_set({ max_side: 2 })]) {
    assert.match((await examined("no-trapped", set)).hints, /^Only the dungeons with no way out/);
  }
});

test("debug lines do not hide a wrong result, and an input that is skipped for them is reported", async () => {
  const withDump = (change) => (dungeons) => {
    const cellCount = dungeons.reduce((sum, { cells }) => sum + cells.length, 0);
    return { output: `${".".repeat(cellCount > 90_000 ? 2e7 : 300 * cellCount)}\n${change(solve(dungeons))}` };
  };
  const drowned = await examined(withDump((answers) => answers));
  assert.equal(drowned.verdict, "wrong-format");
  assert.match(drowned.hints, /^On 2 of the inputs the program printed too much[^\n]*$/);
  assert.equal((await examined(withDump((answers) => answers.replace(" 3 ", " 2 ")))).verdict, "wrong-answer");
});

test("a missing last line end is accepted, with a hint about UVa", async () => {
  const { verdict, hints } = await examined("no-last-line-end", SMALL_SET);
  assert.equal(verdict, "accepted");
  assert.match(hints, /no line end\. UVa/);
});

test("a set with sides of 2 has no check-up, and no input has a longer side", async () => {
  const set = test_set({ max_side: 2 });
  const { cells, suspects } = await examined("never-east", set);
  assert.deepEqual([cells, suspects], [[2], []]);
  const fits = ({ levels, rows, columns }) => Math.max(levels, rows, columns) <= 2;
  assert.equal((await examined((dungeons) => ({ output: solve(dungeons.filter(fits)) }), set)).verdict, "accepted");
});

test("a program's bytes must be plain ASCII, although compare forgives more in a pasted text", () => {
  const { dungeons } = parse("1 1 2 SE 1 1 3 S#E");
  const right = solve(dungeons);
  const runOf = (...text) => new Run(dungeons, { output: Buffer.from(...text), ending: "exit" });
  assert.equal(runOf(right.replaceAll("\n", " \r\n")).verdict, "accepted");
  assert.equal(runOf(`\uFEFF${right}`, "utf16le").verdict, "wrong-format");
  for (const text of [`\uFEFF${right}`, right.replaceAll("\n", "\r"), right.replaceAll("\n", "\u3000\n")]) {
    assert.deepEqual([runOf(text).verdict, runOf(text).comparison.accepted], ["wrong-format", true]);
  }
});
