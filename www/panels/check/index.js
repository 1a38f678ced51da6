// "Check my program": hands out tests, and takes what the program printed.

import {
  editOutput,
  isChecking,
  isOutdated,
  openOutput,
  output,
  rounds,
  runs,
  setChecking,
  setOutput,
  startAgain,
} from "../../model/check.js";
import { bind, bindNote, byId, isField, onClick } from "../../ui/elements.js";
import { onDrop, onPick } from "../../ui/files.js";
import { counted } from "../../ui/words.js";
import { mountRunning } from "./running.js";
import { copyTest, downloadTest, takenNote } from "./tests.js";
import { mountVerdicts } from "./verdicts.js";

/** A textarea takes seconds over much more than this. All of a longer output is still judged. */
const MOST_SHOWN = 200_000;

/** @param {boolean} isOpen */
function toggle(isOpen) {
  setChecking(isOpen);
  byId(isOpen ? "check" : "check-toggle").focus();
}

/** Whether a paste is meant as the program's output, and not as a new input. @param {string} pasted */
function isOutput(pasted) {
  const focused = document.activeElement;
  if (!isChecking.value || document.querySelector("dialog[open]")) return false;
  if (byId("check").contains(focused)) return true;
  const hasAnswer = /escaped|trapped/i.test(pasted);
  const hasDungeon = /\d\s+\d+\s+\d+\s+[#.SE]/.test(pasted);
  // A text with both is a problem's statement if it goes into the editor, and otherwise a copy of a console.
  return isField(focused) ? hasAnswer && !hasDungeon : hasAnswer || !hasDungeon;
}

function mountOutput() {
  const field = byId("output", HTMLTextAreaElement);
  const isLong = () => output.value.length > MOST_SHOWN;
  bind("output", () => ({ value: output.value.slice(0, MOST_SHOWN), readOnly: isLong() }));
  bind("output-cut", () => ({ hidden: !isLong() }));
  bind("outdated", () => ({ hidden: !isOutdated.value }));
  onClick("outdated-judge", () => setOutput(output.value));
  onClick("output-empty", () => setOutput(""));
  onPick("output-open", openOutput);
  onDrop(byId("check"), openOutput);

  // A phone's keyboard pastes by inserting the whole text at once, with no paste event.
  field.addEventListener("input", (event) => {
    const isWhole = field.value.length > 1 && /** @type {InputEvent} */ (event).data === field.value;
    (isWhole ? setOutput : editOutput)(field.value);
  });
  // A paste is a whole new output, so it never joins the last. The capture phase comes before the editor's handler.
  const onPaste = (/** @type {ClipboardEvent} */ event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!isOutput(pasted)) return;
    event.preventDefault();
    event.stopPropagation();
    const file = event.clipboardData?.files[0];
    if (file) openOutput(file);
    else setOutput(pasted);
  };
  document.addEventListener("paste", onPaste, { capture: true });
}

export function mountCheck() {
  onClick("check-toggle", () => toggle(!isChecking.value));
  onClick("check-close", () => toggle(false));
  bind("check", () => ({ hidden: !isChecking.value }));
  bind("check-toggle", () => ({ ariaExpanded: String(isChecking.value) }));

  onClick("checkup-copy", () => copyTest(rounds.value?.checkup));
  onClick("checkup-download", () => downloadTest(rounds.value?.checkup));
  bind("rounds", () => ({ disabled: !rounds.value }));
  // After the first run, the judgement offers the next test.
  bind("first-test", () => ({ hidden: runs.value.length > 0 }));
  bind("later-test", () => ({ hidden: runs.value.length === 0 }));
  bindNote("run-count", () => counted(runs.value.length, "run"));
  onClick("start-again", startAgain);
  bind("taken", () => ({ textContent: takenNote.value }));

  mountRunning();
  mountOutput();
  mountVerdicts();
}
