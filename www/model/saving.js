// An input, and the saving of its text. A saved text is not held in memory, so an old input costs almost nothing.

import { signal } from "@preact/signals-core";
import { annotate, has, keep, load, newKey } from "../storage/inputs.js";
import { SAMPLE } from "./examples.js";

let queue = Promise.resolve();

/**
 * Runs a use of the storage after all that were queued before it, so that a read sees every earlier write.
 * @type {<Result>(job: () => Promise<Result>) => Promise<Result>}
 */
export function queued(job) {
  const result = queue.then(job);
  queue = Promise.allSettled([result]).then(() => {});
  return result;
}

/** One input, through all its edits. */
export class Input {
  /** Where its text was last saved. */
  key = signal(/** @type {string | undefined} */ (undefined));
  /** Why its last save failed: the storage is full, or the browser refuses to store anything. */
  failure = signal(/** @type {"full" | "refused" | null} */ (null));

  /**
   * @param {object} facts
   * @param {string} facts.origin where it came from, in words
   * @param {number} [facts.chosen] the dungeon that was last shown, from 0
   * @param {string} [facts.key]
   * @param {string} [facts.unsaved] its text, for as long as the storage does not have it
   */
  constructor({ origin, chosen = 0, key, unsaved }) {
    this.origin = origin;
    this.chosen = chosen;
    this.key.value = key;
    this.unsaved = unsaved;
  }

  /** The untouched sample is not, but an input that was edited until it equals the sample is. @param {string} text */
  isWorthSaving(text) {
    return /\S/.test(text) && (text !== SAMPLE || this.key.peek() !== undefined);
  }

  /** Gives undefined if the text is no longer in the storage. */
  load() {
    return queued(async () => this.unsaved ?? (this.key.value && (await load(this.key.value).catch(() => undefined))));
  }

  /** Of several edits that wait in the queue, only the last is written. */
  save() {
    return queued(() => this.#write());
  }

  /**
   * Another tab may have removed the text while this tab showed it. Then it is held in memory, for Undo.
   * @param {string} text
   * @returns {Promise<boolean>} whether it was removed
   */
  holdIfRemoved(text) {
    return queued(async () => {
      if (!this.key.value || (await has(this.key.value).catch(() => true))) return false;
      this.unsaved ??= text;
      return true;
    });
  }

  /** @param {number} chosen */
  saveChosen(chosen) {
    if (chosen === this.chosen) return;
    this.chosen = chosen;
    // A failure to save so little is not worth a warning.
    queued(async () => this.key.value && annotate(this.key.value, { chosen })).catch(() => {});
  }

  async #write() {
    const { unsaved: text, origin, chosen } = this;
    if (text === undefined || !this.isWorthSaving(text)) return;
    const replaced = this.key.value;
    // The key changes before the write, so that a reload during the write finds the new text.
    this.key.value = newKey();
    try {
      this.key.value = await keep({ key: this.key.value, text, origin, chosen, time: Date.now() }, replaced);
      if (this.unsaved === text) this.unsaved = undefined;
      this.failure.value = null;
    } catch (error) {
      this.key.value = replaced;
      this.failure.value = /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "refused";
    }
  }
}
