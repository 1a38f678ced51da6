// Empty folders outside the checkout, in which the tests use the package as a user does.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { find, ROOT, startable } from "../../scripts/commands.js";

export const CLI = join(ROOT, "dist/cli.js");

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "dungeon-escape-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const write = (files) => {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
  };
  const run = (command, ...args) =>
    execFileSync(...startable(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe" }));
  write({ "package.json": '{ "private": true, "type": "module" }' });
  return { folder, write, run };
}

/** Copies the files that the package ships. A copy has no crate, so its `prepare` script builds nothing. */
export function copyPackage(folder) {
  const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const name of [...manifest.files, "package.json", "README.md", "LICENSE"]) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
}

/** Packs and installs the package with npm, which takes some seconds. */
export function install() {
  const [scratch, copy] = [scratchFolder(), scratchFolder()];
  copyPackage(copy.folder);
  const tarball = join(copy.folder, copy.run("npm", "pack", "--silent").trim());
  scratch.run("npm", "install", "--offline", "--no-audit", tarball);
  return { ...scratch, tarball };
}

/** Runs the built command in a folder. */
export function commandIn(folder) {
  return (args, input = "") => {
    const words = [CLI, ...(args.split?.(" ").filter(Boolean) ?? args)];
    const { status, stdout, stderr } = spawnSync(process.execPath, words, {
      cwd: folder,
      input,
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    return { status, stdout, stderr };
  };
}

/** The command that runs a student's program, which is compiled into the folder if it needs to be. */
export function student(file, folder) {
  const source = join(ROOT, "tests/package/students", file);
  if (file.endsWith(".js")) return [process.execPath, source];
  const program = join(folder, file.replace(".c", ""));
  execFileSync(find("cc", "gcc", "clang") ?? "cc", ["-std=c99", "-o", program, source], { timeout: 60_000 });
  return [program];
}

export const tool = (name) => join(ROOT, "node_modules/.bin", name);
