// How to run a program on the input, in each language.

import { inputTest, language, savedFile } from "../../model/check.js";
import { bind, bindNote, onClick, segmented } from "../../ui/elements.js";
import { downloadTest } from "./tests.js";

/**
 * `redirect` is for an IDE that has no "<". `flush` makes each answer reach the output at once.
 * @type {Record<string, { windows: string, unix: string, redirect: (file: string) => string, flush: string }>}
 */
const LANGUAGES = {
  c: {
    windows: "a.exe",
    unix: "./a.out",
    redirect: (file) => `freopen("${file}", "r", stdin);\nfreopen("out.txt", "w", stdout);`,
    flush: "fflush(stdout); // or: cout << flush;",
  },
  python: {
    windows: "py sol.py",
    unix: "python3 sol.py",
    redirect: (file) => `import sys\nsys.stdin = open("${file}")\nsys.stdout = open("out.txt", "w")`,
    flush: 'print(end="", flush=True)',
  },
  java: {
    windows: "java Main",
    unix: "java Main",
    redirect: (file) =>
      `System.setIn(new java.io.FileInputStream("${file}"));\nSystem.setOut(new java.io.PrintStream("out.txt"));\n` +
      '// main needs "throws Exception"',
    flush: "System.out.flush(); // or your writer's flush()",
  },
};

export function mountRunning() {
  const chosen = () => LANGUAGES[language.value] ?? LANGUAGES.c;
  segmented(
    "language",
    () => language.value,
    (value) => (language.value = value),
  );
  // A command names a file, so it is shown only once that file has been saved.
  bind("run-unsaved", () => ({ hidden: savedFile.value !== null }));
  bind("run-saved", () => ({ hidden: savedFile.value === null }));
  onClick("input-download", () => downloadTest(inputTest.value));
  /** @type {(id: string, write: (file: string) => string) => void} */
  const bindCode = (id, write) => bindNote(id, () => (savedFile.value ? write(savedFile.value) : ""));
  bindCode("run-windows", (file) => `cmd /c "${chosen().windows} < ${file} > out.txt"`);
  bindCode("run-unix", (file) => `${chosen().unix} < ${file} > out.txt`);
  bindCode("run-ide", (file) => chosen().redirect(file));
  for (const id of ["run-flush", "end-flush"]) bindNote(id, () => chosen().flush);
}
