// Links. A link stays in the address bar only while the page shows the link's input, unchanged.

import { batch, effect, signal } from "@preact/signals-core";
import { clearAddress, fromFragment, isLink, toFragment } from "../storage/link.js";
import { runOnce } from "../worker/job-runner.js";
import { begin, complain, input, open, text, whenLoaded } from "./input.js";
import { bookmark, goToBookmark } from "./playback.js";
import { openFirstInput, recallInput, rememberInput } from "./session.js";
import { index } from "./strokes.js";

/** The link that is shown. `before` is the user's own input, which this tab showed before the link. */
export const link = signal(
  /** @type {{ input: typeof input.value, text: string, before: typeof input.value } | null} */ (null),
);

effect(() => {
  // The tab does not remember a link's input. So after a reload, it still knows the input before the link.
  if (!link.value) rememberInput();
  else if (link.value.input !== input.value || link.value.text !== text.value) forgetLink();
});

function forgetLink() {
  link.value = null;
  clearAddress();
}

/** Opens what the address asks for. */
export async function followAddress() {
  const fragment = location.hash;
  let failure;
  try {
    // An address that has lost its link comes from the browser's Back button.
    await (isLink(fragment) ? openLink(fragment) : leaveLink());
  } catch (error) {
    failure = error;
  }
  if (failure || !isLink(fragment)) forgetLink();
  if (!input.value && !isLink(location.hash)) await openFirstInput();
  if (failure) complain(failure);
}

/** @param {string} fragment */
async function openLink(fragment) {
  const unpacking = runOnce("limits").then(({ bytes }) => fromFragment(fragment, bytes));
  const recalling = input.value ? null : recallInput();
  const isOpened = await whenLoaded(Promise.all([unpacking, recalling]), ([content, recalled]) => {
    if (fragment !== location.hash) return;
    batch(() => {
      if (recalled) open(recalled.own, recalled.text);
      const before = link.value ? link.value.before : input.value;
      begin(content.text, "Link", { dungeon: content.chosen });
      goToBookmark(content.bookmark);
      link.value = { input: input.value, text: text.value, before };
    });
  });
  if (!isOpened && fragment === location.hash) forgetLink();
}

/** Returns to the input that this tab showed before the link. */
export async function leaveLink() {
  const before = link.value?.before;
  if (!before) return;
  await whenLoaded(before.load(), (itsText) => {
    if (itsText === undefined) complain(new Error("Your input is no longer in Recent inputs."));
    else open(before, itsText);
  });
}

/** Returns null if the input is too long for a link. */
export async function makeLink() {
  const fragment = await toFragment({ text: text.value, chosen: index.value, bookmark: bookmark() });
  return fragment ? new URL(fragment, location.href) : null;
}
