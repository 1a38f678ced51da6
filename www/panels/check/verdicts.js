// Shows the judgement: the verdict, the smallest dungeon that fails, the hint, the suspects and the faults.

import { effect } from "@preact/signals-core";
import { CHECKUP, currentTest, isChecking, judgement, output, problem, say } from "../../model/check.js";
import { revealViewer } from "../../model/events.js";
import { showMistake } from "../../model/lessons.js";
import { choose } from "../../model/strokes.js";
import { copy } from "../../ui/clipboard.js";
import { difference } from "../../ui/difference.js";
import { bind, byId, make, onClick } from "../../ui/elements.js";
import { number } from "../../ui/words.js";

/** @import { Judgement } from "../../model/check.js" */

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
  bind("smallest", () => ({ hidden: !judgement.value?.failing }));
  fill("smallest-lines", ({ failing }) => {
    if (!failing) return [];
    const { index, expected, shown, isAfterStop } = failing;
    const why = isAfterStop ? "is the first with no answer" : "is the smallest that fails";
    return [
      make("b", {}, `Dungeon ${number(index + 1)} ${why}.`),
      contrasted("expected: ", expected, shown ?? expected),
      contrasted(" printed: ", shown ?? "(nothing)", expected),
    ];
  });
  bind("failing-earlier", () => ({ hidden: judgement.value?.failing?.index === 0 }));
  onClick("failing-copy", async () => say(await copy(judgement.value?.failing?.input ?? "", "the failing input")));
  onClick("failing-show", () => {
    choose(judgement.value?.failing?.index ?? 0);
    revealViewer();
  });
}

export function mountVerdicts() {
  const summary = () => problem.value || (judgement.value?.summary ?? (output.value ? "Judging…" : ""));
  bind("verdict", () => ({ textContent: summary(), className: judgement.value?.accepted ? "accepted" : "" }));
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
