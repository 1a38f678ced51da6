// Decides when an input is saved. An input holds its text in `unsavedText` only until the database has that text.
// So the inputs on the undo stack take almost no memory, and Undo still works when a save fails.

import { signal } from "@preact/signals-core";
import { load, newKey, removeUnlessShared, store, updateSummary } from "../storage/inputs.js";
import { SAMPLE } from "./examples.js";

/** @import { Summary } from "../storage/inputs.js" */

let queue = Promise.resolve();

/**
 * Runs a database job after all earlier jobs have ended, so that a read sees every earlier write.
 * @type {<Result>(job: () => Promise<Result>) => Promise<Result>}
 */
export function queued(job) {
  const result = queue.then(job);
  queue = Promise.allSettled([result]).then(() => {});
  return result;
}

/** Each use gets a later time than the use before it, even within one millisecond. */
let lastUse = 0;
function timeOfUse() {
  lastUse = Math.max(Date.now(), lastUse + 1);
  return lastUse;
}

/** An input that this tab has opened. The object stays the same while the user edits the text. */
export class InputDocument {
  /** The key of the last saved version. It is undefined while no version is saved. */
  key = signal(/** @type {string | undefined} */ (undefined));
  /** Why the last save failed: the storage is full, or the browser refuses to store anything. */
  failure = signal(/** @type {"full" | "refused" | null} */ (null));

  /** @param {Pick<Summary, "origin"> & Partial<Pick<Summary, "chosen" | "key">> & { unsavedText?: string }} facts */
  constructor({ origin, chosen = 0, key, unsavedText }) {
    this.origin = origin;
    this.chosen = chosen;
    this.key.value = key;
    this.unsavedText = unsavedText;
  }

  /** Returns false for an empty text and for the unedited sample. @param {string} text */
  isWorthSaving(text) {
    const isUneditedSample = text === SAMPLE && this.key.peek() === undefined;
    return /\S/.test(text) && !isUneditedSample;
  }

  /** Returns the text, or undefined if the text is no longer in the database. */
  load() {
    return queued(async () => {
      if (this.unsavedText !== undefined || !this.key.value) return this.unsavedText;
      return load(this.key.value).catch(() => undefined);
    });
  }

  /** If several edits wait in the queue, only the last text is written. @param {string} text */
  saveEdit(text) {
    this.unsavedText = text;
    queued(() => this.#write());
  }

  /**
   * Makes this input the most recently used input. If the database does not have the text, the text is saved now:
   * the input may be new, an earlier save may have failed, or another tab may have deleted it.
   * @param {string} text
   */
  recordUse(text) {
    queued(async () => {
      const key = this.key.value;
      // If the update fails with an error, we assume that the saved version still exists.
      const stillExists = key && (await updateSummary(key, { time: timeOfUse() }).catch(() => true));
      if (key && !stillExists) this.unsavedText ??= text;
      await this.#write();
    });
  }

  /** @param {number} chosen */
  saveChosen(chosen) {
    if (chosen === this.chosen) return;
    this.chosen = chosen;
    // A failure here loses no text, so the user gets no warning.
    queued(async () => this.key.value && updateSummary(this.key.value, { chosen })).catch(() => {});
  }

  async #write() {
    const { unsavedText: text, origin, chosen } = this;
    if (text === undefined) return;
    const previousKey = this.key.value;
    try {
      if (this.isWorthSaving(text)) {
        // The key is set first, so that `rememberInput` has it if the page is reloaded during the write.
        // `store` returns another key if the same text is already saved.
        this.key.value = newKey();
        this.key.value = await store({ key: this.key.value, text, origin, chosen, time: timeOfUse() }, previousKey);
        // The user may have edited the text again during the write.
        if (this.unsavedText === text) this.unsavedText = undefined;
      } else if (previousKey) {
        // Repeated Backspace has emptied the text, so the saved version is only a leftover character or two.
        // (Deleting a whole text at once is not an edit: the editor begins a new input, and the old text stays.)
        this.key.value = undefined;
        await removeUnlessShared(previousKey);
      }
      this.failure.value = null;
    } catch (error) {
      this.key.value = previousKey;
      this.failure.value = /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "refused";
    }
  }
}
