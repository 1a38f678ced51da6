// Finds and runs other programs. The scripts report on stderr, which keeps `npm pack --json` clean.

import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} message */
export function say(message) {
  console.error(`\n» ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n✗ ${message}`);
  process.exit(1);
}

/** @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * The first of the programs that is on PATH.
 * @param {string[]} names
 */
export function find(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

/**
 * What a command prints, or `null` if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function ask(command, ...args) {
  const { status, stdout } = spawnSync(command, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}

/**
 * Runs a command in the project's root and shows its output. If it fails, so do we.
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, output?: NodeJS.WriteStream }} [options]
 * @returns {Promise<string>} its standard output
 */
export function run(command, args, { env, output = process.stderr } = {}) {
  const child = spawn(command, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  let printed = "";
  child.stdout.on("data", (chunk) => {
    printed += chunk;
    output.write(chunk);
  });
  return new Promise((resolve) => {
    child.on("error", (error) => fail(`Could not run ${command}: ${error.message}`));
    child.on("close", (status) => (status === 0 ? resolve(printed) : fail(`Failed: ${command} ${args.join(" ")}`)));
  });
}
