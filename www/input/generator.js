// The dialog that generates an input.

import { byId, onClick } from "../elements.js";
import { Solver } from "../solving/solver.js";
import { replaceInput } from "../state.js";
import { counted } from "../words.js";

/** @import { GenerateOptions } from "dungeon-escape" */

export function mountGenerator() {
  const [dialog, form, note] = [
    byId("generator", HTMLDialogElement),
    byId("generator-form", HTMLFormElement),
    byId("generator-note"),
  ];
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  const solver = new Solver();

  onClick("generator-open", () => {
    note.textContent = "";
    dialog.showModal();
  });
  onClick("generator-preset", () => {
    for (const side of ["levels", "rows", "columns"]) field(side).value = "30";
  });
  dialog.addEventListener("close", () => dialog.open || solver.stop());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [levels, rows, columns, seed, count] = ["levels", "rows", "columns", "seed", "count"].map(
      (name) => field(name).valueAsNumber,
    );
    const kind = /** @type {Required<GenerateOptions>["kind"]} */ (field("kind").value);
    note.textContent = "Generating…";
    try {
      const text = await solver.run("generated", { levels, rows, columns, kind, seed }, count);
      dialog.close();
      replaceInput(text, `Generated ${counted(count, "dungeon")}.`);
    } catch (error) {
      note.textContent = `Not generated: ${/** @type {Error} */ (error).message.replace(/^options(: |\.)/, "")}.`;
    }
  });
}
