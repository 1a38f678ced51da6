// Finds and runs other programs. The scripts report on stderr, which keeps `npm pack --json` clean.

import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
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
 * The first of the programs that exists: each is a name on PATH, or a whole path.
 * @param {string[]} names
 */
export function find(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const endings = process.platform === "win32" ? [".exe", ".cmd"] : [""];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => resolve(folder, name) + ending)))
    .find((file) => existsSync(file));
}

/**
 * The arguments for `spawn`. On Windows, npm and its tools are .cmd files, which only a shell can start.
 * @template {object} Options
 * @param {string} command
 * @param {string[]} args
 * @param {Options} options
 * @returns {[string, string[], Options]}
 */
export function startable(command, args, options) {
  const file = find(command);
  if (!file?.endsWith(".cmd")) return [command, args, options];
  return [[file, ...args].map((word) => `"${word}"`).join(" "), [], { ...options, shell: true }];
}

/**
 * What a command prints, or `null` if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function ask(command, ...args) {
  const { status, stdout } = spawnSync(...startable(command, args, { cwd: ROOT, maxBuffer: Infinity }));
  return status === 0 ? String(stdout).trim() : null;
}

/**
 * Runs a command in the project's root and shows its output. If it fails, so do we.
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, output?: NodeJS.WriteStream }} [options]
 * @returns {Promise<string>} its standard output
 */
export function run(command, args, { env, output = process.stderr } = {}) {
  const child = spawn(...startable(command, args, { cwd: ROOT, env: { ...process.env, ...env } }));
  let printed = "";
  child.stdin.end();
  child.stderr.pipe(process.stderr);
  child.stdout.on("data", (chunk) => (printed += chunk)).pipe(output);
  return new Promise((resolve) => {
    child.on("error", (error) => fail(`Could not run ${command}: ${error.message}`));
    child.on("close", (status) => (status === 0 ? resolve(printed) : fail(`Failed: ${command} ${args.join(" ")}`)));
  });
}
