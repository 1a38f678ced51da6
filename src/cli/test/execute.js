// Runs a compiler or a student's program, with no shell. The processes that it starts are stopped together with it.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, openSync, readSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { whyNotStarted } from "./endings.js";
import { remove } from "./temporary.js";

/**
 * @typedef {object} Options
 * @property {string} folder a temporary folder, for the input and the output
 * @property {number} seconds the limit on the time
 * @property {number} bytes the limit on the size of the output
 * @property {string} [input]
 * @property {boolean} [mergesStderr] whether stderr goes to the output too
 * @property {string} [cwd]
 * @property {NodeJS.ProcessEnv} [env]
 *
 * @typedef {object} Execution
 * @property {"exit" | "crash" | "time-limit" | "output-limit"} ending "exit" means that the exit status was 0
 * @property {number | string} status the exit status, or the signal that ended the process
 * @property {Buffer} output
 * @property {string} stderr
 * @property {number} seconds
 */

export const IS_WINDOWS = process.platform === "win32";
/** We keep enough of stderr for a whole crash report, because its first lines name the error. */
const KEPT_STDERR_LENGTH = 256 << 10;
const SIZE_CHECK_MS = 10;

/** Only one process runs at a time. @type {import("node:child_process").ChildProcess | undefined} */
let running;
let executionCount = 0;

/** After this call, a signal such as Ctrl-C stops the running process, and then we exit without a verdict. */
export function stopOnSignals() {
  process.on("exit", killRunning);
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])) {
    process.on(signal, async () => {
      killRunning();
      if (running) await once(running, "exit");
      process.exit(128 + constants.signals[signal]);
    });
  }
}

/**
 * The input and the output are files, as on a judge. Node's "pipe" is a socket: a program cannot open a socket as
 * `/dev/stdin`, and a Node program that calls `process.exit()` loses what it has not yet written to a socket.
 * @type {(command: string[], options: Options) => Promise<Execution>}
 */
export async function execute([name, ...args], options) {
  const { folder, input = "", cwd, env } = options;
  executionCount++;
  const paths = ["input", "output"].map((kind) => join(folder, `${kind}-${executionCount}`));
  writeFileSync(paths[0], input);
  const [inputFile, outputFile] = [openSync(paths[0], "r"), openSync(paths[1], "w+")];
  const stderr = options.mergesStderr ? outputFile : "pipe";
  try {
    // A detached process leads a new process group, and one signal can stop the whole group.
    const child = spawn(name, args, { stdio: [inputFile, outputFile, stderr], detached: !IS_WINDOWS, cwd, env });
    await once(child, "spawn");
    return await supervise(child, outputFile, options);
  } catch (error) {
    throw /** @type {NodeJS.ErrnoException} */ (error).syscall?.startsWith("spawn")
      ? whyNotStarted(name, error)
      : error;
  } finally {
    [inputFile, outputFile].forEach(closeSync);
    paths.forEach(remove);
  }
}

/**
 * Waits until the process ends, and stops the process if it exceeds a limit.
 * @type {(child: import("node:child_process").ChildProcess, outputFile: number, limits: Options) => Promise<Execution>}
 */
async function supervise(child, outputFile, limits) {
  running = child;
  const began = performance.now();
  /** @type {Execution["ending"] | undefined} */
  let exceeded;
  const stop = (/** @type {Execution["ending"]} */ limit) => {
    if (running) exceeded ??= limit;
    killRunning();
    // A process that has left the group may still hold the pipe open.
    child.stderr?.destroy();
  };
  const isTooLong = () => fstatSync(outputFile).size > limits.bytes;
  const timer = setTimeout(() => stop("time-limit"), limits.seconds * 1000);
  const sizeCheck = setInterval(() => isTooLong() && stop("output-limit"), SIZE_CHECK_MS);

  let stderr = "";
  child.stderr?.setEncoding("utf8").on("data", (text) => {
    stderr += text;
    if (stderr.length > 2 * KEPT_STDERR_LENGTH) stderr = stderr.slice(-KEPT_STDERR_LENGTH);
  });
  child.on("exit", () => {
    // A group keeps its id while any member lives, but Windows may give the id to another process at once.
    if (!IS_WINDOWS) killRunning();
    running = undefined;
  });

  const [code, signal] = await once(child, "close");
  clearTimeout(timer);
  clearInterval(sizeCheck);
  const seconds = (performance.now() - began) / 1000;
  const output = Buffer.alloc(Math.min(fstatSync(outputFile).size, limits.bytes));
  readSync(outputFile, output, 0, output.length, 0);
  const ending = isTooLong() ? "output-limit" : (exceeded ?? (code === 0 ? "exit" : "crash"));
  return { ending, status: signal ?? code, output, stderr, seconds };
}

function killRunning() {
  const pid = running?.pid;
  if (pid === undefined) return;
  if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
  try {
    process.kill(IS_WINDOWS ? pid : -pid, "SIGKILL");
  } catch {
    // The process has already ended.
  }
}
