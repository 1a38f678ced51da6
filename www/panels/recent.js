// The dialog that lists the kept inputs.

import { effect } from "@preact/signals-core";
import { input } from "../model/input.js";
import { listRecents, MOST_CHARACTERS, MOST_INPUTS, openRecent, recents, removeRecent } from "../model/recent.js";
import { bind, byId, make, onClick } from "../ui/elements.js";
import { ago, counted } from "../ui/words.js";

export function mountRecent() {
  const dialog = byId("recent", HTMLDialogElement);
  onClick("recent-open", () => listRecents().then(() => dialog.showModal()));
  byId("recent-limit").textContent =
    `This browser keeps your last ${MOST_INPUTS} inputs, up to ${MOST_CHARACTERS / 1e6} MB in all. Past that, the one at the bottom goes first.`;
  bind("recent-none", () => ({ hidden: recents.value.length > 0 }));

  /** @param {(typeof recents.value)[number]} summary */
  function toRow(summary, at = 0) {
    const { key, firstLine, origin, dungeons, time } = summary;
    const facts = [
      origin,
      dungeons !== undefined && counted(dungeons, "dungeon"),
      ago(time),
      key === input.peek()?.key && "open now",
    ];
    const line = make("b", { id: `recent-${at}`, translate: false }, firstLine);
    const onclick = () => {
      dialog.close();
      openRecent(summary);
    };
    const remove = make("button", { className: "quiet", onclick: () => removeRecent(summary) }, "Remove");
    remove.setAttribute("aria-describedby", line.id);
    return make("li", {}, make("button", { onclick }, line, " ", facts.filter(Boolean).join(" · ")), remove);
  }
  effect(() => byId("recent-list").replaceChildren(...recents.value.map(toRow)));
}
