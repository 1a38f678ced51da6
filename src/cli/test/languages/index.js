// The languages whose source files `test` can build and run. The options follow those of the usual judges.

import { extname, join } from "node:path";
import { gccArguments, standardHeaders } from "./gcc.js";
import { JDK_TOOL_OPTIONS, javaCommand, withoutPublicClasses } from "./java.js";
import { isCommonJs, LAUNCHER, nodeCommand } from "./node.js";

/**
 * @typedef {object} Context
 * @property {string} tool the first of the language's `tools` that works
 * @property {string} version what the tool printed when we asked for its version
 * @property {string} source the path of the student's file
 * @property {string} text the content of the student's file
 * @property {string} folder a temporary folder, for everything that the build writes
 * @property {(command: string[], cwd?: string) => Promise<{ succeeded: boolean, messages: string }>} runTool
 *
 * @typedef {object} Language
 * @property {string[]} extensions
 * @property {string[]} tools the names that the compiler or the interpreter may have
 * @property {string[]} [versionArguments] these replace `--version`
 * @property {string} install how to get the tool
 * @property {string} [copy] the name under which the source is copied to the temporary folder, where it is then built.
 *   A plain name is safe in every locale and code page. In messages, we replace it with the student's name.
 * @property {(context: Context) => Record<string, string>} [files] more files for the temporary folder
 * @property {(context: Context) => string[][]} attempts the tool's arguments for each way to compile the source, or to
 *   check its syntax. They are tried in order.
 * @property {(context: Context) => string[] | Promise<string[]>} command runs the program
 */

const INSTALL_GCC =
  'Install it with "sudo apt install g++" on Ubuntu, "xcode-select --install" on macOS, or MSYS2 on Windows.';
const PROGRAM = process.platform === "win32" ? "program.exe" : "program";
/** Unlike `py_compile`, this check writes no file. */
const CHECK_PYTHON = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/** @type {Language[]} */
export const LANGUAGES = [
  {
    extensions: [".c"],
    tools: ["gcc", "clang", "cc"],
    install: INSTALL_GCC,
    copy: "submission.c",
    attempts: ({ source }) => [gccArguments("gnu11", source)],
    command: ({ folder }) => [join(folder, PROGRAM)],
  },
  {
    extensions: [".cpp", ".cc", ".cxx", ".c++"],
    tools: ["g++", "clang++", "c++"],
    install: INSTALL_GCC,
    copy: "submission.cpp",
    files: () => ({ "include/bits/stdc++.h": standardHeaders() }),
    attempts: ({ source }) => ["gnu++17", "gnu++20", "gnu++11", "gnu++98"].map((name) => gccArguments(name, source)),
    command: ({ folder }) => [join(folder, PROGRAM)],
  },
  {
    extensions: [".java"],
    tools: ["javac"],
    versionArguments: [...JDK_TOOL_OPTIONS, "-J-XshowSettings:properties", "-version"],
    install: 'Install a JDK, with "sudo apt install default-jdk" on Ubuntu, or from https://adoptium.net.',
    copy: "submission.java",
    files: ({ text }) => ({ "submission.java": withoutPublicClasses(text) }),
    attempts: () => [[...JDK_TOOL_OPTIONS, "-encoding", "UTF-8", "-cp", ".", "-d", ".", "submission.java"]],
    command: javaCommand,
  },
  {
    extensions: [".py"],
    tools: process.platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"],
    install: 'Install it with "sudo apt install python3" on Ubuntu, or from https://www.python.org.',
    attempts: ({ source }) => [["-c", CHECK_PYTHON, source]],
    command: ({ tool, source }) => [tool, "-B", source],
  },
  {
    extensions: [".js", ".mjs", ".cjs"],
    tools: ["node", process.execPath],
    install: "Install it from https://nodejs.org.",
    files: () => LAUNCHER,
    attempts: (context) => (isCommonJs(context) ? [] : [["--check", context.source]]),
    command: nodeCommand,
  },
  {
    extensions: [".rs"],
    tools: ["rustc"],
    install: "Install it from https://rustup.rs.",
    attempts: ({ source, folder }) => [
      ["-O", "--edition=2021", "--cfg=ONLINE_JUDGE", "--crate-name=program", source, "-o", join(folder, PROGRAM)],
    ],
    command: ({ folder }) => [join(folder, PROGRAM)],
  },
];

export const EXTENSIONS = LANGUAGES.map(({ extensions }) => extensions[0]).join(", ");

/** Returns the language that has this file's extension, or undefined. @param {string} path */
export function languageOf(path) {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
}
