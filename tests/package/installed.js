// The packed tarball, installed in an empty folder outside the checkout.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

export function install() {
  const scratch = scratchFolder();
  // A copy has no crate, so `prepare` does not rebuild dist under the other test files.
  const copy = scratchFolder();
  const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  for (const name of [...manifest.files, "package.json", "README.md", "LICENSE"])
    cpSync(join(ROOT, name), join(copy.folder, name), { recursive: true });
  copy.run("npm", "pack", "--pack-destination", scratch.folder);
  const tarball = join(
    scratch.folder,
    readdirSync(scratch.folder).find((name) => name.endsWith(".tgz")),
  );
  scratch.run("npm", "install", "--offline", "--no-audit", tarball);
  return { ...scratch, tarball, unpacked: copy.folder };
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
