// The judge's lines, a hundred at a time. Choosing a line shows its dungeon.

import { computed, effect } from "@preact/signals-core";
import { clamp } from "../clamp.js";
import { revealViewer, tell } from "../model/events.js";
import { problem } from "../model/input.js";
import { answerOf, currentReport, progress, report, shortfall } from "../model/solving.js";
import { choose, index } from "../model/strokes.js";
import { copy } from "../ui/clipboard.js";
import { bind, bindNote, byId, make, onClick } from "../ui/elements.js";
import { pager } from "../ui/pager.js";

const PAGE = 100;
/** In CSS pixels, the room that stays between the chosen row and the edge of the list. */
const PADDING = 4;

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
    const button = make("div", { role: "button", onclick: () => choose(at) }, answerOf(shown, at));
    Object.assign(button.dataset, { number: at + 1, size: shown.sides.subarray(3 * at, 3 * at + 3).join("×") });
    return button;
  });
});

/** The list is one tab stop, and these keys choose within it. Space is left to the playback. @param {KeyboardEvent} event */
function chooseByKey(event) {
  const at = index.value;
  const wanted = { Enter: at, ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: count.value - 1 }[event.key];
  if (wanted === undefined) return;
  event.preventDefault();
  choose(clamp(wanted, 0, count.value - 1));
}

/** @param {HTMLElement} list */
function showRows(list) {
  const hadFocus = list.contains(document.activeElement);
  if (!list.contains(rows.value[0] ?? null)) list.replaceChildren(...rows.value.map((row) => make("li", {}, row)));
  const chosen = rows.value[index.value - first.value];
  for (const row of rows.value) {
    row.setAttribute("aria-current", String(row === chosen));
    row.tabIndex = row === chosen ? 0 : -1;
  }
  if (!chosen) return;
  if (hadFocus) chosen.focus({ preventScroll: true });
  // Only the list scrolls: on a phone, scrollIntoView would pull the page away from the editor.
  const bottom = chosen.offsetTop + chosen.offsetHeight;
  list.scrollTop = clamp(list.scrollTop, bottom + PADDING - list.clientHeight, chosen.offsetTop - PADDING);
}

function whyNone() {
  if (listed.value) return "No dungeons to answer.";
  return problem.value && progress.value === null ? "Not solved." : "Solving…";
}

export function mountAnswers() {
  effect(() => showRows(byId("answers")));
  byId("answers").addEventListener("keydown", chooseByKey);
  onClick("answers", revealViewer);
  pager("answers-pager", "dungeon", () => ({ at: index.value, count: count.value, stride: PAGE }), choose);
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
