// `test SOURCE`, with the real compiler of each language.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/commands.js";
import { crashExcerpt, placeIn } from "../../src/cli/test/reports.js";
import { scratchFolder } from "./installed.js";

const scratch = scratchFolder();

/** Runs `test` on a file that is alone in its folder, and checks that it leaves nothing there. */
function tested(files, { flags = [], env } = {}) {
  const [operand] = Object.keys(files);
  const folder = mkdtempSync(join(scratch.folder, "student-"));
  writeFileSync(join(folder, operand), files[operand], { mode: 0o755 });
  const before = readdirSync(folder);
  const words = [join(ROOT, "dist/cli.js"), "test", "--time-limit", "60", "--max-side", "2", ...flags, operand];
  const result = spawnSync(process.execPath, words, { cwd: folder, env, encoding: "utf8" });
  assert.deepEqual(readdirSync(folder), before);
  return result;
}

// Each prints "Trapped!" for the first dungeon and ends. Line 2 is for the test to fill.
const C = (line) => `#include <stdio.h>\nint main(void) { int a = getchar(); ${line}
#ifdef ONLINE_JUDGE
  if (a != '0') puts("Trapped!");
#endif
}`;
const PROGRAMS = {
  "sol.c": C,
  "my sol.cpp": C,
  "6593.java": (line) => `\uFEFFpackage boj; public final class Building { public static class Cell {}
    public static void main(String[] args) throws Exception { ${line}
      if (System.in.read() != '0') System.out.println("Trapped!"); } }`,
  "sol.py": (line) => `import sys\n${line}\nif sys.stdin.read(1) != "0": print("Trapped!")`,
  "sol.cjs": (line) => `const input = require("fs").readFileSync(0, "utf8");\n${line}
    if (input[0] !== "0") console.log("Trapped!");`,
  "6593.rs": (line) => `fn main() { let input = std::io::read_to_string(std::io::stdin()).unwrap();\n${line}
    if !input.starts_with('0') { println!("Trapped!") } }`,
};

for (const [file, program] of Object.entries(PROGRAMS)) {
  test(`${file} is built as a judge builds it, and run`, () => {
    const { verdict, input, got } = JSON.parse(tested({ [file]: program("") }, { flags: ["--json"] }).stdout);
    assert.deepEqual([verdict, input, got.trim()], ["wrong-answer", "1 1 2\nSE\n\n0 0 0\n", "Trapped!"]);
  });

  test(`a compile error in ${file} is shown with its line`, () => {
    const { status, stdout } = tested({ [file]: program("x = = 1;") });
    assert.deepEqual([status, stdout.split("\n")[0]], [1, `Compile error at ${file}:2.`]);
    assert.match(stdout, /x = = 1/);
  });
}

test("a compile error has a verdict of its own, and a missing compiler is bad usage", () => {
  const { verdict, input, stderr } = JSON.parse(tested({ "sol.c": C("int b") }, { flags: ["--json"] }).stdout);
  assert.deepEqual([verdict, input], ["compile-error", null]);
  assert.match(stderr, /^sol\.c:\d+:\d+: error/);
  const missing = tested({ "sol.java": "" }, { env: { PATH: scratch.folder } });
  assert.deepEqual([missing.status, missing.stdout], [2, ""]);
  assert.match(missing.stderr, /needs javac.*Install a JDK/s);
});

test("a wrong answer comes with the route, and with only those warnings that point at mistakes", () => {
  const { stdout } = tested({ "sol.cpp": C("int unused; if (a == 1); a += 0;") });
  assert.match(stdout, /route from S is: 1 east.*sol\.cpp:2:\d+: warning.*-Wempty-body/s);
  assert.doesNotMatch(stdout, /-Wunused/);
});

test("a crash is shown at the student's line", () => {
  const { stdout } = tested({ "sol.py": PROGRAMS["sol.py"]("import json; json.loads('x')") });
  assert.match(stdout, /The error, at sol\.py:2:.*JSONDecodeError/s);
});

test("of AddressSanitizer's report, the error and the student's line are kept, and the legend is not", () => {
  const report = [
    "=".repeat(65),
    "==7==ERROR: AddressSanitizer: global-buffer-overflow on address 0x55",
    "READ of size 1 at 0x55 thread T0",
    "    #0 0x56 in std::queue<int>::front() /usr/include/c++/12/bits/stl_queue.h:235",
    "    #1 0x57 in main /home/ana/sol.cpp:22",
    ...Array(9).fill("    #2 0x58 in __libc_start_main ../csu/libc-start.c:360"),
    "Shadow bytes around the buggy address:",
    "  Container overflow:      fc",
  ];
  assert.equal(crashExcerpt(report.join("\n")), `${report[1]}\n${report[4]}`);
  assert.equal(placeIn(report.join("\n"), "./a.out"), "sol.cpp:22");
});

test("a path to an executable script is run as it is", { skip: process.platform === "win32" && "no #! lines" }, () => {
  const script = "#!/bin/sh\necho from the shell";
  assert.equal(JSON.parse(tested({ "./sol.py": script }, { flags: ["--json"] }).stdout).got, "from the shell\n");
  assert.match(tested({ "sol.py": script }).stdout, /^Compile error/);
});
