// Explains in plain words why a program did not start, or how it crashed.

import { existsSync, readFileSync, statSync } from "node:fs";
import { extname, parse, sep } from "node:path";
import { causeOf } from "../files.js";
import { UsageError } from "../usage.js";
import { EXTENSIONS, languageOf } from "./languages/index.js";

const PROGRAM_EXTENSION = /^(|\.exe|\.out|\.class|\.bat|\.cmd|\.sh)$/i;

const BAD_ACCESS = "a bad memory access, such as an index outside an array";
const STACK_OVERFLOW = "a stack overflow, from deep recursion or from a large array inside main or another function";
const ARITHMETIC = "an arithmetic error, such as a division by zero";
const NO_RETURN = "an illegal instruction, as from a function that ends without its return";
const ABORT = "an abort, as after an uncaught exception, a write outside an array, or running out of memory";

/** The keys are signals, and the exit statuses of Windows. @type {Record<string, string>} */
const CRASHES = {
  SIGSEGV: `a segmentation fault: ${BAD_ACCESS}, or ${STACK_OVERFLOW}`,
  SIGBUS: `a bus error: ${BAD_ACCESS}`,
  SIGABRT: ABORT,
  SIGFPE: ARITHMETIC,
  SIGILL: NO_RETURN,
  SIGTRAP: NO_RETURN,
  SIGKILL: "which the system usually sends when the memory is used up",
  "exit status 0xC0000005": `an access violation: ${BAD_ACCESS}`,
  "exit status 0xC000001D": NO_RETURN,
  "exit status 0xC0000094": ARITHMETIC,
  "exit status 0xC00000FD": STACK_OVERFLOW,
  "exit status 0xC0000135": "a DLL that was not found; link with -static, or put the compiler's bin folder on PATH",
  "exit status 0xC0000374": "a damaged heap, as after writing outside a vector",
  "exit status 0xC0000409": ABORT,
};

/** Returns true for a signal, and for the exit status of a crash on Windows. @param {number | string} ending */
export const isAbnormal = (ending) => typeof ending === "string" || ending >= 2 ** 31;

/** @param {number | string} ending an exit status or a signal */
export function describeEnding(ending) {
  // Windows names its crashes in hexadecimal.
  const number = isAbnormal(ending) ? `0x${ending.toString(16).toUpperCase()}` : ending;
  const name = typeof ending === "string" ? ending : `exit status ${number}`;
  return name in CRASHES ? `${name}, ${CRASHES[name]}` : name;
}

/** @param {string} command */
function hintFor(command) {
  const run = (/** @type {string} */ words) => `dungeon-escape test -- ${words}`;
  const extension = extname(command).toLowerCase();
  const isSource = languageOf(command) !== undefined;
  const isFile = existsSync(command);
  if (!isFile && /\s/.test(command)) return "Check the name. If it is a whole command, leave out the quotation marks.";
  if (isSource && isFile) return `Give one source file alone, or a folder: dungeon-escape test ${command}`;
  if (isSource) return "Check the file's name, and the folder that you are in.";
  if (extension === ".class") return `Give the .java file, or run: ${run(`java ${parse(command).name}`)}`;
  if (extension === ".bat" || extension === ".cmd") return `Name its interpreter: ${run(`cmd /c ${command}`)}`;
  if (command.startsWith("python")) return "Python may be called python, python3 or py here.";
  if (isFile && !parse(command).dir) return `A program in this folder needs its path: ${run(`.${sep}${command}`)}`;
  return `Give a source file (${EXTENSIONS}), a folder, or the command that runs your program, as in: ${run("ruby sol.rb")}`;
}

/**
 * Throws for source code in a language that we do not build. If the file is marked as executable, as every file on a
 * USB stick is, the system would run it as a shell script.
 * @param {string} path
 */
export function refuseOtherLanguage(path) {
  if (languageOf(path) || PROGRAM_EXTENSION.test(extname(path))) return;
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  const isScriptOrBinary = /^#!|\0/.test(readFileSync(path, "latin1"));
  if (isScriptOrBinary) return;
  throw new UsageError(
    `cannot test ${path}: we do not build ${extname(path)} files, only ${EXTENSIONS}\n` +
      'Build the program yourself, and give the command that runs it, as in "dungeon-escape test -- ./program" ' +
      'or "dungeon-escape test -- ruby sol.rb".',
  );
}

/** @type {(command: string, error: unknown) => UsageError} */
export function whyNotStarted(command, error) {
  const isMissing = /** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT" && !parse(command).dir;
  const missing = existsSync(command) ? "there is no such command" : "there is no such command or file";
  return new UsageError(`cannot start ${command}: ${isMissing ? missing : causeOf(error)}\n${hintFor(command)}`);
}
