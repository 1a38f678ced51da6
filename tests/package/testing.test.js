// The commands for students and teachers: test, on real programs; testset; and validate.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { parse, solve, test_set } from "dungeon-escape";
import { ROOT } from "../../scripts/commands.js";
import { describeEnding } from "../../src/cli/test/endings.js";
import { CLI, commandIn, scratchFolder, student } from "./installed.js";

const { folder, write } = scratchFolder();
const command = commandIn(folder);
const slips = student("slips.c", folder);

/** A limit that a busy machine does not reach, unless a test asks for another. */
function examine(words, ...flags) {
  const { status, stdout } = command(["test", "--json", "--time-limit", "60", ...flags, "--", ...words]);
  const finding = JSON.parse(stdout);
  assert.equal(status, finding.verdict === "accepted" ? 0 : 1);
  return finding;
}

/** The command for a script that has the `input`, and its right `answers`. */
function script(name, body) {
  write({
    [name]: `import * as fs from "node:fs";
      import { spawn } from "node:child_process";
      import { solve } from "${pathToFileURL(join(ROOT, "dist/index.js"))}";
      const input = fs.readFileSync(0, "utf8"), answers = solve(input);
      ${body}`,
  });
  return [process.execPath, name];
}

const cellsOf = (input) => parse(input).dungeons.map(({ cells }) => cells.length);

test("a real program's failure is shrunk, and its mistake is named", () => {
  const { verdict, input, expected, got, suspects, faults } = examine([...slips, "keeps-distances", "wording"]);
  assert.deepEqual([verdict, cellsOf(input), expected], ["wrong-answer", [3, 3], solve(input)]);
  assert.equal(got, spawnSync(slips[0], ["keeps-distances", "wording"], { input, encoding: "utf8" }).stdout);
  assert.deepEqual(
    [...suspects, ...faults].map(({ code }) => code),
    ["stale-visited", "wording"],
  );
});

test("a crash is given in words, with the end of stderr made safe to show", () => {
  const words = script(
    "crash.js",
    `console.error("x\\n".repeat(9999) + "\\u001b[2Jlast words"); process.exitCode = 3;`,
  );
  assert.match(
    command(["test", "--time-limit", "60", ...words]).stdout,
    /^Crash: .*exit status 3\..*<U\+001B>\[2Jlast words/s,
  );
  assert.match(describeEnding("SIGSEGV"), /segmentation fault/);
  assert.match(describeEnding(3221225725), /0xC00000FD, a stack overflow/);
});

test("a Node program that ends in process.exit() loses no output", () => {
  const words = script("exit.js", `for (const letter of answers) process.stdout.write(letter); process.exit();`);
  assert.equal(examine(words, "--max-side", "2").verdict, "accepted");
});

test("an accepted program is told what was not tested", () => {
  assert.match(
    command(["test", "--time-limit", "60", "--max-side", "3", ...slips]).stdout,
    /^Accepted: .*up to 3\..*--max-side.*slowest run took \d.*Memory was not measured/s,
  );
});

test("nothing that the program started outlives a time-out or an interruption", async () => {
  // The grandchild keeps a file growing for as long as it lives.
  const beat = `setInterval(() => require("fs").appendFileSync("beats", "."), 10); setTimeout(process.exit, 60000)`;
  const words = script("parent.js", `spawn(process.execPath, ["-e", ${JSON.stringify(beat)}], { stdio: "inherit" });`);
  const beats = () => (existsSync(join(folder, "beats")) ? readFileSync(join(folder, "beats")).length : 0);
  async function assertStill() {
    await setTimeout(200);
    const before = beats();
    await setTimeout(300);
    assert.equal(beats(), before);
  }

  const child = spawn(process.execPath, [CLI, "test", "--time-limit", "60", ...words], {
    cwd: folder,
  });
  while (beats() === 0 && child.exitCode === null) await setTimeout(20);
  assert.ok(beats() > 0);
  child.kill("SIGINT");
  await once(child, "close");
  await assertStill();

  // It never ends, so any limit is exceeded.
  assert.equal(examine(words, "--time-limit", "0.5").verdict, "time-limit");
  await assertStill();
});

test("a command that cannot be started is bad usage, with a hint", () => {
  write({ "sol.py": "" });
  for (const [args, hint] of [
    [["test"], /the command that runs your program/],
    [["test", "--", "no-such-program"], /no such command/],
    [["test", "--", "sol.py", "fast"], /source file alone/],
    [["test", "absent.cpp"], /Check the file's name/],
    [["test", "--seed", "4294967296", "sol.py"], /--seed must be a whole number from 0/],
    [["test", "--", "node a.js; echo"], /quotation marks/],
    [["test", "--time-limit", "0", "--", ...slips], /--time-limit/],
    [["test", "--max-side", "101", "--", ...slips], /--max-side must be a whole number from 2 to 100/],
  ]) {
    const { status, stdout, stderr } = command(args);
    assert.deepEqual([status, stdout], [2, ""], args.join(" "));
    assert.match(stderr, hint);
  }
});

test("testset writes the set with its answers, and never overwrites", () => {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  assert.equal(command("testset class/set --max-side 9 --seed 7").status, 0);
  for (const { name, input } of test_set({ max_side: 9, seed: 7 })) {
    assert.deepEqual([read(`class/set/${name}.in`), read(`class/set/${name}.out`)], [input, solve(input)]);
  }
  write({ "mine/14-extremes.out": "mine" });
  const { status, stderr } = command("testset mine");
  assert.deepEqual(
    [status, readdirSync(join(folder, "mine")), read("mine/14-extremes.out")],
    [1, ["14-extremes.out"], "mine"],
  );
  assert.match(stderr, /14-extremes\.out already exists/);
});

test("validate goes through every file, and names each first difference", () => {
  write({ "good.in": "1 1 3\nS.E\n\n0 0 0\n", "crlf.in": "1 1 2\r\nSE\r\n\r\n0 0 0\r\n" });
  assert.deepEqual(command("validate good.in"), { status: 0, stdout: "good.in: valid\n", stderr: "" });
  const { status, stdout, stderr } = command("validate crlf.in absent.in good.in");
  assert.deepEqual([status, stdout], [1, "good.in: valid\n"]);
  assert.match(stderr, /^crlf\.in:1:6: .*CRLF.*\n.*cannot read absent\.in/);
  write({ "tests/a.in": "1 1 2\nSE\n\n0 0 0\n", "tests/a.out": "", "tests/secret/b.in": "", "none/a.txt": "" });
  assert.match(Object.values(command("validate tests")).join(" "), /^1 tests.a\.in: valid\n tests.secret.b\.in:1:1: /);
  assert.match(command("validate none").stderr, /none has no \.in file/);
  assert.match(command("validate --max-side 2 good.in").stderr, /^good\.in:1:5: /);
});

test("a file that is named like one of these commands is still solved", () => {
  for (const name of ["test", "testset", "validate"]) {
    write({ [name]: "1 1 3 S#E 0 0 0" });
    assert.equal(command(name).stdout, "Trapped!\n");
    assert.equal(JSON.parse(command(`${name} --json`).stdout)[0].answer, "Trapped!");
  }
});
