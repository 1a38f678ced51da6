// The judgement of an output: what is amiss with it as a whole, the smallest dungeon that fails, and the rest.

import { computed, effect } from "@preact/signals-core";
import { failure, judgement, round, rounds, trial } from "../../model/check.js";
import { revealViewer } from "../../model/requests.js";
import { choose, index } from "../../model/strokes.js";
import { difference } from "../../ui/difference.js";
import { bind, bindNote, byId, make, onClick } from "../../ui/elements.js";
import { choiceList } from "../../ui/list.js";
import { number } from "../../ui/words.js";
import { copyTest, downloadTest } from "./tests.js";

/** @import { Judgement } from "../../model/check.js" */

const VERDICTS = { right: "Right", format: "Wrong format", wrong: "Wrong", missing: "Missing" };

/** What an accepted output leaves to do, by the round that it was for. @type {Record<number, string>} */
const NEXT_STEPS = {
  "-1": "That is only this input, and many wrong programs pass it. Run the check-up and the full test above.",
  0: "Next, run the full test. It finds what the check-up is too small to show.",
  1: "That is the whole test set.",
};

/** @type {(label: string, parts: { before: string, marked: string, after: string }) => HTMLElement} */
function quoted(label, { before, marked, after }) {
  return make("samp", { translate: false }, label, before, marked && make("mark", {}, marked), after);
}

/** A line, parted where it differs from another. @type {(line: string, other: string) => Parameters<typeof quoted>[1]} */
function against(line, other) {
  const { from, to } = difference(line, other);
  return { before: line.slice(0, from), marked: line.slice(from, to), after: line.slice(to) };
}

/** @param {Judgement["listed"][number]} found */
function toLines({ expected, shown }) {
  const yours = shown === null ? { before: "(nothing)", marked: "", after: "" } : against(shown, expected);
  return [quoted(" right ", against(expected, shown ?? expected)), quoted(" yours ", yours)];
}

/** @param {Judgement["listed"][number]} found */
function toRow(found) {
  const heading = [make("span", {}, `Dungeon ${found.index + 1} `), make("b", {}, VERDICTS[found.verdict])];
  return make("button", {}, ...heading, ...toLines(found));
}

/** @type {(id: string, read: (judgement: Judgement) => HTMLElement[]) => void} */
function fill(id, read) {
  effect(() => byId(id).replaceChildren(...(judgement.value ? read(judgement.value) : [])));
}

export function mountVerdicts() {
  const summary = () => judgement.value?.summary ?? (failure.value || (trial.value ? "Judging…" : ""));
  bind("verdict", () => ({ textContent: summary() }));
  bindNote("next-step", () => (judgement.value?.accepted && rounds.value.length ? NEXT_STEPS[round.value] : ""));
  bindNote("advice", () => judgement.value?.advice ?? "");
  bindNote("unlisted", () => (judgement.value?.unlisted ? `And ${number(judgement.value.unlisted)} more.` : ""));
  fill("faults", ({ faults, notices }) => [
    ...faults.map(({ message, quote }) => make("li", {}, message, quote ? quoted("", quote) : "")),
    ...notices
      .filter(({ code }) => code === "after-the-end")
      .map(({ line, message }) => make("li", {}, `Line ${line} of the input: ${message}`)),
  ]);
  fill("suspects", ({ suspects }) => suspects.map(({ message }) => make("li", {}, message)));

  const smallest = computed(() => judgement.value?.smallest);
  bind("smallest", () => ({ hidden: !smallest.value }));
  fill("smallest-lines", ({ smallest }) => {
    if (!smallest) return [];
    const why = smallest.verdict === "missing" ? "the first with no answer" : "the smallest that fails";
    return [make("b", {}, `Dungeon ${smallest.index + 1} is ${why}.`), ...toLines(smallest)];
  });
  bind("smallest-missing", () => ({ hidden: smallest.value?.verdict !== "missing" }));
  bind("smallest-before", () => ({ hidden: !smallest.value?.index }));
  onClick("failing-copy", () => smallest.value && copyTest(smallest.value.test, "the failing input"));
  onClick("failing-download", () => smallest.value && downloadTest(smallest.value.test));

  const listed = computed(() => judgement.value?.listed ?? []);
  const place = () => ({
    at: listed.value.findIndex((found) => found.index === index.value),
    count: listed.value.length,
    first: 0,
  });
  const rows = computed(() => listed.value.map(toRow));
  choiceList(byId("verdicts"), rows, place, (at) => choose(listed.value[at].index));
  onClick("verdicts", revealViewer);
  bind("all-verdicts", () => ({ hidden: listed.value.length < (smallest.value ? 2 : 1) }));

  // This comes last, so that the parts above have their size.
  judgement.subscribe((shown) => shown && byId("judgement").scrollIntoView({ block: "nearest" }));
}
