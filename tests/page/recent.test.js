import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, HOME, open, PHONE } from "./page.js";
import { firstLines, MINE, oldInputs, pressUntil, savedTexts, storing, storingVersion2, withMine } from "./saved.js";

test("the list gives each input's first line, origin, dungeons and time, and removes one", async (t) => {
  const user = await open(t);
  assert.deepEqual(await user.recents(), [], "the unedited sample is not saved");
  await user.paste(MINE);
  await user.openFile("<b>two.in", `\n<i>Two\n${corridor(2)}${corridor(3)}`);
  await user.minutes(2);
  const rows = ["<i>Two <b>two.in · 2 dungeons · just now · currently open", "Mine Pasted · 1 dungeon · just now"];
  await eventually(() => user.recents(), rows);
  await user.press("Recent inputs");
  await user.button("Remove").last().click();
  await eventually(async () => [await user.button("Remove").count(), (await savedTexts(user)).length], [1, 1]);
  await user.reload();
  assert.deepEqual(await user.recents(), rows.slice(0, 1));
});

test("saving goes on after the browser has closed its connections, as iOS does", async (t) => {
  const user = await withMine(t);
  await eventually(async () => (await user.recents()).length, 1);
  const session = await user.page.context().newCDPSession(user.page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(HOME).origin, storageTypes: "indexeddb" });
  await user.paste(corridor(7));
  await eventually(() => firstLines(user), ["1 1 8", "Mine"]);
});

test("both inputs of version 1 are taken in, while its tab is still open", async (t) => {
  const prepare = storing("dungeon-escape", { inputs: {} }, [
    ["inputs", { version: 1, text: "1 1 2 SE 1 1 4 E..S", chosen: 1 }, "own"],
    ["inputs", { version: 1, text: MINE, chosen: 0 }, "visit"],
  ]);
  const user = await open(t, { prepare });
  await user.sees("Route: 3 west");
  assert.equal(await user.text(), "1 1 2 SE 1 1 4 E..S");
  await user.reload();
  assert.equal((await user.recents()).length, 2);
  await user.openRecent("Mine");
  assert.equal(await user.text(), MINE);

  const visitor = await open(t, { prepare, url: `${HOME}#edited` });
  assert.deepEqual([await visitor.text(), visitor.page.url()], [MINE, HOME]);
});

test("the least recently used input is deleted, and Undo counts as a use", async (t) => {
  const user = await open(t, { prepare: storingVersion2(oldInputs(50)) });
  for (const title of ["One", "Two"]) {
    await user.paste(`${title}\n${corridor(2)}`);
    await user.key("ControlOrMeta+z");
    await eventually(user.text, /^Old 0/);
  }
  const lines = await firstLines(user);
  assert.deepEqual([lines.length, lines.slice(0, 4), lines.at(-1)], [50, ["Old 0", "Two", "One", "Old 1"], "Old 47"]);
  assert.match(await (await user.newTab()).text(), /^Old 0/);
});

test("erasing a text by characters or by words saves no scraps, and Ctrl+Z brings the text back", async (t) => {
  const user = await withMine(t);
  await user.paste("1 1 3 S.E");
  for (const key of ["Backspace", process.platform === "darwin" ? "Alt+Backspace" : "Control+Backspace"]) {
    await user.key("End");
    while ((await user.text()) !== "") await user.key(key);
    await eventually(() => savedTexts(user), [MINE]);
    await pressUntil(user, "ControlOrMeta+z", "1 1 3 S.E");
    await eventually(() => savedTexts(user), ["1 1 3 S.E", MINE]);
  }
});

const THREE = ["One", "Two", "Three"].map((title) => ({ text: `${title}\n1 1 2 SE`, dungeons: 1 }));

/** The middle of an element, where it is now. */
async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a double click or a double tap on Remove removes one input, and Undo puts it back", async (t) => {
  for (const options of [{}, PHONE]) {
    const user = await open(t, { ...options, prepare: storingVersion2(THREE) });
    await user.press("Recent inputs");
    const point = await middleOf(user.button("Remove").nth(1));
    if (options.hasTouch) for (const _ of [1, 2]) await user.page.touchscreen.tap(...point);
    else await user.page.mouse.dblclick(...point, { delay: 100 });
    await eventually(() => savedTexts(user), [THREE[0].text, THREE[2].text]);
    assert.equal(await user.button("Remove").count(), 2);
    await user.dialog.getByRole("button", { name: "Undo" }).click();
    await eventually(() => user.button("Remove").count(), 3);
    await user.reload();
    assert.deepEqual(await firstLines(user), ["One", "Two", "Three"]);
  }
});

test("removing the open input clears the editor, and both Undo and Ctrl+Z bring it back", async (t) => {
  const user = await withMine(t);
  await user.press("Recent inputs");
  for (const undo of [
    () => user.dialog.getByRole("button", { name: "Undo" }).click(),
    () => user.key("Escape").then(() => user.key("ControlOrMeta+z")),
  ]) {
    await user.press("Remove");
    await eventually(async () => [await user.text(), await savedTexts(user)], ["", []]);
    await undo();
    await eventually(async () => [await user.text(), await savedTexts(user)], [MINE, [MINE]]);
  }
});

test("saved inputs of version 2 open, and those with the same first line show where they differ", async (t) => {
  const versions = ["S...\n...E", "S...\n.#.E", "S#..\n...E", "S#..\n...E\n0 0 0"];
  const latest = { text: "1 1 2 SE 1 1 4 E..S", chosen: 1, dungeons: 2 };
  const inputs = [latest, ...versions.map((rows) => ({ text: `1 2 4\n${rows}` })), { text: MINE }];
  const user = await open(t, { prepare: storingVersion2(inputs) });
  await user.sees("Route: 3 west");
  assert.deepEqual(
    (await user.recents()).map((row) => row.match(/Line.*/)?.[0]),
    [
      undefined,
      "Line 2: S... Line 3: ...E",
      "Line 2: S... Line 3: .#.E",
      "Line 2: S#.. Line 3: ...E(end)",
      "Line 2: S#.. Line 3: ...E↵",
      undefined,
    ],
  );
  await user.openRecent("Mine");
  assert.equal(await user.text(), MINE);
});

test("a double click in a dialog does not paint what lies under it", async (t) => {
  const user = await open(t);
  const room = `1 9 9\nS${".".repeat(79)}E`;
  await user.paste(room);
  await user.solved();
  await user.press("Edit");
  await user.press("Recent inputs");
  const point = await middleOf(user.button("Close"));
  await user.page.mouse.dblclick(...point);
  await user.frame();
  assert.deepEqual([await user.dialog.count(), await user.text()], [0, room]);
  await eventually(async () => {
    await user.page.mouse.click(...point);
    return (await user.text()).includes("#");
  });
});
