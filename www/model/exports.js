// The input in the forms that are downloaded, and what each form leaves out.

import { computed } from "@preact/signals-core";
import { runOnce } from "../worker/job-runner.js";
import { text } from "./input.js";
import { pending, scene } from "./scene.js";
import { currentReport } from "./solving.js";
import { index } from "./strokes.js";

/** Returns true if a notice is about text that was not read. @param {{ code: string }} notice */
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

/** The pictures do not depend on the playback. */
const NO_PLAYBACK = { frontier: null, snapshot: null, marker: null, cursor: -1, numbers: true };
const solved = computed(() => (currentReport.value && scene.value?.outcome !== "pending" ? scene.value : null));

/** What the picture of the exercise shows: the dungeon, and nothing of its search. */
export const exercise = computed(
  () =>
    solved.value && {
      ...NO_PLAYBACK,
      scene: { ...solved.value, ...pending(solved.value) },
      routeRange: null,
      numbers: false,
    },
);

/** What the picture of the solution shows: the route, and the minutes of every reachable cell, also beyond E. */
export const solution = computed(() => {
  if (!solved.value) return null;
  const { minutes, moves } = solved.value;
  const duration = minutes.reduce((one, other) => Math.max(one, other));
  return { ...NO_PLAYBACK, scene: { ...solved.value, duration }, routeRange: moves ? [0, moves.length] : null };
});
