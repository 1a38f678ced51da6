// Opening an example, and the lesson that stays beside it.

import { batch, computed } from "@preact/signals-core";
import { toFragment } from "../storage/link.js";
import { tool } from "./editing.js";
import { focusViewer } from "./events.js";
import { EXAMPLES, SAMPLE } from "./examples.js";
import { begin, input, text } from "./input.js";
import { goToBookmark } from "./playback.js";
import { base } from "./strokes.js";

/** The lesson of the example that is shown. It is found by the text, so a link to an example has the lesson too. */
export const lesson = computed(() => {
  // The lesson stays until editing ends. If it went with the first stroke, the levels would move under the pointer.
  const shown = tool.value ? base.value?.text : text.value;
  if (shown === SAMPLE && !input.value?.origin.startsWith("Example")) return "";
  return EXAMPLES.find((example) => example.text === shown)?.lesson ?? "";
});

/** @param {(typeof EXAMPLES)[number]} example */
export function openExample({ name, text, bookmark = {} }) {
  batch(() => {
    begin(text, `Example: ${name}`, { message: `Opened “${name}”.` });
    goToBookmark(bookmark);
  });
  focusViewer();
}

/**
 * Opens the example of a wrong search as a link, so that "Back to my input" and the browser's Back button both work.
 * @param {"depth-first" | "late-marking"} mistake
 */
export async function showMistake(mistake) {
  const [{ text, bookmark }] = EXAMPLES.filter((example) => example.bookmark?.search === mistake);
  location.hash = (await toFragment({ text, chosen: 0, bookmark })) ?? "";
  focusViewer();
}
