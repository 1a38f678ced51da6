import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkup, format, generate, solve_with_path } from "dungeon-escape";
import { ROOT } from "../../scripts/commands.js";
import { CLI, commandIn, scratchFolder } from "./installed.js";

const { folder, write } = scratchFolder();
const command = commandIn(folder);
const INPUT = "1 1 3\nS.E\n1 1 3\nS#E\n0 0 0\n";
const ANSWERS = "Escaped in 2 minute(s).\nTrapped!\n";
write({
  "good.in": INPUT,
  "bad.in": "Title\n1 1 3\nS.E\n1 1 3\nS?E\n",
  "utf16.in": Buffer.from(`\ufeff${INPUT}`, "utf16le"),
});

test("it prints exactly the judge's output, from a file or standard input", () => {
  for (const [args, input] of [["good.in"], ["utf16.in"], ["", INPUT], ["-", readFileSync(join(folder, "utf16.in"))]]) {
    assert.deepEqual(command(args, input), { status: 0, stdout: ANSWERS, stderr: "" });
  }
});

test("--json prints the solutions", () => {
  assert.deepEqual(JSON.parse(command("--json good.in").stdout), solve_with_path(INPUT));
});

test("bad input exits 1, after the answers before the fault", () => {
  const { status, stdout, stderr } = command("bad.in");
  assert.deepEqual([status, stdout], [1, "Escaped in 2 minute(s).\n"]);
  assert.match(stderr, /^bad\.in:1:1: Skipped .*\nbad\.in:5:2: Dungeon 2, level 1: .*\n$/);
  assert.match(command("compare - good.in", readFileSync(join(folder, "bad.in"))).stderr, /^<stdin>:5:2: /);
});

test("the limits are explained in the command's own terms", () => {
  assert.match(command("", Buffer.alloc(65 << 20, " ")).stderr, /^<stdin>:1:1: .*64 MiB/);
  const stderr = "dungeon-escape: <stdin> has 2,000,001 dungeons, and the limit is 2,000,000 at a time\n";
  assert.deepEqual(command("", "1 1 1\nS\n".repeat(2_000_001)), { status: 1, stdout: "", stderr });
  // Each dungeon takes the 10 bytes of "1 1 2\nSE\n\n", and the last line 6.
  assert.match(command("generate --size 1x1x2 --count 6710886").stderr, /from 1 to 6710885,/);
});

test("bad usage exits 2 and says what was wrong", () => {
  for (const [args, words] of [
    ["--fast", /--fast/],
    ["a b", /not 2/],
    ["--seed 1", /does not take --seed/],
    ["generate --size 3x4", /--size/],
    ["generate --size 0x4x4", /--size/],
    ["generate --size 1x1x1", /at least 2 cells/],
    ["generate --kind castle", /--kind must be one of/],
    ["generate --seed 1.5", /--seed/],
    ["generate --seed 4294967296", /--seed must be a whole number from 0 to/],
    ["generate --count 0", /--count/],
    ["generate --count 99999999", /64 MiB/],
    ["compare good.in", /2 files/],
    ["compare - -", /only one/],
  ]) {
    const { status, stdout, stderr } = command(args);
    assert.deepEqual([status, stdout], [2, ""], args);
    assert.match(stderr, words);
  }
});

test("a missing file or a closed pipe gives no stack trace", async () => {
  const stderr = "dungeon-escape: cannot read nowhere.in: no such file or directory\n";
  assert.deepEqual(command("nowhere.in"), { status: 1, stdout: "", stderr });
  const child = spawn(process.execPath, [CLI, "generate", "--size", "99x99x99"]);
  child.stdout.once("data", () => child.stdout.destroy());
  assert.deepEqual(await Promise.all([child.stderr.toArray(), once(child, "close")]), [[], [0, null]]);
});

test("generate gives each dungeon the next seed", () => {
  const dungeons = [7, 8].map((seed) => generate({ levels: 2, rows: 5, columns: 6, kind: "caves", seed }));
  assert.equal(command("generate --size 2x5x6 --kind caves --seed 7 --count 2").stdout, format(dungeons));
});

test("compare exits 1 unless accepted, and names the suspect", () => {
  assert.equal(command("checkup").stdout, checkup());
  assert.equal(command("compare good.in -", ANSWERS).status, 0);
  const { status, stdout } = command("compare good.in -", "Escaped in 3 minute(s).\nhello\nTrapped!");
  assert.equal(status, 1);
  assert.match(
    stdout,
    /^The output has 1 extra line.*\n {4}hello\nDungeon 1: wrong.*\nNot accepted: 1 of 2 right, 1 wrong.\nSuspect counts-cells/,
  );
});

test("--help lists the commands, and --version is the package's and the crate's", () => {
  assert.match(command("--help").stdout, /generate.*checkup.*compare/s);
  const crate = /^version = "(.*)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))[1];
  assert.equal(command("--version").stdout, `${crate}\n`);
});

test("a source file that is given as an input is pointed to the command test", () => {
  write({ "sol.py": "print('hello')\n" });
  assert.match(command("sol.py").stderr, /run: dungeon-escape test sol\.py/);
  assert.doesNotMatch(command("bad.in").stderr, /dungeon-escape test/);
});
