// Grades one program: builds it if it is a source file, and then examines it.

import { format } from "dungeon-escape";
import { build, sourceLanguage } from "./build.js";
import { refuseOtherLanguage } from "./endings.js";
import { examine } from "./examine.js";
import { execute } from "./execute.js";
import { firstErrors, tellingWarnings } from "./reports.js";
import { Run } from "./run.js";
import { Runner } from "./runner.js";
import { withTemporaryFolder } from "./temporary.js";

/**
 * @typedef {object} Settings
 * @property {import("dungeon-escape").TestInput[]} set
 * @property {number} dungeonCount the number of dungeons in the set
 * @property {number} maxSide
 * @property {number} timeLimit the seconds that one run may take
 *
 * @typedef {import("./examine.js").Examination & GradeDetails} Grade
 * @typedef {object} GradeDetails
 * @property {Run["verdict"] | "compile-error"} verdict
 * @property {string} source the first word after `test`
 * @property {string} [errors] the compiler's first errors, after a compile error
 * @property {string[]} warnings
 * @property {number} slowest the seconds of the slowest run
 */

/** @type {(words: string[], settings: Settings, progress: (words: string) => void) => Promise<Grade>} */
export async function grade(words, { set, timeLimit }, progress) {
  const [source] = words;
  refuseOtherLanguage(source);
  const language = words.length === 1 ? sourceLanguage(source) : undefined;
  const withStudentsName = (/** @type {string} */ text) =>
    language?.copy ? text.split(language.copy).join(source) : text;

  return withTemporaryFolder(async (folder) => {
    progress("Building");
    const built = language && (await build(source, language, folder));
    const messages = withStudentsName(built?.messages ?? "");
    const command = built ? built.command : words;
    if (!command) {
      const nothing = { failure: null, faults: [], suspects: [], hints: [], warnings: [], slowest: 0 };
      return { ...nothing, verdict: "compile-error", source, errors: firstErrors(messages) };
    }

    const runner = new Runner(async (dungeons, limits) => {
      const execution = await execute(command, { ...limits, folder, input: format(dungeons), env: built?.env });
      return new Run(dungeons, { ...execution, stderr: withStudentsName(execution.stderr) });
    }, timeLimit);
    const examination = await examine(runner, set, progress);
    const { failure, hints } = examination;
    hints.push(...(built?.hints ?? []));
    const warnings = failure ? tellingWarnings(messages) : [];
    return { ...examination, verdict: failure?.verdict ?? "accepted", source, warnings, slowest: runner.slowest };
  });
}
