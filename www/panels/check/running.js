// How to run a program on a test, in each language.

import { CHECKUP, currentTest, language, say, tidyInput } from "../../model/check.js";
import { copy } from "../../ui/clipboard.js";
import { bind, bindNote, onClick, segmented } from "../../ui/elements.js";
import { download } from "../../ui/files.js";

/**
 * `redirect` is for an IDE that has no "<", and `place` says where those lines go.
 * @typedef {{ windows: string, unix: string, place: string, redirect: (file: string) => string, flush: string }} Language
 * @type {Record<string, Language>}
 */
const LANGUAGES = {
  c: {
    windows: "a.exe",
    unix: "./a.out",
    place: "at the start of main",
    redirect: (file) => `freopen("${file}", "r", stdin);\nfreopen("out.txt", "w", stdout);`,
    flush: "fflush(stdout); // or: cout << flush;",
  },
  python: {
    windows: "py sol.py",
    unix: "python3 sol.py",
    place: "at the top of your file",
    redirect: (file) => `import sys\nsys.stdin = open("${file}")\nsys.stdout = open("out.txt", "w")`,
    flush: 'print(end="", flush=True)',
  },
  java: {
    windows: "java Main",
    unix: "java Main",
    // A static field such as a Scanner takes System.in before main starts, but after a static block above the field.
    place: "at the top of your class, above every field",
    redirect: (file) => `static {
  try {
    System.setIn(new java.io.FileInputStream("${file}"));
    System.setOut(new java.io.PrintStream("out.txt"));
  } catch (Exception e) { throw new Error(e); }
}`,
    flush: "System.out.flush(); // or your writer's flush()",
  },
};

/** Shows code, and makes its Copy button work. @type {(id: string, what: string, write: () => string) => void} */
function mountCode(id, what, write) {
  bindNote(id, write);
  bind(`${id}-copy`, () => ({ ariaLabel: `Copy ${what}` }));
  onClick(`${id}-copy`, async () => say(await copy(write(), what)));
}

export function mountRunning() {
  const chosen = () => LANGUAGES[language.value] ?? LANGUAGES.c;
  const file = () => currentTest.value?.file ?? "input.in";
  segmented(
    "language",
    () => language.value,
    (value) => (language.value = value),
  );
  bind("run-may-hang", () => ({ hidden: (currentTest.value ?? CHECKUP) === CHECKUP }));
  bindNote("run-file", () => file());
  onClick("run-file", async () => download(file(), await tidyInput()));
  bindNote("run-ide-place", () => chosen().place);
  mountCode("run-windows", "the command for Windows", () => `cmd /c "${chosen().windows} < ${file()} > out.txt"`);
  mountCode("run-unix", "the command for Mac and Linux", () => `${chosen().unix} < ${file()} > out.txt`);
  mountCode("run-ide", "the lines for an IDE", () => chosen().redirect(file()));
  mountCode("run-flush", "the line that flushes", () => chosen().flush);
}
