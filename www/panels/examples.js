// The dialog that lists the examples.

import { EXAMPLES } from "../model/examples.js";
import { openExample } from "../model/lessons.js";
import { byId, make, onClick } from "../ui/elements.js";

export function mountExamples() {
  const dialog = byId("examples", HTMLDialogElement);
  onClick("examples-open", () => dialog.showModal());
  for (const example of EXAMPLES) {
    const onclick = () => {
      dialog.close();
      openExample(example);
    };
    const button = make("button", { onclick }, make("b", {}, example.name), " ", example.lesson);
    byId("examples-list").append(make("li", {}, button));
  }
}
