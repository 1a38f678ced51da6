import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { holdsDungeon, holdsWholeInput } from "../../www/dungeon-pattern.js";

const FOLDER = new URL("../cases/pasted/", import.meta.url);
const read = (name) => readFileSync(new URL(name, FOLDER), "utf8");
// The clipboard holds text, so the files that test an encoding of bytes are left out.
const INPUTS = readdirSync(FOLDER).filter((name) => name.endsWith(".in") && !name.startsWith("utf16"));

test("a dungeon is recognised in every form that the parser reads", () => {
  assert.deepEqual(
    INPUTS.filter((name) => !holdsDungeon(read(name))),
    ["only-the-terminator.in"],
  );
  for (const text of ["1,1,3\nS.E", "1 1 2 SE 0 0 0", "01 01 03\nE . S", "1;1;2\ns;e"])
    assert.ok(holdsDungeon(text), text);
});

test("an input is whole only if 0 0 0 follows a dungeon", () => {
  assert.deepEqual(
    INPUTS.filter((name) => !holdsWholeInput(read(name))),
    ["no-terminator.in", "only-the-terminator.in", "part-of-a-terminator.in"],
  );
  assert.equal(holdsWholeInput("It ends with 0 0 0\n1 1 2\nSE\n"), false);
});

test("a program's output is not a dungeon, even with debug lines in it", () => {
  const debugLines = ["", "3 4 5", "3,4,5...", "3 4 5\nS = 0 0 0", "3 4 5\nE: 2 3 4", "3 4 5\nS at (0, 0, 0)"];
  for (const debug of [...debugLines, "3 4 5\ns 0 0 0\ne 2 3 4", "1 2 3\nstart", "0 0 1\n0 1 1\n1 1 1"]) {
    const output = `${debug}\nEscaped in 11 minute(s).\n${debug}\nTrapped!\n`;
    assert.equal(holdsDungeon(output), false, output);
  }
});
