// The languages whose source files `test` can build and run. The options are those that judges use.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, extname, join, parse, sep } from "node:path";

/**
 * @typedef {object} Place
 * @property {string} tool the one of the language's `tools` that is installed
 * @property {string} source the student's file
 * @property {string} folder a temporary one, for all that the build writes
 *
 * @typedef {object} Language
 * @property {string[]} extensions
 * @property {string[]} tools names for its compiler or interpreter; the first one that is on PATH is used
 * @property {string} install how to get the tool
 * @property {(place: Place) => string[]} build the tool's arguments, to compile or to check the syntax
 * @property {(place: Place) => string[]} run the command
 */

const IS_WINDOWS = process.platform === "win32";
const INSTALL_GCC =
  'Install it with "sudo apt install g++" on Ubuntu, "xcode-select --install" on macOS, or MSYS2 on Windows.';

/** @param {Place} place */
const executable = ({ folder }) => join(folder, IS_WINDOWS ? "program.exe" : "program");

/** Asks for all warnings, because an older compiler refuses one that it does not know. @param {Place} place */
const gccOptions = (place) => [
  "-O2",
  "-DONLINE_JUDGE",
  "-Wall",
  "-Wextra",
  place.source,
  "-o",
  executable(place),
  "-lm",
];

/** Unlike `py_compile`, this writes no file. */
const CHECK_PYTHON = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

/** @type {Language[]} */
export const LANGUAGES = [
  {
    extensions: [".c"],
    tools: ["gcc", "clang", "cc"],
    install: INSTALL_GCC,
    build: gccOptions,
    run: (place) => [executable(place)],
  },
  {
    extensions: [".cpp", ".cc", ".cxx", ".c++"],
    tools: ["g++", "clang++", "c++"],
    install: INSTALL_GCC,
    build: gccOptions,
    run: (place) => [executable(place)],
  },
  {
    extensions: [".java"],
    tools: ["javac"],
    install: 'Install a JDK, with "sudo apt install default-jdk" on Ubuntu, or from https://adoptium.net.',
    build: (place) => ["-encoding", "UTF-8", "-cp", place.folder, "-d", place.folder, copyForJavac(place)],
    run: (place) => ["java", "-DONLINE_JUDGE=true", "-cp", place.folder, mainClass(place)],
  },
  {
    extensions: [".py"],
    // On Windows, "python3" is often only a link to the Microsoft Store.
    tools: IS_WINDOWS ? ["py", "python"] : ["python3", "python"],
    install: 'Install it with "sudo apt install python3" on Ubuntu, or from https://www.python.org.',
    build: ({ source }) => ["-c", CHECK_PYTHON, source],
    run: ({ tool, source }) => [tool, "-B", source],
  },
  {
    extensions: [".js", ".mjs", ".cjs"],
    tools: ["node", process.execPath],
    install: "Install it from https://nodejs.org.",
    build: ({ source }) => ["--check", source],
    run: ({ tool, source }) => [tool, source],
  },
  {
    extensions: [".rs"],
    tools: ["rustc"],
    install: "Install it from https://rustup.rs.",
    build: (place) => [
      ...["-O", "--edition=2021", "--cfg=ONLINE_JUDGE", "--crate-name=program"],
      ...[place.source, "-o", executable(place)],
    ],
    run: (place) => [executable(place)],
  },
];

/** The language that a file's name says, or undefined. @param {string} path */
export function languageOf(path) {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extname(path).toLowerCase()));
}

/**
 * javac wants a public class to be in a file of the same name. So it gets a copy in which no class is public. The copy
 * keeps the file's name and its line numbers, for the error messages.
 * @param {Place} place
 */
function copyForJavac({ source, folder }) {
  const publicBeforeClass = /\bpublic(?=\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s)/g;
  const text = new TextDecoder().decode(readFileSync(source));
  const copy = join(folder, `${parse(source).name}.java`);
  writeFileSync(copy, text.replace(publicBeforeClass, "      "));
  return copy;
}

/** The full name of the compiled class that has a `main` method, such as "boj.Building". @param {Place} place */
function mainClass({ source, folder }) {
  // In a class file, a name is stored as the byte 1, its length in two bytes, and its letters.
  const hasMain = (/** @type {string} */ file) => readFileSync(join(folder, file)).includes("\x01\x00\x04main");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".class"));
  const candidates = files.filter(hasMain);
  const usual = candidates.find((file) => ["Main", parse(source).name].includes(basename(file, ".class")));
  return (usual ?? candidates[0] ?? files[0] ?? "Main").replace(/\.class$/, "").replaceAll(sep, ".");
}
