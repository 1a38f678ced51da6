// "Check my program": hands out the test set in two rounds, and takes what the program printed.

import { effect } from "@preact/signals-core";
import {
  inputFile,
  isChecking,
  isOutdated,
  makeLargerRound,
  openOutput,
  output,
  round,
  rounds,
  setChecking,
  setOutput,
} from "../../model/check.js";
import { bind, byId, onClick } from "../../ui/elements.js";
import { onDrop, onPick } from "../../ui/files.js";
import { copyTest, downloadTest } from "./tests.js";
import { mountVerdicts } from "./verdicts.js";

/** A textarea takes seconds over much more than this. All of a longer output is still judged. */
const MOST_SHOWN = 200_000;

/** @param {boolean} isOpen */
function toggle(isOpen) {
  setChecking(isOpen);
  byId(isOpen ? "check" : "check-toggle").focus();
}

export function mountCheck() {
  onClick("check-toggle", () => toggle(!isChecking.value));
  onClick("check-close", () => toggle(false));
  bind("check", () => ({ hidden: !isChecking.value }));
  bind("check-toggle", () => ({ ariaExpanded: String(isChecking.value) }));

  onClick("checkup-copy", () => copyTest(rounds.value[0], "the check-up"));
  onClick("checkup-download", () => downloadTest(rounds.value[0]));
  onClick("full-download", () => downloadTest(rounds.value[1]));
  onClick("larger-download", () => makeLargerRound().then(downloadTest));
  bind("rounds", () => ({ disabled: rounds.value.length === 0 }));
  bind("full-note", () => ({ hidden: round.value !== 1 }));
  effect(() => {
    for (const name of document.querySelectorAll(".input-file")) name.textContent = inputFile.value;
  });

  const field = byId("output", HTMLTextAreaElement);
  const isLong = () => output.value.length > MOST_SHOWN;
  bind("output", () => ({ value: output.value.slice(0, MOST_SHOWN), readOnly: isLong() }));
  bind("output-cut", () => ({ hidden: !isLong() }));
  bind("outdated", () => ({ hidden: !isOutdated.value }));
  field.addEventListener("input", () => setOutput(field.value));
  // A paste is a whole new run, so it never joins the last.
  field.addEventListener("paste", (event) => {
    event.preventDefault();
    setOutput(event.clipboardData?.getData("text/plain") || output.value);
  });
  onPick("output-open", openOutput);
  onDrop(byId("check"), openOutput);
  mountVerdicts();
}
