// Builds and runs a Java file whose file, classes and package may have any name.

import { readdirSync, readFileSync } from "node:fs";
import { join, parse, sep } from "node:path";

const PUBLIC_CLASS =
  /\bpublic(?=\s+(?:(?:final|abstract|strictfp|sealed)\s+)*(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+))/gu;
const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
/** The access flags of a method that is public and static. */
const PUBLIC_STATIC = 0x1 | 0x8;
/** The bytes of a constant, by its tag. A string has its own length, and the other constants have 4 bytes. */
const CONSTANT_BYTES = /** @type {Record<number, number>} */ ({ 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2 });
const STRING_TAG = 1;

/** javac wants a public class to be in a file of the same name, so we blank out that word. @param {string} text */
export function withoutPublicClasses(text) {
  return text.replace(PUBLIC_CLASS, "      ");
}

/** @type {(context: import("./index.js").Context, options: string[]) => string[]} */
export function javaCommand({ version, source, text, folder }, options) {
  // The `java` on PATH may be too old for the classes that `javac` writes, so we use the compiler's own `java`.
  const home = /java\.home = (.+)/.exec(version)?.[1];
  const publicNames = Array.from(text.replace(COMMENT, " ").matchAll(PUBLIC_CLASS), ([, name]) => name);
  const usualNames = [...publicNames, "Main", parse(source).name];
  return [home ? join(home, "bin", "java") : "java", ...options, "-cp", folder, mainClass(folder, usualNames)];
}

/**
 * Returns the full name of the class to run, such as "boj.Building". If several classes have a `main` method, or no
 * class has the classic form of that method, the first of `usualNames` decides.
 * @type {(folder: string, usualNames: string[]) => string}
 */
function mainClass(folder, usualNames) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".class"));
  const runnable = files.filter((file) => hasMainMethod(readFileSync(join(folder, file))));
  const candidates = runnable.length > 0 ? runnable : files;
  const usual = usualNames.flatMap((name) => candidates.filter((file) => parse(file).name === name));
  return (usual[0] ?? candidates[0] ?? "Main").replace(/\.class$/, "").replaceAll(sep, ".");
}

/**
 * Reads a class file, as chapter 4 of the Java Virtual Machine Specification describes it.
 * @param {Buffer} bytes
 */
function hasMainMethod(bytes) {
  let offset = 8; // The file begins with a magic number and a version.
  const take = (/** @type {number} */ length) => {
    offset += length;
    return bytes.subarray(offset - length, offset);
  };
  const takeNumber = () => take(2).readUInt16BE();

  const constants = [""];
  for (const count = takeNumber(); constants.length < count; ) {
    const [tag] = take(1);
    constants.push(take(tag === STRING_TAG ? takeNumber() : (CONSTANT_BYTES[tag] ?? 4)).toString());
    if (CONSTANT_BYTES[tag] === 8) constants.push(""); // A long or a double counts as two constants.
  }
  take(6); // These are the flags, the name and the superclass.
  take(2 * takeNumber()); // These are the interfaces.

  const takeMember = () => {
    const [flags, name, type, attributeCount] = [takeNumber(), takeNumber(), takeNumber(), takeNumber()];
    // An attribute has a name of 2 bytes, a length of 4 bytes, and then its content.
    for (let index = 0; index < attributeCount; index++) take(take(6).readUInt32BE(2));
    return { flags, signature: constants[name] + constants[type] };
  };
  const [_fields, methods] = [0, 1].map(() => Array.from({ length: takeNumber() }, takeMember));
  return methods.some(
    ({ flags, signature }) => (flags & PUBLIC_STATIC) === PUBLIC_STATIC && signature === "main([Ljava/lang/String;)V",
  );
}
