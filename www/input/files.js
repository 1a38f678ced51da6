// Opening a file, from the button or by dropping it anywhere on the page.

import { byId, onClick } from "../elements.js";
import { replaceInput, update } from "../state.js";
import { MAX_BYTES } from "./limit.js";

/**
 * As the package reads bytes: UTF-16 if a byte-order mark says so, and otherwise UTF-8.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const encoding = { 65534: "utf-16le", 65279: "utf-16be" }[(bytes[0] << 8) | bytes[1]];
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  if (file.size > MAX_BYTES) {
    return update({ problem: `${file.name} is larger than the limit of 64 MiB, so it was not opened.` });
  }
  try {
    replaceInput(decode(new Uint8Array(await file.arrayBuffer())), `Opened ${file.name}.`);
  } catch {
    update({ problem: `${file.name} could not be read. Is it a folder, or has it moved?` });
  }
}

export function mountFiles() {
  const picker = byId("file", HTMLInputElement);
  onClick("file-open", () => picker.click());
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    picker.value = "";
  });

  const showTarget = (/** @type {boolean} */ shown) => document.body.classList.toggle("dropping", shown);
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || showTarget(false));
  document.addEventListener("drop", (event) => {
    showTarget(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
}
