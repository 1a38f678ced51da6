// The two downloaded pictures, and the printed page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hall, open, openWith } from "./page.js";

/** Notes each text that is drawn on a canvas that is not on the page. */
function watchTexts() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.texts = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    if (!this.canvas.isConnected) window.texts.push(text);
    fillText.call(this, text, ...place);
  };
}
const prepare = (context) => context.addInitScript(watchTexts);
const takeTexts = (user) => user.page.evaluate(() => window.texts.splice(0));

const RULES = "Dark cells are rock. A move north, south, west, east, up or down takes one minute.";
/** In the pixels of a picture whose cells are as large as they get. */
const FOURTH_CELL = { x: 378, y: 150, width: 90, height: 90 };

async function pictures(user) {
  await user.press("Download");
  const found = {};
  for (const kind of ["exercise", "solution"])
    found[kind] = { ...(await user.download(new RegExp(`${kind}\\.png`))), texts: await takeTexts(user) };
  await user.key("Escape");
  return found;
}

test("the exercise has no answer, and the solution numbers every reachable cell, whatever the page shows", async (t) => {
  const text = "7 1 2 .. SE .# ## .. ## ##";
  const user = await openWith(t, text, { prepare });
  const first = await pictures(user);
  const { exercise, solution } = first;
  const levels = [1, 2, 3, 4, 5, 6, 7].map((level) => `Level ${level}`);
  assert.deepEqual([exercise.name, solution.name], ["dungeon-1-exercise.png", "dungeon-1-solution.png"]);
  assert.deepEqual(exercise.texts.toSorted(), [RULES, "Dungeon 1: How many minutes from S to E?", "E", ...levels, "S"]);
  assert.deepEqual(
    solution.texts.filter((text) => /^\d|^Dungeon/.test(text)),
    ["Dungeon 1: Escaped in 1 minute(s).", "1", "2", "0", "1", "1"],
  );
  assert.equal((await user.pathPixels(exercise.content)).count, 0);
  assert.ok((await user.pathPixels(solution.content)).count > 200);

  await user.page.emulateMedia({ colorScheme: "dark" });
  await user.page.getByLabel("Only the route's levels").check();
  await user.page.getByLabel("Numbers").uncheck();
  await user.press("Route");
  await user.key("Home");
  assert.deepEqual(await pictures(user), first);
});

test("the exercise does not show that a dungeon is trapped", async (t) => {
  const user = await openWith(t, "1 1 5 S.#.E", { prepare });
  const { exercise, solution } = await pictures(user);
  const hatching = async ({ content }) => (await user.findInPicture("enclosed", content, [FOURTH_CELL])).count;
  assert.ok((await hatching(solution)) > 5000);
  assert.equal(await hatching(exercise), 0);
  assert.equal(solution.texts[0], "Dungeon 1: Trapped!");
});

test("printing gives every level on one sheet, and no control", async (t) => {
  const user = await open(t, { prepare });
  await user.paste(hall(30, 2, 2, { S: [[0, 0, 0]], E: [[29, 1, 1]] }));
  await user.minutes(31);
  await user.press("Cell by cell");
  await user.press("Depth-first");
  await user.sees("the stack holds only S");
  assert.equal(String(await user.page.pdf()).match(/\/Type \/Page\b/g).length, 1);
  const texts = await takeTexts(user);
  assert.ok(texts.includes("Level 30") && texts.includes("E"));
  assert.equal(texts[0], "Dungeon 1: depth-first search, step 0");

  await user.page.emulateMedia({ media: "print" });
  await user.page.evaluate(() => window.dispatchEvent(new Event("beforeprint")));
  assert.equal(await user.page.getByRole("button").count(), 0);
  assert.ok(await user.isInView(user.page.locator("#paper canvas")));
});
