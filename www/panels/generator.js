// The dialog that generates an input.

import { JUDGES_SIDE } from "../../src/shared/sides.js";
import { askLimits, generate, stopGenerating } from "../model/generating.js";
import { byId, onClick } from "../ui/elements.js";
import { correctNumber } from "../ui/fields.js";

const SIDES = ["levels", "rows", "columns"];
const NUMBERS = [...SIDES, "seed", "count"];

export function mountGenerator() {
  const dialog = byId("generator", HTMLDialogElement);
  const form = byId("generator-form", HTMLFormElement);
  const note = byId("generator-note");
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

  onClick("generator-open", async () => {
    note.textContent = "";
    dialog.showModal();
    const { cells, dungeons } = await askLimits();
    for (const name of SIDES) field(name).max = String(cells);
    field("count").max = String(dungeons);
  });
  onClick("generator-preset", () => {
    for (const name of SIDES) field(name).valueAsNumber = JUDGES_SIDE;
  });
  for (const name of NUMBERS) field(name).addEventListener("change", () => correctNumber(field(name)));
  dialog.addEventListener("close", () => dialog.open || stopGenerating());

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [levels, rows, columns, seed, count] = NUMBERS.map((name) => correctNumber(field(name)));
    note.textContent = "Generating…";
    try {
      await generate({ levels, rows, columns, seed, kind: /** @type {never} */ (field("kind").value) }, count);
      dialog.close();
    } catch (error) {
      const { argument, reason, message } = /** @type {import("../worker/job-runner.js").Failure} */ (error);
      const name = NUMBERS.find((name) => argument?.endsWith(name)) ?? "size";
      note.textContent = reason ? `The ${name} ${reason}.` : message;
    }
  });
}
