// Decides which input the page opens with, and keeps it. An input from a link is a visit: it is saved
// apart, so the user's own is still there when they leave it.

import { byId, onClick } from "../elements.js";
import { SAMPLE } from "../input/examples.js";
import { state, update, watch } from "../state.js";
import { fromFragment, isLink } from "./link.js";
import { load, openStorage, save } from "./storage.js";

/** Stands in the address once a link's input is changed, so the link itself always opens as it was sent. */
const EDITED = "#edited";

export async function openAndKeep() {
  await openStorage();
  /** The user's input, for a browser that stores nothing. */
  let own = { text: SAMPLE, chosen: 0 };
  let [isOpening, hasWarned] = [false, false];

  /** @param {string} fragment */
  async function find(fragment) {
    let problem = null;
    try {
      const visited = isLink(fragment) ? await fromFragment(fragment) : fragment === EDITED && (await load("visit"));
      if (visited) return { ...visited, visiting: true, problem };
    } catch (error) {
      problem = /** @type {Error} */ (error).message;
    }
    return { ...((!hasWarned && (await load("own"))) || own), visiting: false, problem };
  }

  async function open() {
    const [fragment, before] = [location.hash, state.text];
    const { text, chosen, visiting, problem } = await find(fragment);
    // Another link, or typing, may have come in the meantime.
    if (fragment !== location.hash || before !== state.text) return;
    if (!visiting) own = { text, chosen };
    isOpening = true;
    update({ text, chosen, visiting, problem, replacements: state.replacements + 1 });
    isOpening = false;
  }

  watch(["text"], () => state.visiting && !isOpening && history.replaceState(null, "", EDITED));
  watch(["text", "chosen"], async () => {
    if (isOpening || (state.visiting && location.hash !== EDITED)) return;
    const { text, chosen, visiting } = state;
    if (!visiting) own = { text, chosen };
    if ((await save(visiting ? "visit" : "own", { text, chosen })) || hasWarned) return;
    hasWarned = true;
    update({ toast: { message: "This browser is not saving the input, so a reload will lose it." } });
  });
  watch(["visiting"], () => {
    byId("visit").hidden = !state.visiting;
  });
  onClick("visit-leave", () => {
    history.pushState(null, "", location.pathname + location.search);
    open();
  });
  window.addEventListener("hashchange", open);
  if (state.text === "") await open();
}
