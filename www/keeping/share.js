// The dialog that gives a link, or the download where a link would be too long.

import { byId, onClick } from "../elements.js";
import { state } from "../state.js";
import { downloadInput } from "./downloads.js";
import { toFragment } from "./link.js";
import { copy } from "./saving.js";

export function mountShare() {
  const [field, note] = [byId("share-link", HTMLInputElement), byId("share-note")];
  onClick("share-open", async () => {
    const fragment = await toFragment({ text: state.text, chosen: state.scene?.index ?? 0 });
    field.value = fragment ? new URL(fragment, location.href).href : "";
    note.textContent = fragment
      ? "The link itself carries the input and the chosen dungeon. Nothing is uploaded."
      : "This input is too long for a link. Send it as a file instead.";
    byId("share-link-row").hidden = !fragment;
    byId("share-download").hidden = Boolean(fragment);
    byId("share", HTMLDialogElement).showModal();
    byId(fragment ? "share-copy" : "share-download").focus();
  });
  field.addEventListener("focus", () => field.select());
  onClick("share-copy", async () => {
    const isCopied = await copy(field.value);
    note.textContent = isCopied ? "Copied the link." : "The browser would not copy it. Copy it from the field.";
    if (!isCopied) field.focus();
  });
  onClick("share-download", downloadInput);
}
