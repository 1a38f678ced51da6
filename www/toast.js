// A short message about what just happened, with Undo where that applies.

import { byId, make } from "./elements.js";
import { state, undo, update, watch } from "./state.js";

export function mountToast() {
  const toast = byId("toast");
  let timer = 0;
  const dismiss = () => {
    if (toast.matches(":hover, :focus-within")) timer = window.setTimeout(dismiss, 1000);
    else update({ toast: null });
  };
  // After another change, Undo would take back that one instead.
  watch(["text"], () => state.toast?.canUndo && update({ toast: null }));
  watch(["toast"], () => {
    clearTimeout(timer);
    toast.replaceChildren(...(state.toast ? [state.toast.message] : []));
    if (state.toast?.canUndo) toast.append(make("button", { className: "link", onclick: undo }, "Undo"));
    if (state.toast) timer = window.setTimeout(dismiss, state.toast.canUndo ? 10_000 : 3000);
  });
}
