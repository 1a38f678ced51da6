// What programs written against a release rely on. A value here may be added to, but never changed.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as api from "dungeon-escape";
import { CLI, scratchFolder } from "./installed.js";

const { folder, write } = scratchFolder();
const command = (input, ...args) =>
  spawnSync(process.execPath, [CLI, ...args], { input, cwd: folder, encoding: "utf8", maxBuffer: Infinity });
const at = (column) => ({ level: 0, row: 0, column });
const dungeon = { levels: 1, rows: 1, columns: 3, cells: "S.E" };
const answer = "Escaped in 2 minute(s).";
const solution = { dungeon, answer, escaped: true, minutes: 2, path: [at(0), at(1), at(2)], moves: "EE" };

test("each function gives its released result", () => {
  assert.equal(api.solve("1 1 3 S.E"), `${answer}\n`);
  assert.equal(api.solve([dungeon]), `${answer}\n`);
  assert.deepEqual(api.solve_with_path([dungeon]), [solution]);
  assert.equal(api.format([dungeon]), "1 1 3\nS.E\n\n0 0 0\n");
  assert.deepEqual(api.shortest_path(dungeon, at(0), at(2)), solution.path);
  assert.deepEqual(api.distances(dungeon, at(2)), Int32Array.of(2, 1, 0));
  assert.deepEqual(api.generate({ levels: 1, rows: 1, columns: 3 }), dungeon);
  assert.equal(api.validate(api.checkup()), null);

  const { dungeons, notices, error } = api.parse("1 1 3 S.E 0 0 0");
  assert.deepEqual([dungeons, notices, error], [[dungeon], [], null]);

  const { accepted, cases, extra, suspects } = api.compare("1 1 3 S.E", "hello\nEscaped in 3 minute(s).\n");
  assert.deepEqual([accepted, extra, suspects[0].code], [false, ["hello"], "counts-cells"]);
  assert.deepEqual([cases[0].expected, cases[0].got, cases[0].verdict], [answer, "Escaped in 3 minute(s).", "wrong"]);
});

test("each code is still given, and a refusal is a ParseError with its place", () => {
  for (const [code, text] of Object.entries({
    "skipped-text": "Title\n1 1 2 SE 0 0 0",
    "after-the-end": "1 1 2 SE 0 0 0 1 1 2 SE",
    "no-terminator": "1 1 2 SE",
    "no-exit": "1 1 1 S 0 0 0",
    "many-exits": "1 1 3 ESE 0 0 0",
    "beyond-statement": `1 1 101 SE${".".repeat(99)} 0 0 0`,
  })) {
    assert.equal(api.parse(text).notices[0].code, code);
  }
  for (const [code, text] of Object.entries({
    "no-dungeon": "",
    "bad-header": "1 2\nSE",
    "too-large": "999 999 999\nS",
    "bad-cell": "1 1 2\nS?",
    "row-length": "1 1 3\nSE",
    "row-count": "1 2 2\nSE",
    "no-start": "1 1 2\n.E",
    "many-starts": "1 1 2\nSS",
  })) {
    const { error } = api.parse(text);
    assert.deepEqual(Object.keys(error), ["code", "message", "line", "column", "endLine", "endColumn"]);
    assert.throws(() => api.solve(text), api.ParseError);
    assert.throws(() => api.solve(text), { ...error, code, name: "ParseError" });
    assert.throws(() => assert.fail(new api.ParseError(error)), { ...error, name: "ParseError" });
  }
});

test("each flag is still taken", () => {
  assert.deepEqual(JSON.parse(command("1 1 3 S.E", "--json").stdout), [solution]);
  assert.equal(command("1 1 3 S.E", "--", "-").stdout, `${answer}\n`);
  assert.equal(command("", "checkup").stdout, api.checkup());
  for (const size of ["1x1x3", "1X1X3", "1×1×3", "1,1,3", "1 1 3"]) {
    const { stdout } = command("", "--size", size, "generate", "--kind=maze", "--seed", "4294967295", "--count", "2");
    assert.equal(stdout, api.format([dungeon, dungeon]));
  }
  for (const flag of ["-h", "--help", "-v", "--version"]) assert.equal(command("", flag).status, 0);
});

// What the second release added.

/** Holds that an object has these fields, each of this type. It may have more. */
function assertFields(object, types) {
  const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
  assert.deepEqual(Object.fromEntries(Object.keys(types).map((name) => [name, typeOf(object[name])])), types);
}

test("limits, places, and the fields of an argument's error", () => {
  assert.deepEqual(api.limits(), { bytes: 2 ** 26, cells: 2 ** 24, dungeons: 2_000_000, positions: 5_000_000 });
  assert.deepEqual(api.parse("1 1 2\nSE").places, [{ line: 1, column: 1, endLine: 2, endColumn: 3 }]);
  assert.throws(() => api.solve(5), { name: "TypeError", argument: "text", reason: /./ });
  assert.throws(() => api.distances(dungeon, [at(3)]), { name: "RangeError", argument: "from[0].column" });
});

test("a Pathfinder's worlds and members", () => {
  for (const world of [dungeon, { ...dungeon, cells: [0, false, 0] }, [[0, 0, 0]], [[new Int8Array(3)]]]) {
    const finder = new api.Pathfinder(world);
    assert.deepEqual(finder.shortest_path(at(0), at(2)), solution.path);
    assert.deepEqual(finder.shortest_path(at(0), [at(2)], { max_minutes: 2, unknown: 1 }), solution.path);
    assert.equal(finder.shortest_path(at(0), at(2), { max_minutes: 1 }), null);
    finder.set_rock(at(1), true);
    assert.deepEqual([finder.is_rock(at(1)), finder.shortest_path(at(1), at(2))], [true, null]);
    assert.throws(() => finder.is_rock(at(3)), { name: "RangeError", argument: "position.column" });
    assert.throws(() => finder.set_rock(at(0), 1), { name: "TypeError", argument: "isRock" });
    finder[Symbol.dispose]();
    finder.free();
    assert.throws(() => finder.is_rock(at(0)), { name: "Error" });
  }
});

test("a comparison's fields, and each fault's code", () => {
  const found = api.compare("1 1 3 S.E", "Escaped in 9 minutes.\n");
  assertFields(found, { summary: "string", faults: "array", advice: "string", notices: "array" });
  assertFields(found.cases[0], { shown: "string" });
  assertFields(found.faults[0], { code: "string", message: "string", quote: "object" });
  assertFields(found.faults[0].quote, { before: "string", marked: "string", after: "string" });
  for (const [code, output] of Object.entries({
    wording: `${answer}\ntrapped!\n`,
    "no-line-ends": `${answer}Trapped!\n`,
    "extra-answers": `${answer}\nTrapped!\nTrapped!\n`,
    "extra-lines": `${answer}\nhello\nTrapped!\n`,
    crash: `${answer}\nSegmentation fault (core dumped)\n`,
    "not-text": Uint8Array.of(0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0),
  })) {
    const codes = api.compare("1 1 3 S.E 1 1 3 S#E", output).faults.map((fault) => fault.code);
    assert.ok(codes.includes(code), `${code} is not among ${codes}`);
  }
});

test("test_set, simplify and validate", () => {
  assertFields(api.test_set({ max_side: 2 })[0], { name: "string", about: "string", input: "string" });
  assert.equal(api.test_set()[0].input, api.checkup());
  assert.deepEqual([api.simplify([dungeon, dungeon], 0), api.simplify([dungeon], 1000)], [[dungeon], null]);
  assert.equal(api.validate(api.format([dungeon])), null);
  assertFields(api.validate(api.format([dungeon]), { max_side: 2 }), {
    message: "string",
    line: "number",
    column: "number",
  });
});

test("the commands testset, validate and compare", () => {
  assert.equal(command("", "testset", "set", "--max-side", "3").status, 0);
  const files = api.test_set({ max_side: 3 }).flatMap(({ name }) => [`${name}.in`, `${name}.out`]);
  assert.deepEqual(readdirSync(join(folder, "set")).sort(), files);
  const [input, output] = files.map((name) => join("set", name));
  assert.equal(command("", "validate", input, input).status, 0);
  assert.equal(command("", "validate", "--max-side", "1", input).status, 1);
  assert.equal(JSON.parse(command("", "compare", "--json", input, output).stdout).accepted, true);
});

const solving = (print) => `const { solve } = require(${JSON.stringify(join(CLI, "../index.cjs"))});
  const answers = solve(require("fs").readFileSync(0));
  process.stdout.write(${print});`;

for (const [verdict, code, seconds = "60"] of [
  ["accepted", solving("answers")],
  ["wrong-answer", solving('answers.replace(/Trapped!/g, "Escaped in 1 minute(s).")')],
  ["wrong-format", solving("answers.toLowerCase()")],
  ["crash", solving('answers.includes("Trapped!") ? process.exit(3) : answers')],
  ["time-limit", "setInterval(() => {}, 1000)", "0.2"],
  ["output-limit", 'for (;;) require("fs").writeSync(1, "Trapped!\\n".repeat(1000))'],
]) {
  test(`the command test gives the verdict ${verdict}, with its fields and its exit status`, () => {
    write({ "program.cjs": code });
    const flags = ["--json", "--max-side", "2", "--time-limit", seconds];
    const { status, stdout } = command("", "test", ...flags, "--", process.execPath, "program.cjs");
    const found = JSON.parse(stdout);
    assert.deepEqual([found.verdict, status], [verdict, verdict === "accepted" ? 0 : 1]);
    const text = verdict === "accepted" ? "null" : "string";
    assertFields(found, { input: text, expected: text, got: text, stderr: text, dungeons: "number" });
    assertFields(found, { faults: "array", suspects: "array", hints: "array" });
    assertFields(found, { crash: verdict === "crash" ? "string" : "null" });
    for (const hint of found.hints) assert.equal(typeof hint, "string");
  });
}

// What the third release added.

test("a Pathfinder's distances", () => {
  const finder = new api.Pathfinder(dungeon);
  assert.deepEqual(finder.distances(at(2)), Int32Array.of(2, 1, 0));
  assert.deepEqual(finder.distances([at(2)], { max_minutes: 1 }), Int32Array.of(-1, 1, 0));
});

test("a seed chooses the test set, in the function and in the command", () => {
  const seeded = api.test_set({ max_side: 3, seed: 2 ** 32 - 1 });
  assert.notDeepEqual(seeded, api.test_set({ max_side: 3, seed: 1 }));
  assert.equal(command("", "testset", "seeded", "--max-side", "3", "--seed", "4294967295").status, 0);
  for (const { name, input } of seeded) assert.equal(readFileSync(join(folder, "seeded", `${name}.in`), "utf8"), input);
});

test("the command test takes a source file and a seed", () => {
  write({ "right.cjs": solving("answers"), "broken.c": "int main( {" });
  for (const [file, verdict, status] of [
    ["right.cjs", "accepted", 0],
    ["broken.c", "compile-error", 1],
  ]) {
    const result = command("", "test", file, "--json", "--max-side", "2", "--seed", "7", "--time-limit", "60");
    assert.deepEqual([JSON.parse(result.stdout).verdict, result.status], [verdict, status]);
  }
});
