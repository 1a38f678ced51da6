// Which input a tab opens with: after a reload its own, and on a new visit the latest.

import { annotate, dropCopy, migrate } from "../storage/inputs.js";
import { isDuplicate, recall, remember } from "../storage/tab.js";
import { SAMPLE } from "./examples.js";
import { begin, chosen, input, open, text } from "./input.js";
import { listSummaries, openRecent } from "./recent.js";
import { Input } from "./saving.js";

/** Version 1 showed an edited link under this address. */
export const migrateOldInputs = () => migrate(location.hash === "#edited").catch(() => {});

export function rememberInput() {
  if (!input.value) return;
  remember("input", { origin: input.value.origin, key: input.value.key.value, text: text.value, chosen: chosen.value });
}

/** The input that this tab showed before the page was loaded, with its text; or null. */
export async function recallInput() {
  const { origin, key, chosen, text: remembered } = recall("input");
  const own = new Input({ origin, key, chosen });
  const saved = await own.load();
  /** @type {string | undefined} */
  const text = remembered ?? saved;
  if (text === undefined) return null;
  if (text === saved) own.key.value = await dropCopy(key, text).catch(() => key);
  else own.unsaved = text;
  if (isDuplicate && own.key.value) await annotate(own.key.value, { shared: true }).catch(() => {});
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
