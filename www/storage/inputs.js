// Stores the recent inputs in IndexedDB. Every release must open every format in docs/saving.md.
//
// All tabs use the same database, and no tab may overwrite the work of another tab. So a saved text never changes.
// An edit is saved as a new version under a new key, and the previous version is deleted. The exception is a version
// that is marked as `shared`, because another tab may still show it. An edit leaves that version in the database.

import { openDB } from "idb";

/**
 * The facts about a saved text. They are stored apart from the text, so that the list is quick to read.
 * @typedef {object} Summary
 * @property {2} version the version of the storage format
 * @property {string} key
 * @property {string} firstLine
 * @property {string} origin where the input came from, such as "Pasted" or a file's name
 * @property {number} length the number of characters in the text
 * @property {number} chosen the dungeon that was last shown, from 0
 * @property {number} time when the input was last used, in milliseconds since 1970
 * @property {boolean} shared becomes true for ever when the text is opened from the list or by a new visit, when its
 *   tab is duplicated, or when the same text is saved again
 * @property {number} [dungeons] the number of dungeons, which is counted when the list first shows the input
 */
/** @typedef {{ summaries: { key: string, value: Summary }, texts: { key: string, value: string } }} Schema */
/** @typedef {import("idb").IDBPTransaction<Schema, ["summaries", "texts"], "readwrite">} Transaction */

/** More inputs would make the list hard to search. */
export const MAX_INPUTS = 50;
/** This leaves room for three inputs of the largest size that the parser reads. */
export const MAX_CHARACTERS = 200_000_000;

/**
 * Runs `use` in one transaction. Each call opens its own connection, because iOS closes idle connections.
 * @type {<Result>(use: (transaction: Transaction) => Promise<Result>) => Promise<Result>}
 */
async function transact(use) {
  // Version 2 has a database of its own, because an open tab of version 1 would block an upgrade.
  /** @type {import("idb").IDBPDatabase<Schema>} */
  const database = await openDB("dungeon-escape-2", 1, {
    upgrade(database) {
      database.createObjectStore("summaries", { keyPath: "key" });
      database.createObjectStore("texts");
    },
  });
  /** @type {Transaction} */
  const transaction = database.transaction(["summaries", "texts"], "readwrite");
  // The connection closes only after the transaction has ended.
  database.close();
  const [result] = await Promise.all([use(transaction), transaction.done]);
  return result;
}

const summaries = (/** @type {Transaction} */ transaction) => transaction.objectStore("summaries");
const texts = (/** @type {Transaction} */ transaction) => transaction.objectStore("texts");

/** @type {(transaction: Transaction) => Promise<Summary[]>} */
const latestFirst = async (transaction) => (await summaries(transaction).getAll()).sort((a, b) => b.time - a.time);

/** @type {(transaction: Transaction, key: string) => Promise<unknown>} */
const erase = (transaction, key) => Promise.all([summaries(transaction).delete(key), texts(transaction).delete(key)]);

export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
export const list = () => transact(latestFirst);
export const load = (/** @type {string} */ key) => transact((transaction) => texts(transaction).get(key));
export const remove = (/** @type {string} */ key) => transact((transaction) => erase(transaction, key));

/**
 * Saves a text, and deletes its previous version and the inputs that no longer fit.
 * @param {Pick<Summary, "key" | "origin" | "chosen" | "time"> & { text: string }} input
 * @param {string} [previousKey] the key of the version before the edit
 * @returns {Promise<string>} the text's key, which is an older key if the same text was already saved
 */
export function store({ text, ...facts }, previousKey) {
  return transact(async (transaction) => {
    const all = await latestFirst(transaction);
    const previous = all.find(({ key, shared }) => key === previousKey && !shared);
    const others = all.filter((summary) => summary !== previous);

    // The list never holds the same text twice.
    for (const other of others.filter(({ length }) => length === text.length)) {
      if ((await texts(transaction).get(other.key)) !== text) continue;
      await summaries(transaction).put({ ...other, time: facts.time, shared: true });
      if (previous) await erase(transaction, previous.key);
      return other.key;
    }

    const firstLine = text.match(/\S.{0,79}/)?.[0].trimEnd() ?? "";
    /** @type {Summary} */
    const summary = { version: 2, shared: false, ...facts, firstLine, length: text.length };
    const erasures = inputsToEvict(text.length, others).map(({ key }) => erase(transaction, key));
    if (previous) erasures.push(erase(transaction, previous.key));
    const writes = [...erasures, summaries(transaction).put(summary), texts(transaction).put(text, summary.key)];
    // After an explicit commit, the browser finishes the writes even if the page is reloaded at once.
    transaction.commit();
    await Promise.all(writes);
    return summary.key;
  });
}

/**
 * Returns the saved inputs that must be deleted to make room for a new text. It goes from the newest input to
 * the oldest, and keeps each input that fits. So an old small input can stay while a newer large input is deleted.
 * @param {number} newLength the number of characters in the new text
 * @param {Summary[]} saved the most recently used input comes first
 */
export function inputsToEvict(newLength, saved) {
  let count = 1;
  let characters = newLength;
  return saved.filter(({ length }) => {
    if (count === MAX_INPUTS || characters + length > MAX_CHARACTERS) return true;
    count++;
    characters += length;
    return false;
  });
}

/**
 * Changes some facts in a summary. Returns false if the key is no longer in the database.
 * @type {(key: string, facts: Partial<Pick<Summary, "chosen" | "dungeons" | "time" | "shared">>) => Promise<boolean>}
 */
export function updateSummary(key, facts) {
  return transact(async (transaction) => {
    const summary = await summaries(transaction).get(key);
    if (summary) await summaries(transaction).put({ ...summary, ...facts });
    return summary !== undefined;
  });
}

export const removeUnlessShared = (/** @type {string} */ key) =>
  transact(async (transaction) => (await summaries(transaction).get(key))?.shared || erase(transaction, key));

/**
 * Moves the inputs of version 1 into this database. It runs on every visit, because an old tab may still be saving.
 * Version 1 had two slots: "own" held the user's input, and "visit" held a link's input that the user had edited.
 * @param {"own" | "visit"} shownSlot the input in this slot becomes the most recently used
 */
export async function migrate(shownSlot) {
  const old = await openDB("dungeon-escape", 1, { upgrade: (database) => database.createObjectStore("inputs") });
  try {
    for (const [slot, origin] of Object.entries({ visit: "Link", own: "Saved earlier" })) {
      const { text, chosen } = (await old.get("inputs", slot)) ?? {};
      const time = Date.now() - (slot === shownSlot ? 0 : 60_000);
      if (text) await store({ key: newKey(), text, origin, chosen, time });
      if (text !== undefined) await old.delete("inputs", slot);
    }
  } finally {
    old.close();
  }
}
