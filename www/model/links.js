// Links. One stays in the address bar only while the page shows just what it carries.

import { effect, signal } from "@preact/signals-core";
import { clearAddress, fromFragment, isLink, toFragment } from "../storage/link.js";
import { runOnce } from "../worker/job-runner.js";
import { begin, complain, input, text } from "./input.js";
import { openOwn, restore } from "./recent.js";
import { index } from "./strokes.js";

/** The text of the link in the address bar. */
export const linked = signal(/** @type {string | null} */ (null));

effect(() => {
  if (linked.value === null || linked.value === text.value) return;
  linked.value = null;
  clearAddress();
});

/** Opens what the address asks for. */
export async function followAddress() {
  const fragment = location.hash;
  const wasLinked = linked.value !== null;
  let failure;
  linked.value = null;
  if (isLink(fragment)) {
    try {
      const link = await fromFragment(fragment, (await runOnce("limits")).bytes);
      if (fragment !== location.hash) return;
      begin(link.text, "Link", { dungeon: link.chosen });
      linked.value = text.value;
      return;
    } catch (error) {
      failure = error;
    }
  }
  clearAddress();
  if (!input.value) await restore();
  else if (wasLinked && !failure) await openOwn();
  if (failure) complain(failure);
}

/** Null if the input is too long for a link. */
export async function makeLink() {
  const fragment = await toFragment({ text: text.value, chosen: index.value });
  return fragment ? new URL(fragment, location.href) : null;
}
