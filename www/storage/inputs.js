// The recent inputs, in IndexedDB. Every release must open every version that was ever written.
//
// A kept text never changes. An edit is kept under a new key, and only then is the text that it
// replaces dropped, so no tab can write over another's work. A text that was opened a second time may
// be on show elsewhere: it is `shared`, and an edit leaves it be.
//
// Version 2: the database "dungeon-escape-2" has a `Summary` in the store "summaries" and the text in
// "texts", under one key. It is a database of its own because an open tab of version 1 would block an upgrade.
// Version 1: the database "dungeon-escape" has `{ version: 1, text, chosen }` in the store "inputs", under
// "own" for the user's input and "visit" for a link's that they changed.

import { openDB } from "idb";

/**
 * @typedef {object} Summary
 * @property {2} version
 * @property {string} key
 * @property {string} firstLine
 * @property {string} origin where it came from, in words
 * @property {number} length of the text
 * @property {number} chosen the dungeon that was shown, from 0
 * @property {number} time when it was last written or opened, in ms since 1970
 * @property {boolean} shared
 * @property {number} [dungeons] once they have been counted
 */
/** @typedef {{ summaries: { key: string, value: Summary }, texts: { key: string, value: string } }} Stores */
/** @typedef {import("idb").IDBPDatabase<Stores>} Database */

export const MOST_INPUTS = 50;
export const MOST_CHARACTERS = 200_000_000;
const STORES = /** @type {const} */ (["summaries", "texts"]);

/**
 * A connection lasts for one use, so none is left for the system to close or for an upgrade to wait on.
 * @type {<Result>(use: (database: Database) => Promise<Result>) => Promise<Result>}
 */
async function connected(use) {
  /** @type {Database} */
  const database = await openDB("dungeon-escape-2", 1, {
    upgrade(database) {
      database.createObjectStore("summaries", { keyPath: "key" });
      database.createObjectStore("texts");
    },
  });
  return use(database).finally(() => database.close());
}

/** @param {Summary[]} summaries */
const latestFirst = (summaries) => summaries.sort((one, other) => other.time - one.time);

export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
export const list = () => connected((database) => database.getAll("summaries")).then(latestFirst);
export const load = (/** @type {string} */ key) => connected((database) => database.get("texts", key));

/**
 * @param {Pick<Summary, "key" | "origin" | "chosen" | "time"> & { text: string }} input
 * @param {string} [replaced] the key of the text that this one is an edit of
 * @returns {Promise<string>} its key, which is an older one if the same text was there already
 */
export function keep({ text, ...facts }, replaced) {
  const firstLine = text.match(/\S.{0,79}/)?.[0].trimEnd() ?? "";
  return connected(async (database) => {
    const writing = database.transaction(STORES, "readwrite");
    const writes = [
      writing.objectStore("summaries").put({ version: 2, ...facts, firstLine, length: text.length, shared: false }),
      writing.objectStore("texts").put(text, facts.key),
    ];
    // Left to commit by itself, the write would be lost if the page were reloaded straight away.
    writing.commit();
    const [key] = await Promise.all([dropNeedless(database, facts.key, text, replaced), writing.done, ...writes]);
    return key;
  });
}

/**
 * A reload can cut `keep` short after its write, and leave a second copy of the text.
 * @type {(key: string, text: string) => Promise<string>} the key, as for `keep`
 */
export const dropCopy = (key, text) => connected((database) => dropNeedless(database, key, text));

/**
 * Drops the text that was replaced, a second copy, and the oldest that are past the limits.
 * @type {(database: Database, key: string, text: string, replaced?: string) => Promise<string>}
 */
async function dropNeedless(database, key, text, replaced) {
  const transaction = database.transaction(STORES, "readwrite");
  const summaries = transaction.objectStore("summaries");
  const texts = transaction.objectStore("texts");
  const all = latestFirst(await summaries.getAll());
  const written = all.find((summary) => summary.key === key);
  if (!written) return key;

  let count = 1;
  let characters = text.length;
  let keptKey = key;
  const drop = (/** @type {string} */ key) => Promise.all([summaries.delete(key), texts.delete(key)]);
  for (const other of all.filter((summary) => summary !== written)) {
    if (other.key === replaced && !other.shared) {
      await drop(other.key);
    } else if (keptKey === key && other.length === text.length && (await texts.get(other.key)) === text) {
      await Promise.all([drop(key), summaries.put({ ...other, time: written.time, shared: true })]);
      keptKey = other.key;
    } else {
      count++;
      characters += other.length;
      if (count > MOST_INPUTS || characters > MOST_CHARACTERS) await drop(other.key);
    }
  }
  await transaction.done;
  return keptKey;
}

/** @type {(key: string, facts: Partial<Pick<Summary, "chosen" | "dungeons" | "time" | "shared">>) => Promise<void>} */
export function annotate(key, facts) {
  return connected(async (database) => {
    const { store } = database.transaction("summaries", "readwrite");
    const summary = await store.get(key);
    if (summary) await store.put({ ...summary, ...facts });
  });
}

/** @param {string} key */
export function remove(key) {
  return connected((database) => Promise.all(STORES.map((store) => database.delete(store, key))));
}

/**
 * Moves in whatever version 1 has saved, which an old tab may still add to.
 * @param {boolean} wasVisiting whether the link's input was on show, and so is the latest
 */
export async function migrate(wasVisiting) {
  const old = await openDB("dungeon-escape", 1, { upgrade: (database) => database.createObjectStore("inputs") });
  try {
    for (const [slot, origin] of Object.entries({ visit: "Link", own: "Saved earlier" })) {
      const { text, chosen } = (await old.get("inputs", slot)) ?? {};
      const isLatest = wasVisiting === (slot === "visit");
      if (text) await keep({ key: newKey(), text, origin, chosen, time: Date.now() - (isLatest ? 0 : 60_000) });
      if (text !== undefined) await old.delete("inputs", slot);
    }
  } finally {
    old.close();
  }
}
