// Runs the user's program once, with no shell. What the program starts is ended with it, as a process group.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { format } from "dungeon-escape";
import { Run } from "../../shared/diagnosis/index.js";
import { whyNotStarted } from "./endings.js";

/** @import { Dungeon } from "dungeon-escape" */
/** @typedef {{ seconds: number, bytes: number }} Limits on the time, and on the size of the output */

const IS_WINDOWS = process.platform === "win32";
/** Enough for a whole crash report, whose first lines name the error. */
const STDERR_KEPT = 256 << 10;
const SIZE_CHECK_MS = 10;

export class Program {
  /** A temporary folder, which is removed when we exit. */
  folder = mkdtempSync(join(tmpdir(), "dungeon-escape-"));
  /** The command and its arguments. @type {string[]} */
  command = [];
  /** The program, until it has exited. @type {import("node:child_process").ChildProcess | undefined} */
  #running;
  #runCount = 0;

  constructor() {
    process.on("exit", () => {
      this.#kill();
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    });
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]))
      process.on(signal, () => this.#leave(128 + constants.signals[signal]));
  }

  /** @type {(dungeons: Dungeon[], limits: Limits) => Promise<Run>} */
  async run(dungeons, limits) {
    const outputFile = join(this.folder, `output-${this.#runCount++}`);
    const child = await this.#start(format(dungeons), outputFile);
    const began = performance.now();
    /** @type {"time-limit" | "output-limit" | undefined} */
    let stopped;
    /** @param {typeof stopped} why */
    const stop = (why) => {
      if (this.#running) stopped ??= why;
      this.#kill();
      // A process that left the group may still hold the pipe.
      child.stderr?.destroy();
    };
    const isTooLong = () => statSync(outputFile).size > limits.bytes;
    const timer = setTimeout(() => stop("time-limit"), limits.seconds * 1000);
    const sizeCheck = setInterval(() => isTooLong() && stop("output-limit"), SIZE_CHECK_MS);

    let stderr = "";
    child.stderr?.setEncoding("utf8").on("data", (text) => {
      stderr += text;
      if (stderr.length > 2 * STDERR_KEPT) stderr = stderr.slice(-STDERR_KEPT);
    });
    child.on("exit", () => {
      // A group's id lasts as long as any of its members, but Windows may give the id to another process at once.
      if (!IS_WINDOWS) this.#kill();
      this.#running = undefined;
    });

    const [code, signal] = await once(child, "close");
    clearTimeout(timer);
    clearInterval(sizeCheck);
    const seconds = (performance.now() - began) / 1000;
    if (isTooLong()) {
      stopped = "output-limit";
      truncateSync(outputFile, limits.bytes);
    }
    const output = readFileSync(outputFile);
    rmSync(outputFile);
    const ending = stopped ?? (code === 0 ? "exit" : "crash");
    return new Run(dungeons, output, { ending, status: signal ?? code, stderr, seconds });
  }

  /**
   * The input and the output are files, as on a judge. Node's "pipe" is a socket: a program cannot open it as
   * `/dev/stdin`, and a Node program that calls `process.exit()` loses what it has not yet written to it.
   * @type {(input: string, outputFile: string) => Promise<import("node:child_process").ChildProcess>}
   */
  async #start(input, outputFile) {
    const [command, ...args] = this.command;
    const inputFile = join(this.folder, "input");
    writeFileSync(inputFile, input);
    const files = [openSync(inputFile, "r"), openSync(outputFile, "w")];
    try {
      // Detached, it leads a process group of its own, which can be ended as a whole.
      const child = spawn(command, args, { stdio: [...files, "pipe"], detached: !IS_WINDOWS });
      await once(child, "spawn");
      this.#running = child;
      return child;
    } catch (error) {
      throw whyNotStarted(command, error);
    } finally {
      for (const file of files) closeSync(file);
    }
  }

  /** Exits once the program has. @param {number} status */
  #leave(status) {
    if (!this.#running) process.exit(status);
    this.#running.on("exit", () => process.exit(status));
    this.#kill();
  }

  #kill() {
    const pid = this.#running?.pid;
    if (pid === undefined) return;
    if (IS_WINDOWS) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    try {
      process.kill(IS_WINDOWS ? pid : -pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
}
