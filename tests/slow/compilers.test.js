// `test SOURCE`, with the real compiler of each language.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { find } from "../../scripts/commands.js";
import { standardHeaders } from "../../src/cli/test/languages/gcc.js";
import { assertRuns, c, folderWith, java, node, python, rust, tested } from "../package/students/sources.js";

const PROGRAMS = { "sol.c": c, "my sol.cpp": c, "6593.java": java, "sol.py": python, "sol.cjs": node, "6593.rs": rust };

for (const [file, program] of Object.entries(PROGRAMS)) {
  test(`${file} is built as a judge builds it, and run`, () => {
    assertRuns({ [file]: program() });
  });

  test(`a compile error in ${file} is shown with its line`, () => {
    const { status, stdout } = tested({ [file]: program("x = = 1;") });
    assert.deepEqual([status, stdout.split("\n")[0]], [1, `Compile error at ${file}:2.`]);
    assert.match(stdout, /x = = 1/);
  });
}

test("C++ is built with the first standard that works, and a later standard is named", () => {
  for (const [standard, line] of [
    ["20", "constinit static int b = 0;"],
    ["11", "try { struct A { static void f() throw(int) {} }; } catch (...) {}"],
    ["98", "int constexpr = 0;"],
  ]) {
    assert.match(assertRuns({ "sol.cpp": c(line) }).hints.join(), new RegExp(`built with -std=gnu\\+\\+${standard}`));
  }
  assert.doesNotMatch(assertRuns({ "sol.cpp": c() }).hints.join(), /-std/);
});

test("old habits of C, and a header beside the source, are accepted", () => {
  assertRuns({
    "work/sol.c": `#include "own.h"\n${c("bool b = twice(1);")}`,
    "work/own.h": "typedef int bool; twice(n) { return 2 * n; }",
  });
});

test("a source file may be saved as UTF-16", () => {
  assertRuns({ "sol.cpp": Buffer.from(`\uFEFF${c()}`.replaceAll("\n", "\r\n"), "utf16le") });
});

test("our bits/stdc++.h declares what solutions use", () => {
  const code = `#include "all.h"\nint main() { std::queue<std::tuple<int, std::string>> q; int a[9]; memset(a, 0, 9); std::cout << INT_MAX; }`;
  const folder = folderWith({ "all.h": standardHeaders(), "sol.cpp": code });
  execFileSync(find("g++", "clang++"), ["-std=gnu++17", "-fsyntax-only", join(folder, "sol.cpp")]);
});

test("Java runs the class that has a real main method, and of several the public class", () => {
  const decoys = `class A { long main = 1L << 40; void main(String[] args) {} void run() throws Exception { Cave.main(null); } }`;
  assertRuns({ "1.java": java("new Object() {};", `${decoys} class Cave`) });
  assertRuns({
    "Main.java": java(
      "",
      "/* public class Main */ class Main { public static void main(String[] args) {} } public class Zoo",
    ),
  });
});

test("Java takes Korean names in the C locale, and has a deep stack", () => {
  const recursion = "new Object() { int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); } }.depth(200_000);";
  assertRuns({ "상범 빌딩.java": java(recursion, "package 백준; public class 상범빌딩") }, { LC_ALL: "C" });
});

test("an executable Python file with a broken #! line is tested as source", () => {
  for (const line of ["#!/usr/bin/env python3\r", "#!/no/such/python", "#!/usr/bin/env python0"]) {
    assertRuns({ "work/sol.py": `${line}\n${python()}` });
  }
});

test("a real ES module keeps its imports", () => {
  assertRuns({
    "sol.js": `import { readFileSync } from "fs"; import word from "./word.js";
      if (readFileSync("/dev/stdin", "utf8")[0] !== "0") console.log(word);`,
    "word.js": `export default "Trapped!";`,
  });
});

test("a crash is shown at the student's line", () => {
  assert.match(
    tested({ "sol.py": python("import json; json.loads('x')") }).stdout,
    /The error, at sol\.py:2:.*JSONDecodeError/s,
  );
  assert.match(tested({ "sol.js": node("null.x;") }).stdout, /The error, at sol\.js:2:.*TypeError/s);
  assert.match(tested({ "6593.java": java("args[9] = null;") }).stdout, /The error, at 6593\.java:2:.*OutOfBounds/s);
});
