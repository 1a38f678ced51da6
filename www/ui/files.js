// Files in and out: picked, dropped and downloaded.

import { byId, make, onClick } from "./elements.js";

/** @type {(name: string, content: string | Blob) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The button must be followed by a file field. @type {(buttonId: string, open: (file: File) => void) => void} */
export function onPick(buttonId, open) {
  const picker = /** @type {HTMLInputElement} */ (byId(buttonId).nextElementSibling);
  onClick(buttonId, () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.length) open(picker.files[0]);
    picker.value = "";
  });
}

/**
 * The innermost element that takes files gets the drop.
 * @type {(element: HTMLElement, open: (file: File) => void) => void}
 */
export function onDrop(element, open) {
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    showTarget(element);
  });
  element.addEventListener("dragleave", (event) => event.relatedTarget || showTarget(null));
  element.addEventListener("drop", (event) => {
    showTarget(null);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    open(event.dataTransfer.files[0]);
  });
}

/** @param {HTMLElement | null} element */
function showTarget(element) {
  document.querySelector(".dropping")?.classList.remove("dropping");
  element?.classList.add("dropping");
}
