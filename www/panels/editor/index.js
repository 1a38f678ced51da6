// The input's card: the editor, its buttons, and the errors and notices about its text.

import { computed, effect } from "@preact/signals-core";
import { goToText, inputChanged } from "../../model/events.js";
import { clear, openFile, problem, saveFailure, text } from "../../model/input.js";
import { leaveLink, link } from "../../model/links.js";
import { report } from "../../model/solving.js";
import { bind, byId, make, onClick } from "../../ui/elements.js";
import { onDrop, onPick } from "../../ui/files.js";
import { removeToastButton } from "../../ui/toast.js";
import { mountText } from "./text.js";

/** @param {import("dungeon-escape").Diagnostic} at */
function toButton(at) {
  return make("button", { onclick: () => goToText(at) }, make("b", {}, `Line ${at.line}: `), at.message);
}

export function mountEditor() {
  mountText(byId("editor"));
  // After another change, a message's Undo button would no longer undo what the message describes.
  inputChanged.listen(removeToastButton);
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

  // An empty editor is not an error yet. The error is compared as JSON, so the alert changes only when the error
  // changes, and a screen reader does not repeat the same error after each key.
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
