// The two ways to take a test. Either makes it the input, so that the next output is judged against it.

import { handOut } from "../../model/check.js";
import { tell } from "../../model/events.js";
import { copy } from "../../ui/clipboard.js";
import { download } from "../../ui/files.js";

/** @import { Test } from "../../model/check.js" */

/** @param {Test} test */
export function downloadTest(test) {
  download(test.file, test.text);
  handOut(test);
}

/** @type {(test: Test, what: string) => Promise<void>} */
export async function copyTest(test, what) {
  handOut(test);
  tell(`${await copy(test.text, what)} It is now the input.`);
}
