// When the control that has the focus is removed, hidden or disabled, a browser drops the focus to the
// body, and a keyboard user is back at the top. This file moves the focus to the nearest ancestor that is still shown.

/** @param {HTMLElement} element */
const isUsable = (element) => element.isConnected && !element.closest("[hidden], :disabled, dialog:not([open])");

export function keepFocus() {
  /** The focused element, and then its ancestors. @type {HTMLElement[]} */
  let path = [];
  document.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    const [focused, ...ancestors] = path;
    if (!focused || isUsable(focused)) return;
    const part = ancestors.find((element) => element.matches("dialog, [tabindex]") && isUsable(element));
    (part ?? document.querySelector("main"))?.focus({ preventScroll: true });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "open"] });
}
