// What the tests of saving share.

import assert from "node:assert/strict";
import { corridor, eventually, HOME, open } from "./page.js";

export const MINE = `Mine\n${corridor(5)}`;

export async function withMine(t, options) {
  const user = await open(t, options);
  await user.paste(MINE);
  await user.minutes(5);
  return user;
}

/** The summaries and the texts in the page's database. */
export const storage = (user) =>
  user.page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("dungeon-escape-2"));
    const all = (store) => result(database.transaction(store).objectStore(store).getAll());
    const stored = { summaries: await all("summaries"), texts: await all("texts") };
    database.close();
    return stored;
  });

/** In alphabetical order. */
export const savedTexts = async (user) => (await storage(user)).texts.sort();

/** As the list of recent inputs shows them, for inputs that were pasted. */
export const firstLines = async (user) => (await user.recents()).map((row) => row.split(" Pasted")[0]);

/** The editor groups keys into undo steps by their timing, so the number of presses is not fixed. */
export async function pressUntil(user, key, text) {
  for (let presses = 0; presses < 20 && (await user.text()) !== text; presses++) {
    const before = await user.text();
    await user.key(key);
    await eventually(async () => (await user.text()) !== before);
  }
  assert.equal(await user.text(), text);
}

/** Fills a database before the page has ever run. Each record is a store's name, a value and perhaps a key. */
export const storing = (name, stores, records) => async (context) => {
  const page = await context.newPage();
  await page.goto(`${HOME}icon.svg`);
  await page.evaluate(
    ([name, stores, records]) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name, 1);
        request.onupgradeneeded = () => {
          for (const [store, options] of Object.entries(stores)) request.result.createObjectStore(store, options);
          for (const [store, ...record] of records) request.transaction.objectStore(store).put(...record);
        };
        // The connection stays open, as an old tab's would.
        request.onsuccess = () => {
          window.database = request.result;
          resolve();
        };
      }),
    [name, stores, records],
  );
};

export const storingVersion2 = (inputs) =>
  storing(
    "dungeon-escape-2",
    { summaries: { keyPath: "key" }, texts: {} },
    inputs.flatMap(({ text, ...facts }, at) => {
      const [key, firstLine] = [`key-${at}`, text.split("\n")[0]];
      const summary = { version: 2, key, firstLine, origin: "Pasted", length: text.length, chosen: 0, shared: false };
      return [
        ["summaries", { ...summary, time: 1000 - at, ...facts }],
        ["texts", text, key],
      ];
    }),
  );

export const oldInputs = (count) =>
  Array.from({ length: count }, (_, at) => ({ text: `Old ${at}\n1 1 2 SE`, dungeons: 1 }));
