// "Check my program": hands out tests, and takes what the program printed.

import { holdsDungeon } from "../../dungeon-pattern.js";
import { isChecking, note, openOutput, output, setOutput } from "../../model/check.js";
import { bind, byId, isField, onClick } from "../../ui/elements.js";
import { onDrop, onPick } from "../../ui/files.js";
import { mountNextStep } from "./next-step.js";
import { mountRunning } from "./running.js";
import { mountVerdicts } from "./verdicts.js";

/** A textarea takes seconds to show much more than this. All of a longer output is still judged. */
const MAX_SHOWN_CHARACTERS = 200_000;

/** @param {boolean} isOpen */
function toggle(isOpen) {
  isChecking.value = isOpen;
  byId(isOpen ? "check" : "check-toggle").focus();
}

/** Returns true if a paste is meant as the program's output, and not as a new input. @param {string} pasted */
function isOutput(pasted) {
  const focused = document.activeElement;
  if (!isChecking.value || document.querySelector("dialog[open]")) return false;
  if (focused === byId("output")) return true;
  const hasAnswer = /escaped|trapped/i.test(pasted);
  const hasDungeon = holdsDungeon(pasted);
  // A text with both is a problem's statement if it goes into the editor, and otherwise a copy of a console.
  return isField(focused) ? hasAnswer && !hasDungeon : hasAnswer || !hasDungeon;
}

/** A paste is a whole output, so it replaces the previous output. @param {ClipboardEvent} event */
function takePaste(event) {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (!isOutput(pasted)) return;
  event.preventDefault();
  event.stopPropagation();
  const file = event.clipboardData?.files[0];
  if (file) openOutput(file);
  else setOutput(pasted);
}

export function mountCheck() {
  onClick("check-toggle", () => toggle(!isChecking.value));
  onClick("check-close", () => toggle(false));
  bind("check", () => ({ hidden: !isChecking.value }));
  bind("check-toggle", () => ({ ariaExpanded: String(isChecking.value) }));
  bind("check-note", () => ({ textContent: note.value }));

  const field = byId("output", HTMLTextAreaElement);
  const isLong = () => output.value.length > MAX_SHOWN_CHARACTERS;
  bind("output", () => ({ value: output.value.slice(0, MAX_SHOWN_CHARACTERS), readOnly: isLong() }));
  bind("output-cut", () => ({ hidden: !isLong() }));
  bind("output-clear", () => ({ disabled: output.value === "" }));
  field.addEventListener("input", () => (output.value = field.value));
  onClick("output-clear", () => {
    output.value = "";
    field.focus();
  });
  onPick("output-open", openOutput);
  onDrop(byId("check"), openOutput);
  // The capture phase comes before the editor's handler.
  document.addEventListener("paste", takePaste, { capture: true });

  mountRunning();
  mountVerdicts();
  mountNextStep();
}
