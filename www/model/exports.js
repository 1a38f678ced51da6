// The input in the forms that are downloaded or shared, and what each leaves out.

import { computed } from "@preact/signals-core";
import { runOnce } from "../worker/job-runner.js";
import { text } from "./input.js";
import { currentReport } from "./solving.js";
import { index } from "./strokes.js";

/** Whether a notice is about text that was not read. @param {{ code: string }} notice */
export const isSkipped = ({ code }) => code === "skipped-text" || code === "after-the-end";

export const tidyInput = () => runOnce("tidy", text.value).catch(() => text.value);

/** How `tidyInput` differs from the text in the editor, other than in layout. */
export const tidyInputCaveat = computed(() => {
  const { error, notices = [] } = currentReport.value ?? {};
  if (error) return `Line ${error.line} has an error, so this is the text just as it is.`;
  const [first, ...rest] = notices.filter(isSkipped);
  return first
    ? `It leaves out the text that was not read, from line ${first.line}${rest.length ? " and later" : ""}.`
    : "";
});

export const shownDungeon = () => runOnce("extract", text.value, index.value);
