// Reads the files that the user names, and reports on places in them. The file "-" is standard input.

import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";
import { getSystemErrorMap } from "node:util";
import { limits } from "dungeon-escape";

/** @param {string} file */
export function nameOf(file) {
  return file === "-" ? "<stdin>" : file;
}

/**
 * Returns the system's words for an error, such as "no such file or directory".
 * @param {unknown} error
 */
export function causeOf(error) {
  const { errno = 0, message } = /** @type {NodeJS.ErrnoException} */ (error);
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A line editor ends at Ctrl-D on every system, which plain standard input on Windows does not. */
async function* typed() {
  console.error('Type or paste the text, then press Enter and Ctrl-D. See also "--help".');
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: "", terminal: true });
  lines.on("SIGINT", () => process.exit(130));
  for await (const line of lines) yield Buffer.from(`${line}\n`);
}

/**
 * Reading stops just past the size limit, so an endless input is refused too.
 * @param {string} file
 */
export async function read(file) {
  const chunks = [];
  let room = limits().bytes;
  try {
    for await (const chunk of file !== "-" ? createReadStream(file) : process.stdin.isTTY ? typed() : process.stdin) {
      chunks.push(chunk);
      room -= chunk.length;
      if (room < 0) break;
    }
  } catch (cause) {
    throw new Error(`cannot read ${nameOf(file)}: ${causeOf(cause)}`, { cause });
  }
  return Buffer.concat(chunks);
}

/**
 * @param {string} file
 * @param {{ line: number, column: number, message: string }} diagnostic
 */
export function report(file, { line, column, message }) {
  console.error(`${nameOf(file)}:${line}:${column}: ${message}`);
}
