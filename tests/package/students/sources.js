// Tiny programs in each language, and a way to run `test` on them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI, scratchFolder } from "../installed.js";

const scratch = scratchFolder();

// Each program prints "Trapped!" for the first dungeon and ends. A test fills line 2.
export const c = (line = "") => `#include <stdio.h>\nint main(void) { int a = getchar(); ${line}
#ifdef ONLINE_JUDGE
  if (a != '0') puts("Trapped!");
#endif
}`;
export const java = (line = "", head = "\uFEFFpackage boj; public final class Building") => `${head} {
  public static class Cell {} public static void main(String[] args) throws Exception { ${line}
    if (System.in.read() != '0') System.out.println("Trapped!"); } }`;
export const python = (line = "") => `import sys\n${line}\nif sys.stdin.read(1) != "0": print("Trapped!")\n`;
export const node = (line = "") => `const input = require("fs").readFileSync(0, "utf8");\n${line}
  if (input[0] !== "0") console.log("Trapped!");`;
export const rust = (line = "") => `fn main() { let input = std::io::read_to_string(std::io::stdin()).unwrap();\n${line}
  if !input.starts_with('0') { println!("Trapped!") } }`;

/** Returns a new folder that holds these files. All are executable, and a package.json above says "type": "module". */
export function folderWith(files) {
  const folder = mkdtempSync(join(scratch.folder, "student-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o755 });
  }
  return folder;
}

/** Runs `test` on the first of the files, and checks that nothing is left in the student's folder. */
export function tested(files, { flags = [], env, operand = Object.keys(files)[0] } = {}) {
  const cwd = folderWith(files);
  const before = readdirSync(cwd, { recursive: true });
  const words = [CLI, "test", "--time-limit", "60", "--max-side", "2", ...flags, operand];
  const result = spawnSync(process.execPath, words, { cwd, env: { ...process.env, ...env }, encoding: "utf8" });
  assert.deepEqual(readdirSync(cwd, { recursive: true }), before);
  return result;
}

/** Checks that one of the programs above was built and has run. Returns the result of --json. */
export function assertRuns(files, env) {
  const { stdout, stderr } = tested(files, { flags: ["--json"], env });
  assert.equal(stderr, "");
  const result = JSON.parse(stdout);
  const { verdict, input, got } = result;
  assert.deepEqual([verdict, input, got?.trim()], ["wrong-answer", "1 1 2\nSE\n\n0 0 0\n", "Trapped!"], stdout);
  return result;
}
