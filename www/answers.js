// The judge's lines, a hundred at a time. Choosing one shows that dungeon.

import { clamp } from "./clamp.js";
import { byId, make, onClick } from "./elements.js";
import { copyAndTell } from "./keeping/saving.js";
import { pager } from "./pager.js";
import { state, update, watch } from "./state.js";

/** @import { Report } from "./solving/jobs.js" */

const PAGE = 100;

/**
 * @param {Report} report
 * @param {number} index
 */
function toRow({ answers, lineStarts, sides }, index) {
  const line = answers.slice(lineStarts[index], lineStarts[index + 1] - 1);
  const button = make("button", { onclick: () => update({ chosen: index }) }, line);
  Object.assign(button.dataset, { number: index + 1, size: sides.subarray(3 * index, 3 * index + 3).join("×") });
  return make("li", {}, button);
}

export function mountAnswers() {
  const list = byId("answers");
  const showPlace = pager("answers-pager", "dungeon", PAGE, (chosen) => update({ chosen }));
  const count = () => state.report?.count ?? 0;
  const chosen = () => clamp(state.chosen, 0, count() - 1);
  /** @type {{ report: Report | null, first: number } | undefined} */
  let listed;

  watch(["report", "chosen"], () => {
    const { report } = state;
    const first = chosen() - (chosen() % PAGE);
    const hadFocus = list.contains(document.activeElement);
    if (listed?.report !== report || listed.first !== first) {
      listed = { report, first };
      const rows = report
        ? Array.from({ length: Math.min(PAGE, count() - first) }, (_, at) => toRow(report, first + at))
        : [];
      list.replaceChildren(...(rows.length ? rows : [make("li", {}, make("p", {}, "No dungeons to answer yet."))]));
    }
    list.querySelectorAll("button").forEach((button, at) => {
      const isChosen = first + at === chosen();
      button.setAttribute("aria-current", String(isChosen));
      button.tabIndex = isChosen ? 0 : -1;
      if (!isChosen) return;
      if (hadFocus) button.focus({ preventScroll: true });
      // Only the list scrolls: on a phone, scrollIntoView would pull the page away from the editor.
      const lowest = button.offsetTop + button.offsetHeight + 6 - list.clientHeight;
      list.scrollTop = Math.min(button.offsetTop - 6, Math.max(list.scrollTop, lowest));
    });
    showPlace(chosen(), count());
    byId("answers-pager").hidden = count() <= PAGE;
    byId("answers-copy", HTMLButtonElement).disabled = count() === 0;
  });

  list.addEventListener("keydown", (event) => {
    const to = { ArrowUp: chosen() - 1, ArrowDown: chosen() + 1, Home: 0, End: count() - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    if (to >= 0 && to < count()) update({ chosen: to });
  });
  onClick("answers-copy", () => copyAndTell(state.report?.answers ?? "", "the answers"));

  const bar = byId("progress", HTMLProgressElement);
  watch(["progress"], () => {
    bar.hidden = state.progress === null;
    if (state.progress) bar.value = state.progress;
    else bar.removeAttribute("value");
  });
}
