// Builds and runs a Java file whose file, classes and package may have any name.

import { readdirSync } from "node:fs";
import { join, parse } from "node:path";

const PUBLIC_CLASS =
  /\bpublic(?=\s+(?:(?:final|abstract|strictfp|sealed)\s+)*(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+))/gu;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
/** javap prints each class as a heading, such as "final class boj.Building", and its members in braces. */
const LISTED_CLASS = /\b(?:class|interface) ([^\s<]+)[^{]*\{([^}]*)\}/g;
const MAIN_METHOD = /public static [\w ]*void main\(java\.lang\.String(\[\]|\.\.\.)\)/;

/** These options make Java print English in UTF-8, whatever the system's language is. */
const ENGLISH = ["-Duser.language=en", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
export const JDK_TOOL_OPTIONS = ENGLISH.map((option) => `-J${option}`);

/** javac wants a public class to be in a file of the same name, so we blank out that word. @param {string} text */
export function withoutPublicClasses(text) {
  return text.replace(PUBLIC_CLASS, "      ");
}

/** @param {import("./index.js").Context} context */
export async function javaCommand({ version, source, text, folder, runTool }) {
  // The `java` on PATH may be older than `javac`, so we use the compiler's own JDK. Java 8 names its subfolder "jre".
  const home = /java\.home = (.+)/.exec(version)?.[1].replace(/\bjre$/, "");
  const pathOf = (/** @type {string} */ tool) => (home ? join(home, "bin", tool) : tool);

  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".class"));
  const { messages } = await runTool([pathOf("javap"), ...JDK_TOOL_OPTIONS, ...files], folder);
  const classes = Array.from(messages.matchAll(LISTED_CLASS), ([, name, members]) => ({ name, members }));
  const runnable = classes.filter(({ members }) => MAIN_METHOD.test(members));

  // If several classes have a `main` method, or no class has the classic form of that method, the name decides.
  const candidates = (runnable.length > 0 ? runnable : classes).map(({ name }) => name);
  const publicNames = Array.from(text.replace(COMMENT, " ").matchAll(PUBLIC_CLASS), ([, name]) => name);
  const usualNames = [...publicNames, "Main", parse(source).name];
  const usual = usualNames.flatMap((name) => candidates.filter((fullName) => fullName.split(".").at(-1) === name));
  const mainClass = usual[0] ?? candidates[0] ?? "Main";
  return [pathOf("java"), ...ENGLISH, "-Xss256m", "-DONLINE_JUDGE=true", "-cp", folder, mainClass];
}
