// The judgement of an output: what is amiss with it as a whole, the smallest dungeon that fails, and the rest.

import { computed, effect } from "@preact/signals-core";
import { failure, judgement, round, rounds, trial } from "../../model/check.js";
import { revealViewer } from "../../model/events.js";
import { choose, index } from "../../model/strokes.js";
import { difference } from "../../ui/difference.js";
import { bind, bindNote, byId, make, onClick } from "../../ui/elements.js";
import { choiceList } from "../../ui/list.js";
import { number } from "../../ui/words.js";
import { copyTest, downloadTest } from "./tests.js";

/** @import { Judgement } from "../../model/check.js" */

/** What to do after a judgement, and which round to take for that. */
const nextStep = computed(() => {
  if (!judgement.value || rounds.value.length === 0) return null;
  const { accepted, smallest } = judgement.value;
  if (accepted && round.value === -1) return { text: "Many wrong programs pass this input too.", take: 0 };
  if (accepted && round.value === 0) return { text: "The check-up is too small to show every mistake.", take: 1 };
  if (accepted) return { text: "That is the whole test set." };
  return smallest && round.value === 0
    ? { text: "The full test may find a smaller dungeon that fails.", take: 1 }
    : null;
});

/** @type {(label: string, parts: { before: string, marked: string, after: string }) => HTMLElement} */
function quoted(label, { before, marked, after }) {
  return make("samp", { translate: false }, label, before, marked && make("mark", {}, marked), after);
}

/**
 * A line, parted where it differs from another.
 * @type {(line: string, other: string) => Parameters<typeof quoted>[1]}
 */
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
  const verdict = make("b", {}, found.verdict === "missing" ? "Missing" : "Wrong");
  return make("button", {}, make("span", {}, `Dungeon ${found.index + 1} `), verdict, ...toLines(found));
}

/** The message on wording holds the judge's own line. @param {Judgement["faults"][number]} fault */
function toFault({ code, message, quote }) {
  return make("li", { translate: code !== "wording" }, message, quote ? quoted("", quote) : "");
}

/** @type {(id: string, read: (judgement: Judgement) => HTMLElement[]) => void} */
function fill(id, read) {
  effect(() => byId(id).replaceChildren(...(judgement.value ? read(judgement.value) : [])));
}

export function mountVerdicts() {
  const summary = () => judgement.value?.summary ?? (failure.value || (trial.value ? "Judging…" : ""));
  bind("verdict", () => ({ textContent: summary() }));
  bind("next-step", () => ({ hidden: !nextStep.value }));
  bindNote("next-text", () => nextStep.value?.text ?? "");
  bindNote("next-take", () => ["Take the check-up", "Take the full test"][nextStep.value?.take ?? -1] ?? "");
  onClick("next-take", () => downloadTest(rounds.value[nextStep.value?.take ?? 0]));
  bindNote("advice", () => judgement.value?.advice ?? "");
  bindNote("unlisted", () => (judgement.value?.unlisted ? `And ${number(judgement.value.unlisted)} more.` : ""));
  fill("faults", ({ faults, notices }) => [
    ...faults.map(toFault),
    ...notices.map(({ line, message }) => make("li", {}, `Line ${line} of the input: ${message}`)),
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
  bind("all-verdicts", () => ({ hidden: listed.value.length < 2 }));

  // This comes last, so that the parts above have their size.
  judgement.subscribe((shown) => shown && byId("judgement").scrollIntoView({ block: "nearest" }));
}
