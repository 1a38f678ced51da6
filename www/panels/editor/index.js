// The input's card: the editor, and what is said about its text.

import { computed, effect } from "@preact/signals-core";
import { goToText } from "../../model/events.js";
import { clear, openFile, problem, saveFailure, text } from "../../model/input.js";
import { leaveLink, link } from "../../model/links.js";
import { report } from "../../model/solving.js";
import { bind, byId, make, onClick } from "../../ui/elements.js";
import { onDrop, onPick } from "../../ui/files.js";
import { mountText } from "./text.js";

/** @param {import("dungeon-escape").Diagnostic} at */
function toButton(at) {
  return make("button", { onclick: () => goToText(at) }, make("b", {}, `Line ${at.line}: `), at.message);
}

export function mountEditor() {
  mountText(byId("editor"));
  onPick("file-open", openFile);
  onDrop(document.body, openFile);
  onClick("clear", () => {
    clear();
    goToText({ line: 1, column: 1 });
  });
  bind("clear", () => ({ disabled: text.value === "" }));
  onClick("linked-leave", leaveLink);
  bind("linked", () => ({ hidden: !link.value }));
  bind("linked-leave", () => ({ hidden: !link.value?.before }));
  bind("unsaved", () => ({ hidden: saveFailure.value !== "refused" }));
  bind("full", () => ({ hidden: saveFailure.value !== "full" }));

  // An empty editor is not an error yet. As text, the error stays equal while it is the same one, so a screen
  // reader does not speak it again at each key.
  const error = computed(() => JSON.stringify(report.value?.text ? report.value.error : null));
  const alert = byId("alert");
  effect(() => {
    const parts = [
      problem.value && make("p", {}, problem.value),
      error.value !== "null" && toButton(JSON.parse(error.value)),
    ];
    alert.replaceChildren(...parts.filter((part) => part instanceof Node));
    alert.hidden = !alert.hasChildNodes();
  });
  const notices = byId("notices");
  effect(() => {
    notices.replaceChildren(...(report.value?.notices ?? []).map((notice) => make("li", {}, toButton(notice))));
    notices.hidden = !notices.hasChildNodes();
  });
}
