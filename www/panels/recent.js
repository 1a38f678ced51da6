// The dialog that lists the saved inputs.

import { saveFailure } from "../model/input.js";
import { isOpen, listRecents, MAX_CHARACTERS, MAX_INPUTS, openRecent, removeRecent } from "../model/recent.js";
import { bind, byId, make, onClick } from "../ui/elements.js";
import { ago, counted, megabytes, number } from "../ui/words.js";

/** @import { Recent } from "../model/recent.js" */

/** The list shows an input's size from this length on. A smaller input frees too little room to matter. */
const MIN_LENGTH_SHOWN = 100_000;
/** More lines would make a row too tall to read quickly. */
const MAX_DIFFERENCES = 3;

/** @param {Recent["summary"]} summary */
function describe(summary) {
  const { origin, dungeons, length, time } = summary;
  const facts = [
    origin,
    dungeons !== undefined && counted(dungeons, "dungeon"),
    length >= MIN_LENGTH_SHOWN && megabytes(length),
    ago(time),
    isOpen(summary) && "currently open",
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Recent["differences"][number]} difference */
function showDifference({ line, before, character, after }) {
  const marked = { "": "(end)", "\n": "↵", " ": "␣" }[character] ?? character;
  const excerpt = make("code", { translate: false }, before, make("mark", {}, marked), after);
  return make("span", { className: "difference" }, ` Line ${number(line)}: `, excerpt);
}

/**
 * A removed input keeps its row until the dialog closes. The row holds the Undo button, and no other row moves.
 * @type {(recent: Recent, at: number) => HTMLElement}
 */
function toRow({ summary, differences }, at) {
  const title = make("b", { id: `recent-${at}`, translate: false }, summary.firstLine);
  const details = differences.slice(-MAX_DIFFERENCES).map(showDifference);
  const open = make("button", {}, title, " ", describe(summary), ...details);
  const remove = make("button", { className: "quiet" }, "Remove");
  const undo = make("button", { className: "link" }, "Undo");
  const note = make("span");
  const struck = make("s", { translate: false }, summary.firstLine);
  const removed = make("p", { className: "removed", hidden: true }, struck, " ", note, " ", undo);
  for (const button of [remove, undo]) button.setAttribute("aria-describedby", title.id);

  /** @param {boolean} isRemoved */
  function showRemoved(isRemoved) {
    note.textContent = "Removed.";
    removed.hidden = !isRemoved;
    (isRemoved ? undo : remove).focus();
  }
  open.onclick = () => {
    byId("recent", HTMLDialogElement).close();
    openRecent(summary);
  };
  remove.onclick = () => {
    const removal = removeRecent(summary);
    showRemoved(true);
    removal.catch(() => showRemoved(false));
    undo.onclick = async () => {
      try {
        const putBack = await removal;
        await putBack();
        showRemoved(false);
      } catch {
        note.textContent = "No room to put it back.";
      }
    };
  };
  return make("li", {}, open, remove, removed);
}

export function mountRecent() {
  const dialog = byId("recent", HTMLDialogElement);
  const list = byId("recent-list");

  async function showList() {
    const recents = await listRecents();
    list.replaceChildren(...recents.map(toRow));
    byId("recent-none").hidden = recents.length > 0;
    dialog.showModal();
  }
  onClick("recent-open", showList);
  onClick("full-make-room", showList);
  // The rows hold the texts that were removed, so emptying the list frees that memory.
  dialog.addEventListener("close", () => dialog.open || list.replaceChildren());

  bind("recent-full", () => ({ hidden: saveFailure.value !== "full" }));
  byId("recent-limit").textContent =
    `This browser keeps your last ${MAX_INPUTS} inputs, up to ${megabytes(MAX_CHARACTERS)} in all. Older ones are deleted.`;
}
