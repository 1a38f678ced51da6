// Grades every source file in a folder and its subfolders. A file that cannot be tested does not stop the others.

import { readdirSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import { causeOf } from "../files.js";
import { UsageError } from "../usage.js";
import { jsonFields, shortReason } from "./describe.js";
import { grade } from "./grade.js";
import { EXTENSIONS, languageOf } from "./languages/index.js";
import { printJson, progress, visible, widthOf } from "./terminal.js";

/** @import { Settings } from "./grade.js" */

/** These names belong to tools, such as `.git`, or the `._sol.cpp` that macOS puts in a zip file. */
const IGNORED_NAME = /^\.|^node_modules$/;
const VERDICT_WIDTH = "compile-error".length;

/** @type {(folder: string, settings: Settings, asJson: boolean) => Promise<number>} */
export async function gradeFolder(folder, settings, asJson) {
  const files = filesIn(folder, "").sort();
  const sources = files.filter(languageOf);
  if (sources.length === 0) throw new UsageError(`${folder} has no source file (${EXTENSIONS})`);
  const nameWidth = Math.max(...sources.map((file) => widthOf(visible(file))));

  const results = [];
  for (const [index, file] of sources.entries()) {
    const name = visible(file);
    const showProgress = (/** @type {string} */ words) =>
      progress(`[${index + 1}/${sources.length}] ${name}: ${words}`);
    const { fields, reason } = await gradeFile(join(folder, file), settings, showProgress);
    progress("");
    results.push({ file, ...fields });
    const verdict = (fields.verdict ?? "not tested").padEnd(VERDICT_WIDTH);
    if (!asJson) console.log(`${name}${" ".repeat(nameWidth - widthOf(name))}  ${verdict}  ${visible(reason)}`);
  }

  const verdicts = results.map(({ verdict }) => verdict ?? "not tested");
  if (asJson) printJson(results);
  else console.log(`\n${results.length} ${results.length === 1 ? "file" : "files"}: ${tally(verdicts)}.`);
  const skipped = files
    .filter((file) => !languageOf(file))
    .map((file) => visible(extname(file)) || "with no extension");
  if (skipped.length > 0) console.error(`Skipped ${tally(skipped)}, because we build only ${EXTENSIONS}.`);
  return verdicts.every((verdict) => verdict === "accepted") ? 0 : 1;
}

/** @type {(path: string, settings: Settings, progress: (words: string) => void) => Promise<{ fields: { verdict: string | null, error?: string }, reason: string }>} */
async function gradeFile(path, settings, progress) {
  try {
    if (!statSync(path).isFile()) throw new Error("this is not a regular file");
    // A compiler would take a name such as "-o.py" for an option.
    const result = await grade([path.startsWith("-") ? `.${sep}${path}` : path], settings, progress);
    return { fields: jsonFields(result, settings), reason: shortReason(result, settings) };
  } catch (cause) {
    const error = causeOf(cause);
    return { fields: { verdict: null, error }, reason: error.split("\n")[0] };
  }
}

/**
 * Returns paths inside `folder`. We do not follow a link to a folder, because such links can form a loop.
 * @type {(folder: string, subfolder: string) => string[]}
 */
function filesIn(folder, subfolder) {
  try {
    const entries = readdirSync(join(folder, subfolder), { withFileTypes: true });
    return entries.flatMap((entry) => {
      if (IGNORED_NAME.test(entry.name)) return [];
      return entry.isDirectory() ? filesIn(folder, join(subfolder, entry.name)) : join(subfolder, entry.name);
    });
  } catch (error) {
    console.error(`dungeon-escape: cannot read ${visible(join(folder, subfolder))}: ${causeOf(error)}`);
    return [];
  }
}

/** Returns a text such as "2 accepted, 1 crash". @param {string[]} words */
function tally(words) {
  const counts = [...new Set(words)].sort().map((word) => `${words.filter((other) => other === word).length} ${word}`);
  return counts.join(", ");
}
