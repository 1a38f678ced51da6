// Why a program did not start, or how it died, in a student's words.

import { existsSync } from "node:fs";
import { extname, parse, sep } from "node:path";
import { causeOf } from "../files.js";
import { UsageError } from "../usage.js";

const BAD_ACCESS = "a bad memory access, such as an index outside an array";
const ARITHMETIC = "an arithmetic error, such as a division by zero";
const NO_RETURN = "an illegal instruction, as from a function that ends without its return";
const ABORT = "an abort, as after an uncaught exception, an overrun array or running out of memory";

/** By signal, and by Windows status. @type {Record<string, string>} */
const CRASHES = {
  SIGSEGV: `a segmentation fault: ${BAD_ACCESS}, or recursion that goes too deep`,
  SIGBUS: `a bus error: ${BAD_ACCESS}`,
  SIGABRT: ABORT,
  SIGFPE: ARITHMETIC,
  SIGILL: NO_RETURN,
  SIGTRAP: NO_RETURN,
  SIGKILL: "a kill by the system, usually for using up the memory",
  "exit status 0xC0000005": `an access violation: ${BAD_ACCESS}`,
  "exit status 0xC000001D": NO_RETURN,
  "exit status 0xC0000094": ARITHMETIC,
  "exit status 0xC00000FD": "a stack overflow: recursion that goes too deep, or a large array inside a function",
  "exit status 0xC0000135": "a DLL that was not found; link with -static, or put the compiler's bin folder on PATH",
  "exit status 0xC0000374": "a damaged heap, as after writing outside a vector",
  "exit status 0xC0000409": ABORT,
};

/** @param {number | string} ending an exit status or a signal */
export function describeEnding(ending) {
  const status = Number(ending) >= 2 ** 31 ? `0x${ending.toString(16).toUpperCase()}` : ending;
  const name = typeof ending === "string" ? ending : `exit status ${status}`;
  return name in CRASHES ? `${name}, ${CRASHES[name]}` : name;
}

const COMPILED = process.platform === "win32" ? "a.exe" : "./a.out";
const PYTHON = process.platform === "win32" ? "python" : "python3";

/** @param {string} command */
function hintFor(command) {
  const run = (/** @type {string} */ words) => `dungeon-escape test -- ${words}`;
  const isFile = existsSync(command);
  if (!isFile && /\s/.test(command)) return `Leave out the quotation marks: ${run(command)}`;
  switch (extname(command).toLowerCase()) {
    case ".c":
      return `Compile it first, with gcc ${command}, and then run: ${run(COMPILED)}`;
    case ".cc":
    case ".cpp":
      return `Compile it first, with g++ ${command}, and then run: ${run(COMPILED)}`;
    case ".java":
    case ".class":
      return `Compile it with javac, and then run: ${run(`java ${parse(command).name}`)}`;
    case ".py":
      return `Name its interpreter: ${run(`${PYTHON} ${command}`)}`;
    case ".js":
      return `Name its interpreter: ${run(`node ${command}`)}`;
    case ".bat":
    case ".cmd":
      return `Name its interpreter: ${run(`cmd /c ${command}`)}`;
  }
  if (command.startsWith("python")) return "Python may be called python, python3 or py here.";
  if (isFile && !parse(command).dir) return `A program in this folder needs its path: ${run(`.${sep}${command}`)}`;
  if (isFile) return "Check that it is a program for this system, and that you may run it.";
  return `Give the command that runs your program, as in: ${run(COMPILED)}`;
}

/**
 * @param {string} command
 * @param {unknown} error
 */
export function whyNotStarted(command, error) {
  const isOffPath = /** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT" && !parse(command).dir;
  return new UsageError(
    `cannot start ${command}: ${isOffPath ? "there is no such command" : causeOf(error)}\n${hintFor(command)}`,
  );
}
