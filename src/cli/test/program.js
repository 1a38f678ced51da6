// Runs the user's program once. It gets no shell, and nothing that it starts outlives the run.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { whyNotStarted } from "./causes.js";

/**
 * @typedef {object} Run
 * @property {"time-limit" | "output-limit" | null} stopped why we ended it
 * @property {number | string} ending its exit status, or the signal that ended it
 * @property {Buffer} stdout
 * @property {string} stderr the end of it
 * @property {number} seconds
 */

const IS_WINDOWS = process.platform === "win32";
const STDERR_KEPT = 4096;

export class Program {
  #words;
  #folder = mkdtempSync(join(tmpdir(), "dungeon-escape-"));
  /** The program, until it has exited. @type {import("node:child_process").ChildProcess | undefined} */
  #running;

  /** @param {string[]} words the command and its arguments */
  constructor(words) {
    this.#words = words;
    process.on("exit", () => {
      this.#kill();
      rmSync(this.#folder, { recursive: true, force: true, maxRetries: 3 });
    });
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]))
      process.on(signal, () => this.#leave(128 + constants.signals[signal]));
  }

  /**
   * @param {string} input
   * @param {number} limit in seconds
   * @param {number} room for its output, in bytes
   * @returns {Promise<Run>}
   */
  async run(input, limit, room) {
    const child = await this.#start(input);
    const began = performance.now();
    /** @type {Run["stopped"]} */
    let stopped = null;
    /** @param {Run["stopped"]} why */
    const stop = (why) => {
      stopped ??= why;
      this.#kill();
      // Something that left the process group may still hold the pipes.
      child.stdout?.destroy();
      child.stderr?.destroy();
    };
    const timer = setTimeout(() => stop(this.#running ? "time-limit" : null), limit * 1000);

    /** @type {Buffer[]} */
    const chunks = [];
    let stderr = "";
    child.stdout?.on("data", (chunk) => {
      chunks.push(chunk);
      room -= chunk.length;
      if (room < 0) stop("output-limit");
    });
    child.stderr?.setEncoding("utf8").on("data", (text) => (stderr = (stderr + text).slice(-STDERR_KEPT)));
    child.on("exit", () => {
      // A group's id lasts as long as any of its members, but Windows may give the id to another process at once.
      if (!IS_WINDOWS) this.#kill();
      this.#running = undefined;
    });

    const [status, signal] = await once(child, "close");
    clearTimeout(timer);
    const seconds = (performance.now() - began) / 1000;
    return { stopped, ending: signal ?? status, stdout: Buffer.concat(chunks), stderr, seconds };
  }

  /**
   * The input is a file, as on a judge: `/dev/stdin` cannot be opened on the socket that Node would give.
   * @param {string} input
   */
  async #start(input) {
    const [command, ...args] = this.#words;
    const path = join(this.#folder, "input");
    writeFileSync(path, input);
    const stdin = openSync(path, "r");
    try {
      // Detached, it leads a process group of its own, which can be ended as a whole.
      const child = spawn(command, args, { stdio: [stdin, "pipe", "pipe"], detached: !IS_WINDOWS });
      await once(child, "spawn");
      this.#running = child;
      return child;
    } catch (error) {
      throw whyNotStarted(command, error);
    } finally {
      closeSync(stdin);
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
