// `test SOURCE` and `test FOLDER`. tests/slow/compilers.test.js tries the compiler of every language.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { build } from "../../src/cli/test/build.js";
import { languageOf } from "../../src/cli/test/languages/index.js";
import { crashExcerpt, firstErrors, placeIn } from "../../src/cli/test/reports.js";
import { CLI, commandIn } from "./installed.js";
import { assertRuns, c, folderWith, node, python, tested } from "./students/sources.js";

const UNIX_ONLY = { skip: process.platform === "win32" && "Windows has no #! lines" };
const SLIPS = readFileSync(new URL("students/slips.c", import.meta.url), "utf8");

/** Returns a compiler that prints its version, and otherwise runs these commands of the shell. */
const compilerThat = (commands) => `#!/bin/sh\n[ "$1" = --version ] && exit 0\n${commands}`;

test("a compile error has a verdict of its own, and a missing compiler is bad usage", () => {
  // An option may also follow the source file.
  const { verdict, input, stderr } = JSON.parse(
    commandIn(folderWith({ "sol.c": c("int b") }))("test sol.c --json").stdout,
  );
  assert.deepEqual([verdict, input], ["compile-error", null]);
  assert.match(stderr, /^sol\.c:\d+:\d+: error/);
  const missing = tested({ "sol.java": "" }, { env: { PATH: folderWith({}) } });
  assert.deepEqual([missing.status, missing.stdout], [2, ""]);
  assert.match(missing.stderr, /needs javac.*Install a JDK/s);
});

test("a language that we do not build is bad usage, even if its file is executable", () => {
  for (const file of ["532.go", "work/532.go"]) {
    const { status, stderr } = tested({ [file]: "package main" });
    assert.equal(status, 2);
    assert.match(stderr, /we do not build \.go files.*dungeon-escape test -- /s);
  }
});

test("a tool that only offers to install itself counts as missing", UNIX_ONLY, () => {
  const offer = "#!/bin/sh\necho 'No developer tools were found, requesting install.' >&2; exit 1";
  const { status, stdout, stderr } = tested({ "sol.cpp": c() }, { env: { PATH: folderWith({ "g++": offer }) } });
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /needs g\+\+, which is not installed/);
});

test("a compiler that breaks down gives no verdict", UNIX_ONLY, () => {
  for (const commands of ["kill -9 $$", "exit 1", "echo 'gcc: fatal error: Killed signal terminated cc1'; exit 1"]) {
    const env = { PATH: folderWith({ gcc: compilerThat(commands) }) };
    const { status, stdout, stderr } = tested({ "sol.c": c() }, { env });
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /so sol\.c was not tested/);
  }
});

test("Ctrl-C or a time-out during the build stops the compiler, and gives no verdict", UNIX_ONLY, async () => {
  // A child of this compiler keeps a file growing for as long as the child lives, or for a minute.
  const beat = 'for i in $(seq 1200); do echo >> "$(dirname "$0")/beats"; sleep 0.05; done & wait';
  const cwd = folderWith({ "sol.c": c(), gcc: compilerThat(beat) });
  const beats = () => (existsSync(join(cwd, "beats")) ? readFileSync(join(cwd, "beats")).length : 0);
  async function assertStopped() {
    await setTimeout(100);
    const before = beats();
    await setTimeout(200);
    assert.equal(beats(), before);
  }

  const env = { PATH: cwd + delimiter + process.env.PATH, TMPDIR: folderWith({}) };
  const child = spawn(process.execPath, [CLI, "test", "sol.c"], { cwd, env });
  const printed = Promise.all([child.stdout.toArray(), child.stderr.toArray()]);
  while (beats() === 0 && child.exitCode === null) await setTimeout(20);
  child.kill("SIGINT");
  assert.deepEqual([await once(child, "close"), await printed, readdirSync(env.TMPDIR)], [[130, null], [[], []], []]);
  await assertStopped();

  const language = { ...languageOf("sol.c"), tools: [join(cwd, "gcc")] };
  await assert.rejects(build(join(cwd, "sol.c"), language, folderWith({}), 0.5), /had not finished after 0\.5 s/);
  await assertStopped();
});

test("the errors are those of the first standard that the compiler knows", UNIX_ONLY, () => {
  const old = `case $1 in *17|*20) echo "g++: error: unrecognized option '$1'";; *) echo "a.h:1:1: error: in $1" | tr -d = ;; esac; exit 1`;
  const PATH = folderWith({ "g++": compilerThat(old) }) + delimiter + process.env.PATH;
  assert.match(tested({ "sol.cpp": "" }, { env: { PATH } }).stdout, /says:\n +a\.h:1:1: error: in -stdgnu\+\+11\n$/);
});

test("a wrong answer comes with the route, and with only those warnings that point at mistakes", () => {
  const { stdout } = tested({ "sol.cpp": c("int unused; if (a == 1); a += 0;") });
  assert.match(stdout, /route from S is: 1 east.*sol\.cpp:2:\d+: warning.*-Wempty-body/s);
  assert.doesNotMatch(stdout, /-Wunused/);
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

test("an error inside a template is placed at the student's line, in gcc's and in clang's words", () => {
  for (const words of ["  required from here", "note: in instantiation of 'push' requested here"]) {
    const inLibrary = `/usr/include/c++/v1/queue:9:1: ${words}\n`.repeat(5);
    const report = `/usr/include/c++/v1/less.h:3:1: error: invalid operands\n${inLibrary}sol.cpp:7:2: ${words}\n`;
    assert.equal(placeIn(firstErrors(report), "sol.cpp"), "sol.cpp:7");
  }
});

test("a struct named node is not taken for a library's path", () => {
  assert.equal(placeIn("sol.cpp:9:3: error: no matching function for call to 'node::node()'", "sol.cpp"), "sol.cpp:9");
});

test("a #! line that works is obeyed, if the file is given as a path", UNIX_ONLY, () => {
  const script = "#!/bin/sh\necho from the shell";
  assert.equal(JSON.parse(tested({ "./sol.py": script }, { flags: ["--json"] }).stdout).got, "from the shell\n");
  assert.match(tested({ "sol.py": script }).stdout, /^Compile error/);
});

test("a CommonJS solution for Baekjoon runs below a package.json with type: module", () => {
  const read = `require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "./input.txt", "utf8")`;
  assertRuns({
    "./sol.js": `#!/usr/bin/env node\nif (require.main === module && ${read}[0] !== "0") console.log(require("./lib/word"));`,
    "lib/word.js": `module.exports = "Trapped!";`,
  });
});

test("a folder gets an aligned line for each source file, and then the totals", UNIX_ONLY, () => {
  const cwd = folderWith({
    "class/kim/right.c": SLIPS,
    "class/가나.c": c(),
    "class/a\u001b[2J.py": python("x = = 1"),
    "class/notes.txt": "",
    "class/__MACOSX/._right.c": "",
  });
  symlinkSync("nowhere", join(cwd, "class/lost.c"));
  const { status, stdout, stderr } = commandIn(cwd)("test --time-limit 60 --max-side 2 class");
  assert.deepEqual(stdout.replace(/took [\d.]+/, "took T").split("\n"), [
    "a<U+001B>[2J.py  compile-error  Line 2: SyntaxError: invalid syntax",
    "kim/right.c      accepted       The slowest run took T s.",
    "lost.c           not tested     no such file or directory",
    '가나.c           wrong-answer   On 1×1×2 cells it printed "Trapped!" in place of "Escaped in 1 minute(s)."',
    "",
    "4 files: 1 accepted, 1 compile-error, 1 not tested, 1 wrong-answer.",
    "",
  ]);
  assert.equal(status, 1);
  assert.match(stderr, /^Skipped 1 \.txt/);
});

test("a folder with --json gives one array, in which a file with no compiler has an error", () => {
  const files = { "a.java": "", "b/sol.cjs": node() };
  const { status, stdout } = tested(files, { operand: ".", flags: ["--json"], env: { PATH: folderWith({}) } });
  const [java, script] = JSON.parse(stdout);
  assert.deepEqual([status, java.file, java.verdict], [1, "a.java", null]);
  assert.match(java.error, /needs javac/);
  assert.deepEqual([script.file, script.verdict, script.got], [join("b", "sol.cjs"), "wrong-answer", "Trapped!\n"]);
});

test("a folder's exit status is 0 if every file is accepted, and 2 if it has no source file", () => {
  assert.equal(tested({ "class/sol.c": SLIPS }, { operand: "class" }).status, 0);
  const { status, stderr } = tested({ "class/notes.txt": "" }, { operand: "class" });
  assert.equal(status, 2);
  assert.match(stderr, /class has no source file/);
});
