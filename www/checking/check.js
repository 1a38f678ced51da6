// "Check my program": hands out an input, and has the user's output for it judged.

import { byId, onClick } from "../elements.js";
import { copy, download } from "../keeping/saving.js";
import { runOnce, Solver } from "../solving/solver.js";
import { replaceInput, state, watch } from "../state.js";
import { showVerdicts } from "./verdicts.js";

export function mountCheck() {
  const [panel, toggle, output] = [byId("check"), byId("check-toggle"), byId("output", HTMLTextAreaElement)];
  const solver = new Solver();
  /** Made ahead of the click, since Safari lets a page write to the clipboard only at once. */
  let checkup = Promise.resolve("");
  /** While this is the input, the advice about hangs and crashes stays in view. */
  let fullSize = "";
  /** The input as it was when the output last changed. */
  let answered = "";

  /** @type {typeof showVerdicts} */
  const show = (judgement, note) => {
    showVerdicts(judgement, note);
    byId("outdated").hidden = !judgement || judgement.accepted || answered === state.text;
    byId("full-size").hidden = !judgement?.accepted && !(fullSize && fullSize === state.text);
    if (judgement && document.activeElement === output) output.scrollIntoView({ block: "start" });
  };
  const judge = () => {
    const { report } = state;
    const hasOutput = !panel.hidden && output.value.trim() !== "";
    if (hasOutput && report && !report.error) {
      solver.run("judge", report.text, output.value).then(show, (error) => show(null, error.message));
    } else {
      solver.stop();
      show(null, hasOutput ? "Mend the input first: it has an error." : "");
    }
  };
  output.addEventListener("input", () => {
    answered = state.text;
    judge();
  });
  watch(["report"], judge);

  const setOpen = (/** @type {boolean} */ isOpen) => {
    panel.hidden = !isOpen;
    toggle.setAttribute("aria-expanded", String(isOpen));
    (isOpen ? byId("check-title") : toggle).focus();
    if (isOpen) checkup = runOnce("checkup");
    judge();
  };
  onClick("check-toggle", () => setOpen(Boolean(panel.hidden)));
  onClick("check-close", () => setOpen(false));

  onClick("checkup-copy", async () => {
    const text = await checkup;
    const isCopied = await copy(text);
    replaceInput(text, isCopied ? "Copied the check-up, and made it the input." : "Copy the check-up from the editor.");
  });
  onClick("checkup-download", async () => handOut("checkup.in", await checkup));
  for (const button of byId("full-size").querySelectorAll("button")) {
    button.addEventListener("click", async () => {
      fullSize = await runOnce("fullSize", Number(button.dataset.side));
      output.value = "";
      handOut("full-size.in", fullSize);
    });
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
function handOut(name, text) {
  download(name, text);
  replaceInput(text, `Downloaded ${name}, and made it the input.`);
}
