// Chooses the input that a tab opens with. A reload returns to the tab's own input. A new visit opens the most
// recently used input, or the sample if no input is saved.

import { migrate, updateSummary } from "../storage/inputs.js";
import { isDuplicate, recall, remember } from "../storage/tab.js";
import { SAMPLE } from "./examples.js";
import { begin, chosen, input, open, text } from "./input.js";
import { listSummaries, openRecent } from "./recent.js";
import { InputDocument } from "./saving.js";

/** With storage format 1, the address ended with "#edited" while the page showed an edited link. */
export const migrateOldInputs = () => migrate(location.hash === "#edited" ? "visit" : "own").catch(() => {});

/** Runs after every change. It remembers a short text too, because a reload can interrupt a save to the database. */
export function rememberInput() {
  if (!input.value) return;
  remember("input", { origin: input.value.origin, key: input.value.key.value, text: text.value, chosen: chosen.value });
}

/** Returns the input that this tab showed before the page was loaded, and its text. Returns null in a new tab. */
export async function recallInput() {
  const { origin, key, chosen, text: rememberedText } = recall("input");
  const own = new InputDocument({ origin, key, chosen });
  const savedText = await own.load();
  /** @type {string | undefined} */
  const text = rememberedText ?? savedText;
  if (text === undefined) return null;
  if (text !== savedText) own.unsavedText = text;
  // Two tabs now show the same version, so an edit in one tab must not delete that version.
  if (isDuplicate && key) await updateSummary(key, { shared: true }).catch(() => {});
  return { own, text };
}

/** Does nothing if the user has already given an input. */
export async function openFirstInput() {
  const recalled = await recallInput();
  const [latest] = await listSummaries();
  if (input.value) return;
  if (recalled) open(recalled.own, recalled.text);
  else if (latest) await openRecent(latest);
  if (!input.value) begin(SAMPLE, "Typed");
}
