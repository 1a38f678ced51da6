// The error and the notices, in words. Choosing one moves the editor's cursor to its place.

import { byId, make } from "../elements.js";
import { state, update, watch } from "../state.js";

/** @import { Diagnostic } from "dungeon-escape" */

/** @param {Diagnostic} at */
function toButton(at) {
  return make("button", { onclick: () => update({ reveal: { at } }) }, make("b", {}, `Line ${at.line}: `), at.message);
}

export function mountDiagnostics() {
  const [alert, notices] = [byId("alert"), byId("notices")];
  let announced = "";
  watch(["report", "problem"], () => {
    const { problem, report } = state;
    // A screen reader speaks an alert each time that it is rebuilt.
    const content = JSON.stringify([problem, report?.error]);
    if (content !== announced) {
      announced = content;
      alert.replaceChildren(
        ...(problem ? [make("p", {}, problem)] : []),
        ...(report?.error ? [toButton(report.error)] : []),
      );
      alert.hidden = !alert.hasChildNodes();
    }
    notices.replaceChildren(...(report?.notices ?? []).map((notice) => make("li", {}, toButton(notice))));
    notices.hidden = !notices.hasChildNodes();
  });
}
