// The two ways to take a test. Either makes it the input, so that the next output is judged against it.

import { handOut } from "../../model/check.js";
import { text } from "../../model/input.js";
import { resettingSignal } from "../../model/resetting-signal.js";
import { copy } from "../../ui/clipboard.js";
import { byId } from "../../ui/elements.js";
import { download } from "../../ui/files.js";

/** @import { Test } from "../../model/check.js" */

/** How the input was taken. It is said in the panel, because on a phone the page's own messages are out of view. */
export const [takenNote, setTakenNote] = resettingSignal(text, () => "");

/** @param {string} note */
function report(note) {
  setTakenNote(`${note} It is now the input.`);
  byId("taken").scrollIntoView({ block: "nearest" });
}

/** @param {Test | null | undefined} test */
export function downloadTest(test) {
  if (!test) return;
  download(test.file, test.text);
  handOut(test, { isSaved: true });
  report(`Saved ${test.name} as ${test.file}.`);
}

/** @param {Test | null | undefined} test */
export async function copyTest(test) {
  if (!test) return;
  handOut(test);
  report(await copy(test.text, test.name));
}
