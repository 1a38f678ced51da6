// The dialog that gives a link, or the download where a link would be too long.

import { text } from "../model/input.js";
import { makeLink } from "../model/links.js";
import { copy } from "../ui/clipboard.js";
import { byId, onClick } from "../ui/elements.js";
import { download } from "../ui/files.js";

/** @param {URL | null} link */
function describe(link) {
  if (!link) return "This input is too long for a link. Send it as a file instead.";
  const isLocal = link.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(link.hostname);
  return isLocal
    ? "This link works only on this computer, since the page is opened from here. For anyone else, send the input as a file."
    : "The link itself holds the input, the chosen dungeon and the step that is shown. Nothing is uploaded.";
}

export function mountShare() {
  const field = byId("share-link", HTMLInputElement);
  onClick("share-open", async () => {
    const link = await makeLink();
    field.value = link?.href ?? "";
    byId("share-link-row").hidden = !link;
    byId("share-note").textContent = describe(link);
    byId("share-copied").textContent = "";
    byId("share", HTMLDialogElement).showModal();
    byId(link ? "share-copy" : "share-download").focus();
  });
  field.addEventListener("focus", () => field.select());
  onClick("share-copy", async () => {
    byId("share-copied").textContent = await copy(field.value, "the link");
  });
  onClick("share-download", () => download("dungeon.in", text.value));
}
