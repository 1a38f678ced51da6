// What programs written against the first release rely on. A value here may be added to, but never changed.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import * as api from "dungeon-escape";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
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
  assert.equal(api.parse(api.checkup()).dungeons.length, 20);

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
  const command = (input, ...args) => spawnSync(process.execPath, [CLI, ...args], { input, encoding: "utf8" });
  assert.deepEqual(JSON.parse(command("1 1 3 S.E", "--json").stdout), [solution]);
  assert.equal(command("1 1 3 S.E", "--", "-").stdout, `${answer}\n`);
  assert.equal(command("", "checkup").stdout, api.checkup());
  for (const size of ["1x1x3", "1X1X3", "1×1×3", "1,1,3", "1 1 3"]) {
    const { stdout } = command("", "--size", size, "generate", "--kind=maze", "--seed", "4294967295", "--count", "2");
    assert.equal(stdout, api.format([dungeon, dungeon]));
  }
  for (const flag of ["-h", "--help", "-v", "--version"]) assert.equal(command("", flag).status, 0);
});
