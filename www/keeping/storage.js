// The saved input. It lives in IndexedDB, since localStorage holds only about 5 MB.
// Every release must open every version that was ever written.
//
// Version 1: the database "dungeon-escape" has the store "inputs". The key "own" holds the user's input,
// and "visit" the last input from a link that they changed.

/** @typedef {{ version: 1, text: string, chosen: number }} Saved */

/** @type {IDBDatabase | undefined} */
let database;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Where the browser refuses storage, the page works without it. */
export async function openStorage() {
  try {
    const request = indexedDB.open("dungeon-escape", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("inputs");
    database = await settled(request);
  } catch {
    database = undefined;
  }
}

/**
 * @param {"own" | "visit"} key
 * @returns {Promise<Saved | null>}
 */
export async function load(key) {
  if (!database) return null;
  const saved = await settled(database.transaction("inputs").objectStore("inputs").get(key)).catch(() => null);
  return saved?.version === 1 && typeof saved.text === "string" ? saved : null;
}

/**
 * @param {"own" | "visit"} key
 * @param {Omit<Saved, "version">} input
 * @returns {Promise<boolean>} whether it was saved
 */
export function save(key, input) {
  return new Promise((resolve) => {
    if (!database) return resolve(false);
    const transaction = database.transaction("inputs", "readwrite");
    transaction.objectStore("inputs").put({ version: 1, ...input }, key);
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => resolve(false);
    // Left to commit by itself, the write would be lost if the page were reloaded straight away.
    transaction.commit();
  }).catch(() => false);
}
