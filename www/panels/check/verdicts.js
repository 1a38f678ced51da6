// Shows the judgement: the verdict, the smallest dungeon that fails, the hint, the suspects and the faults.

import { computed, effect } from "@preact/signals-core";
import { CHECKUP, currentTest, isChecking, judgement, output, problem, setNote } from "../../model/check.js";
import { revealViewer } from "../../model/events.js";
import { showMistake } from "../../model/lessons.js";
import { choose, index } from "../../model/strokes.js";
import { copy } from "../../ui/clipboard.js";
import { difference } from "../../ui/difference.js";
import { bind, bindNote, byId, make, onClick } from "../../ui/elements.js";
import { choiceList } from "../../ui/list.js";
import { number } from "../../ui/words.js";

/** @import { Judgement } from "../../model/check.js" */
/** @typedef {Judgement["wrong"][number]} Failure */

const LESSONS = /** @type {const} */ ([
  { words: "depth-first search", mistake: "depth-first" },
  { words: "late marking", mistake: "late-marking" },
]);

/** @type {(label: string, parts: { before: string, marked: string, after: string }) => HTMLElement} */
function quoted(label, { before, marked, after }) {
  return make("samp", { translate: false }, label, before, marked && make("mark", {}, marked), after);
}

/** Marks where a line differs from another line. @type {(label: string, line: string, other: string) => HTMLElement} */
function contrasted(label, line, other) {
  const { from, to } = difference(line, other);
  return quoted(label, { before: line.slice(0, from), marked: line.slice(from, to), after: line.slice(to) });
}

/** @param {Failure} failure */
function toLines({ expected, shown }) {
  const printed = shown ?? "(nothing)";
  return [contrasted("expected: ", expected, shown ?? expected), contrasted(" printed: ", printed, expected)];
}

/** @param {Failure} failure */
function toRow(failure) {
  const verdict = make("b", {}, failure.verdict === "missing" ? "Missing" : "Wrong");
  return make("button", {}, make("span", {}, `Dungeon ${number(failure.index + 1)} `), verdict, ...toLines(failure));
}

/** Returns a link for each mistake that the hint mentions and that the page can show. @param {string} hint */
function lessonLinks(hint) {
  return LESSONS.filter(({ words }) => hint.includes(words)).map(({ words, mistake }) => {
    const onclick = () => {
      // The panel closes, so that the output is not judged against the example. The output stays in the box.
      isChecking.value = false;
      showMistake(mistake);
    };
    return make("button", { type: "button", className: "link", onclick }, `Watch ${words} go wrong`);
  });
}

/** @type {(id: string, read: (judgement: Judgement) => HTMLElement[]) => void} */
function fill(id, read) {
  effect(() => byId(id).replaceChildren(...(judgement.value ? read(judgement.value) : [])));
}

function mountFailing() {
  const failing = computed(() => judgement.value?.failing);
  bind("smallest", () => ({ hidden: !failing.value }));
  fill("smallest-lines", ({ failing, wrongCount }) => {
    const why = wrongCount === 0 ? "is the first with no answer" : "is the smallest that fails";
    return failing ? [make("b", {}, `Dungeon ${number(failing.index + 1)} ${why}.`), ...toLines(failing)] : [];
  });
  bind("failing-earlier", () => ({ hidden: failing.value?.index === 0 }));
  onClick("failing-copy", async () => setNote(await copy(judgement.value?.failingInput ?? "", "the failing input")));
  onClick("failing-show", () => {
    choose(failing.value?.index ?? 0);
    revealViewer();
  });
}

function mountList() {
  const listed = computed(() => judgement.value?.wrong ?? []);
  const place = () => ({
    at: listed.value.findIndex((failure) => failure.index === index.value),
    count: listed.value.length,
    first: 0,
  });
  const rows = computed(() => listed.value.map(toRow));
  choiceList(byId("verdicts"), rows, place, (at) => choose(listed.value[at].index));
  onClick("verdicts", revealViewer);
  bind("all-verdicts", () => ({ hidden: listed.value.length < 2 }));
  const unlistedCount = () => (judgement.value?.wrongCount ?? 0) - listed.value.length;
  bindNote("unlisted", () => (unlistedCount() > 0 ? `${number(unlistedCount())} more are not listed.` : ""));
}

export function mountVerdicts() {
  const summary = () => problem.value || (judgement.value?.summary ?? (output.value ? "Judging…" : ""));
  bind("verdict", () => ({ textContent: summary() }));
  // The message of a wording fault holds the judge's own line, which must not be translated.
  fill("faults", ({ faults, notices }) => [
    ...faults.map(({ code, message, quote }) =>
      make("li", { translate: code !== "wording" }, message, quote ? quoted("", quote) : ""),
    ),
    ...notices.map(({ line, message }) => make("li", {}, `Line ${line} of the input: ${message}`)),
  ]);
  // On a few cells many mistakes print the same output. Only the check-up tells them apart.
  fill("hints", ({ advice, suspects, hasAnswer }) => [
    ...(currentTest.value === CHECKUP ? suspects : []).map(({ message }) => make("li", {}, message)),
    ...(advice && hasAnswer ? [make("li", {}, advice, ...lessonLinks(advice))] : []),
  ]);
  mountFailing();
  mountList();

  // Only a new output moves the view. A user who edits the input must stay at the dungeon that they edit.
  let revealedOutput = "";
  judgement.subscribe((shown) => {
    if (output.value === revealedOutput) return;
    revealedOutput = shown ? output.value : "";
    if (shown?.failing) choose(shown.failing.index);
    // The scroll waits for the next frame, when all the parts have their size.
    if (shown) requestAnimationFrame(() => byId("judgement").scrollIntoView({ block: "nearest" }));
  });
}
