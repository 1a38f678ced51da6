// Builds a source file as a judge would. If the machine is at fault and not the source, the build throws an error.

import { spawnSync } from "node:child_process";
import { accessSync, constants, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, parse, sep } from "node:path";
import { UsageError } from "../usage.js";
import { describeEnding, isAbnormal } from "./endings.js";
import { execute, IS_WINDOWS } from "./execute.js";
import { languageOf } from "./languages/index.js";

/**
 * @import { Context, Language } from "./languages/index.js"
 *
 * @typedef {object} Build
 * @property {string[] | null} command runs the program. It is null after a compile error.
 * @property {string} messages everything that the compiler printed
 * @property {string[]} [hints] a hint names the standard, if the first standard failed
 * @property {NodeJS.ProcessEnv} [env] the environment for the program
 */

/** This limit is for all attempts together. An attempt with `bits/stdc++.h` takes a few seconds. */
const MAX_BUILD_SECONDS = 60;
const MAX_MESSAGE_BYTES = 64 << 20;
/** The tools then print English in UTF-8, and Java can open a class with a Korean name in any locale. */
const LOCALE = { LC_ALL: "C.UTF-8", LANGUAGE: "en", PYTHONIOENCODING: "utf-8" };
const MACHINE_TROUBLE = /: (internal compiler error|Killed signal|cannot execute|No space left on device)/;
/** A shell or `env` exits with these statuses if it cannot run a command. */
const CANNOT_RUN = [126, 127];

/**
 * @param {string} source
 * @param {Language} language
 * @param {string} folder a temporary folder
 * @param {number} [seconds]
 * @returns {Promise<Build>}
 */
export async function build(source, language, folder, seconds = MAX_BUILD_SECONDS) {
  const deadline = performance.now() + 1000 * seconds;
  // A compiler that we stop cannot remove its temporary files, so they go to our folder.
  const env = { ...process.env, ...LOCALE, TMPDIR: folder };

  /** @type {Context["runTool"]} */
  async function runTool(command, cwd) {
    const limits = { seconds: (deadline - performance.now()) / 1000, bytes: MAX_MESSAGE_BYTES };
    const { ending, status, output } = await execute(command, { ...limits, folder, cwd, env, mergesStderr: true });
    const messages = output.toString().replaceAll(folder + sep, "");
    const trouble = (/** @type {string} */ what) => new Error(`${command[0]} ${what}, so ${source} was not tested`);
    if (ending === "time-limit") throw trouble(`had not finished after ${seconds} s and was stopped`);
    if (ending === "crash" && isAbnormal(status)) throw trouble(`ended with ${describeEnding(status)}`);
    if (ending === "crash" && MACHINE_TROUBLE.test(messages)) throw trouble(`failed with "${messages.trim()}"`);
    return { succeeded: ending === "exit", messages };
  }

  // Windows and macOS have tools that only offer to install the real tool. Such a tool fails to print its version.
  async function findTool() {
    for (const tool of language.tools) {
      const answer = await runTool([tool, ...(language.versionArguments ?? ["--version"])]).catch((error) => {
        if (!(error instanceof UsageError)) throw error;
      });
      if (answer?.succeeded) return { tool, version: answer.messages };
    }
    throw new UsageError(
      `${source} needs ${language.tools[0]}, which is not installed or not on PATH.\n${language.install}`,
    );
  }

  // Editors on Windows can save a file as UTF-16, which begins with the byte 0xFF. A judge gets the pasted text.
  const bytes = readFileSync(source);
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  const context = { ...(await findTool()), source, text, folder, runTool };
  const files = { ...(language.copy && { [language.copy]: text }), ...language.files?.(context) };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }

  const attempts = language.attempts(context);
  let errors;
  for (const args of attempts) {
    const { succeeded, messages } = await runTool([context.tool, ...args], language.copy && folder);
    const standard = args.find((argument) => argument.startsWith("-std="));
    const hint = `The program did not compile with ${attempts[0][0]}, so it was built with ${standard}.`;
    const hints = args === attempts[0] ? [] : [hint];
    if (succeeded) return { command: await language.command(context), messages, env, hints };
    // An old compiler refuses a standard that it does not know. That message is not about the student's code.
    if (!standard || !messages.includes(standard)) errors ??= messages;
  }
  if (attempts.length === 0) return { command: await language.command(context), messages: "", env };
  if (!errors?.trim()) throw new Error(`${context.tool} failed without naming an error, so ${source} was not tested`);
  return { command: null, messages: errors };
}

/** Returns the language of a source file that we have to build, and undefined for anything else. @param {string} path */
export function sourceLanguage(path) {
  const language = languageOf(path);
  return language && statSync(path, { throwIfNoEntry: false })?.isFile() && !isScript(path) ? language : undefined;
}

/** Returns true for a path, such as ./sol.py, to an executable file whose `#!` line works. @param {string} path */
function isScript(path) {
  if (IS_WINDOWS || parse(path).dir === "") return false;
  try {
    accessSync(path, constants.X_OK);
  } catch {
    return false;
  }
  // The system takes a CR for a part of the interpreter's name, so this pattern does not match a line with CRLF.
  const [line, interpreter, argument] = /^#![ \t]*(\S+)[ \t]*(.*?)[ \t]*\n/.exec(readFileSync(path, "utf8")) ?? [];
  // We would use the same `node` anyway, and as source the file also works below any package.json.
  if (!line || line === "#!/usr/bin/env node\n") return false;
  // With no script and an empty input, Python exits with 0. Other interpreters may exit with a usage error.
  const { status } = spawnSync(interpreter, argument ? [argument] : [], { stdio: "ignore", timeout: 10_000 });
  return line.includes("python") ? status === 0 : status !== null && !CANNOT_RUN.includes(status);
}
