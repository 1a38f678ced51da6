// The recent inputs, in IndexedDB. Every release must open every version that was ever written.
//
// A kept text never changes. An edit is kept under a new key, and only then is the text that it
// replaces dropped, so no tab can write over another's work. A text that was opened a second time may
// be shown in another tab. It is marked as `shared`, and an edit does not drop it.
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
/** @typedef {{ summary: Summary, text: string }} Saved */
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
export const has = (/** @type {string} */ key) => connected((database) => database.count("texts", key)).then(Boolean);
export const load = (/** @type {string} */ key) => connected((database) => database.get("texts", key));

/**
 * @param {Pick<Summary, "key" | "origin" | "chosen" | "time"> & { text: string }} input
 * @param {string} [replaced] the key of the text that this one is an edit of
 * @returns {Promise<string>} its key, which is an older one if the same text was there already
 */
export function keep({ text, ...facts }, replaced) {
  const firstLine = text.match(/\S.{0,79}/)?.[0].trimEnd() ?? "";
  /** @type {Summary} */
  const summary = { version: 2, ...facts, firstLine, length: text.length, shared: false };
  return connected(async (database) => {
    await write(database, { summary, text });
    return dropNeedless(database, facts.key, text, replaced);
  });
}

/** @type {(database: Database, saved: Saved) => Promise<unknown>} */
function write(database, { summary, text }) {
  const transaction = database.transaction(STORES, "readwrite");
  const writes = [
    transaction.objectStore("summaries").put(summary),
    transaction.objectStore("texts").put(text, summary.key),
  ];
  // Left to commit by itself, the write would be lost if the page were reloaded straight away.
  transaction.commit();
  return Promise.all([transaction.done, ...writes]);
}

/**
 * A reload can cut `keep` short after its write, and leave a second copy of the text.
 * @type {(key: string, text: string) => Promise<string>} the key, as for `keep`
 */
export const dropCopy = (key, text) => connected((database) => dropNeedless(database, key, text));

/**
 * Drops the text that was replaced, a second copy, and each older text that does not fit beside the newer ones.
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
    } else if (count < MOST_INPUTS && characters + other.length <= MOST_CHARACTERS) {
      count++;
      characters += other.length;
    } else {
      await drop(other.key);
    }
  }
  await transaction.done;
  return keptKey;
}

/** @type {(key: string, facts: Partial<Pick<Summary, "chosen" | "dungeons" | "time" | "shared">>) => Promise<void>} */
export function annotate(key, facts) {
  return connected(async (database) => {
    const { store, done } = database.transaction("summaries", "readwrite");
    const summary = await store.get(key);
    await Promise.all([summary && store.put({ ...summary, ...facts }), done]);
  });
}

/** @type {(key: string) => Promise<Saved | null>} what was removed, for `putBack` */
export function remove(key) {
  return connected(async (database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const summaries = transaction.objectStore("summaries");
    const texts = transaction.objectStore("texts");
    const [summary, text] = await Promise.all([summaries.get(key), texts.get(key)]);
    await Promise.all([summaries.delete(key), texts.delete(key), transaction.done]);
    return summary && text ? { summary, text } : null;
  });
}

export const putBack = (/** @type {Saved} */ saved) => connected((database) => write(database, saved));

/**
 * Moves in whatever version 1 has saved, which an old tab may still add to.
 * @param {boolean} wasVisiting whether the link's input was shown, and so is the latest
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
