// What the tests of saving share.

import assert from "node:assert/strict";
import { corridor, eventually, open } from "./page.js";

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
