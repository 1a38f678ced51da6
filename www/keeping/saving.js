// The two ways out of the page: the clipboard, and a file.

import { make } from "../elements.js";
import { update } from "../state.js";

/**
 * @param {string} text
 * @returns {Promise<boolean>} false where the browser forbids it, as it does on plain http
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} text
 * @param {string} what
 */
export async function copyAndTell(text, what) {
  const isCopied = await copy(text);
  update({ toast: { message: isCopied ? `Copied ${what}.` : `The browser would not copy ${what}. Use Download.` } });
}

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
