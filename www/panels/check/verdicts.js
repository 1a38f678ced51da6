// The judgement of the runs: the verdict, the smallest dungeon that fails, the hints, and the next step.

import { computed, effect } from "@preact/signals-core";
import { failure, judgement, makeLargerTest, shownIndex, showRun } from "../../model/check.js";
import { revealViewer } from "../../model/events.js";
import { choose, index } from "../../model/strokes.js";
import { difference } from "../../ui/difference.js";
import { bind, bindNote, byId, make, onClick } from "../../ui/elements.js";
import { choiceList } from "../../ui/list.js";
import { number } from "../../ui/words.js";
import { copyTest, downloadTest } from "./tests.js";

/** @import { Judgement } from "../../model/check.js" */

/** How to check the changed program. @param {boolean} isFailureShown whether the input on the page is the failing one */
const again = (isFailureShown) => (isFailureShown ? "run it on this input again" : "choose “Start again” in step 1");

/**
 * What to do when there is no further test.
 * @type {Record<NonNullable<Judgement["end"]>, (isFailureShown: boolean) => string>}
 */
const ENDS = {
  passed: () =>
    "Your program passes the whole test set. A judge also checks its time, its memory and its exit status, which " +
    "this page cannot see.",
  format: (isShown) =>
    "Every result is right. If your program itself prints the lines that are marked above, correct that. " +
    `Then ${again(isShown)}.`,
  rerun: () => "Check that your program reads this input. Run it again, and give what it prints.",
  flush: (isShown) =>
    "Flush the output: add the line below after each answer, so that the answer is written at once. " +
    `Then ${again(isShown)}. If your program does that already, follow it by hand on the first dungeon that it did ` +
    "not answer.",
  trace: (isShown) =>
    `${isShown ? "Follow" : "Choose “Show that input” above, and follow"} your program by hand on the input. ` +
    "Compare it with the drawing. Then correct your program, and run it on the same input again.",
  correct: (isShown) => `Look in your program for what is named above. Correct your program, and ${again(isShown)}.`,
};

/** @type {(label: string, parts: { before: string, marked: string, after: string }) => HTMLElement} */
function quoted(label, { before, marked, after }) {
  return make("samp", { translate: false }, label, before, marked && make("mark", {}, marked), after);
}

/**
 * A line, split where it differs from another.
 * @type {(line: string, other: string) => Parameters<typeof quoted>[1]}
 */
function against(line, other) {
  const { from, to } = difference(line, other);
  return { before: line.slice(0, from), marked: line.slice(from, to), after: line.slice(to) };
}

/** @param {Judgement["listed"][number]} found */
function toLines({ expected, shown }) {
  const yours = shown === null ? { before: "(nothing)", marked: "", after: "" } : against(shown, expected);
  return [quoted(" right: ", against(expected, shown ?? expected)), quoted(" yours: ", yours)];
}

/** @param {Judgement["listed"][number]} found */
function toRow(found) {
  const verdict = make("b", {}, found.verdict === "missing" ? "Missing" : "Wrong");
  return make("button", {}, make("span", {}, `Dungeon ${number(found.index + 1)} `), verdict, ...toLines(found));
}

/** The message on wording holds the judge's own line. @param {Judgement["faults"][number]} fault */
function toFault({ code, message, quote }) {
  return make("li", { translate: code !== "wording" }, message, quote ? quoted("", quote) : "");
}

/** @type {(id: string, read: (judgement: Judgement) => HTMLElement[]) => void} */
function fill(id, read) {
  effect(() => byId(id).replaceChildren(...(judgement.value ? read(judgement.value) : [])));
}

function mountFailing() {
  const failing = computed(() => judgement.value?.failing);
  bind("smallest", () => ({ hidden: !failing.value }));
  fill("smallest-lines", ({ failing, isFailureShown }) => {
    if (!failing) return [];
    const which = `Dungeon ${number(failing.index + 1)}${isFailureShown ? "" : " of an earlier input"}`;
    const why = failing.verdict === "missing" ? "is missing from your output" : "is the smallest that fails";
    return [make("b", {}, `${which} ${why}.`), ...toLines(failing)];
  });
  bind("failing-show", () => ({ hidden: judgement.value?.isFailureShown || shownIndex.value < 0 }));
  onClick("failing-show", () => failing.value && showRun(failing.value.runIndex));
  const isAloneNext = () => judgement.value?.next?.test.text === failing.value?.alone?.text;
  bind("failing-alone", () => ({ hidden: !failing.value?.alone || isAloneNext() || shownIndex.value < 0 }));
  onClick("failing-alone", () => downloadTest(failing.value?.alone));
}

function mountNextStep() {
  // While the input waits for its output, the next step is to run it.
  const step = computed(() => (shownIndex.value < 0 ? null : judgement.value));
  const test = () => step.value?.next?.test;
  bind("next-step", () => ({ hidden: !step.value }));
  bindNote("next-text", () => {
    if (!step.value?.end) return step.value?.next?.why ?? "";
    return ENDS[step.value.end](step.value.isFailureShown);
  });
  bind("next-test", () => ({ hidden: !test() }));
  bindNote("next-download", () => `Download ${test()?.name}`);
  bind("next-copy", () => ({ ariaLabel: `Copy ${test()?.name}` }));
  onClick("next-download", () => downloadTest(test()));
  onClick("next-copy", () => copyTest(test()));
  bind("end-flush-line", () => ({ hidden: step.value?.end !== "flush" }));
  bind("end-larger", () => ({ hidden: !step.value?.canTryLarger }));
  onClick("larger-download", () => makeLargerTest().then(downloadTest));
}

function mountList() {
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
  bindNote("unlisted", () => (judgement.value?.unlisted ? `And ${number(judgement.value.unlisted)} more.` : ""));
}

export function mountVerdicts() {
  const summary = () => failure.value || (judgement.value?.summary ?? (shownIndex.value < 0 ? "" : "Judging…"));
  bind("verdict", () => ({ textContent: summary() }));
  fill("faults", ({ faults, notices }) => [
    ...faults.map(toFault),
    ...notices.map(({ line, message }) => make("li", {}, `Line ${line} of the input: ${message}`)),
  ]);
  fill("hints", ({ hints, suspects }) =>
    [...hints, ...suspects.map(({ message }) => message)].map((hint) => make("li", {}, hint)),
  );
  mountFailing();
  mountNextStep();
  mountList();

  // The scroll waits for the next frame, when all the parts have their size.
  const reveal = () => byId("judgement").scrollIntoView({ block: "nearest" });
  judgement.subscribe((shown) => shown?.summary && requestAnimationFrame(reveal));
}
