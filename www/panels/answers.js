// The judge's lines, a hundred at a time. Choosing a line shows its dungeon.

import { computed, effect } from "@preact/signals-core";
import { tell } from "../model/events.js";
import { problem } from "../model/input.js";
import { answerOf, currentReport, progress, report, shortfall } from "../model/solving.js";
import { choose, index } from "../model/strokes.js";
import { copy } from "../ui/clipboard.js";
import { bind, bindNote, byId, make, onClick } from "../ui/elements.js";
import { choiceList } from "../ui/list.js";
import { pager } from "../ui/pager.js";

const PAGE = 100;

const count = computed(() => report.value?.count ?? 0);
const first = computed(() => index.value - (index.value % PAGE));
/** Old answers stay for a moment, so that the list does not flicker during typing. If solving takes longer, they go. */
const listed = computed(() => (progress.value === null ? report.value : currentReport.value));

const rows = computed(() => {
  const shown = listed.value;
  if (!shown) return [];
  return Array.from({ length: Math.min(PAGE, shown.count - first.value) }, (_, row) => {
    const at = first.value + row;
    // The mouse cannot select the text of a real button.
    const button = make("div", { role: "button", onkeydown: clickByKey }, answerOf(shown, at));
    Object.assign(button.dataset, { number: at + 1, size: shown.sides.subarray(3 * at, 3 * at + 3).join("×") });
    return button;
  });
});

/** The row that has the focus is already chosen, so Space is left to the playback. @param {KeyboardEvent} event */
function clickByKey(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  /** @type {HTMLElement} */ (event.target).click();
}

function whyNone() {
  if (listed.value) return "No dungeons to answer.";
  return problem.value && progress.value === null ? "Not solved." : "Solving…";
}

export function mountAnswers() {
  const place = () => ({ at: index.value, count: count.value, first: first.value, stride: PAGE });
  choiceList(byId("answers"), rows, place, choose);
  pager("answers-pager", "dungeon", place, choose);
  effect(() => byId("answers").style.setProperty("--rows", String(count.value)));
  bind("answers", () => ({ ariaBusy: String(!currentReport.value) }));
  bind("answers-pager", () => ({ hidden: count.value <= PAGE }));
  bindNote("answers-none", () => (rows.value.length ? "" : whyNone()));
  bindNote("answers-short", () => (listed.value ? shortfall.value : ""));

  bind("answers-copy", () => ({ disabled: !currentReport.value?.count }));
  onClick("answers-copy", async () => {
    tell(`${await copy(currentReport.value?.answers ?? "", "the answers")} ${shortfall.value}`);
  });

  const bar = byId("progress", HTMLProgressElement);
  effect(() => {
    bar.hidden = progress.value === null;
    if (progress.value) bar.value = progress.value;
    else bar.removeAttribute("value");
  });
}
