// Saving with inputs of megabytes, and with long runs of random actions.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { corridor, eventually, generated, HOME, linkTo, open, SEED, seeded } from "../page/page.js";
import { MINE, withMine } from "../page/saved.js";

test("when the storage is full, the page offers to make room, and then saves the input", async (t) => {
  // Random text, which the browser cannot compress.
  const large = (title) => `${title}\n1 1 2 SE\n0 0 0\n${randomBytes(750_000).toString("base64")}`;
  const user = await open(t);
  const session = await user.page.context().newCDPSession(user.page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(HOME).origin, quotaSize: 4_500_000 });
  for (const title of ["One", "Two", "Three", "Four", "Five"]) {
    await user.openFile(`${title}.in`, large(title));
    await user.sees(`Opened ${title}.in`);
  }
  await user.press("Make room");
  await user.button(/^One .* 1 MB/).waitFor();
  await user.button("Remove").last().click();
  await user.button("Remove").last().click();
  await user.key("Escape");
  await user.button("Make room").waitFor({ state: "hidden" });
  await eventually(async () => (await user.recents())[0], /^Five .* currently open$/);
});

test("neither strokes nor replaced inputs keep copies of the text in memory", async (t) => {
  const SIZE = 1_000_000;
  const large = (title) => `${title}\n${generated("open", 1, 9, 20)}${`${"x".repeat(999)}\n`.repeat(SIZE / 1000)}`;
  const user = await open(t);
  const session = await user.page.context().newCDPSession(user.page);
  async function heapAfter(action, times) {
    for (let time = 0; time < times; time++) await action(time);
    await user.solved();
    await user.recents();
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return usedSize + backingStorageSize;
  }
  async function openFile(time) {
    await user.dropFile(user.editor, `${time}.in`, large(`File ${time}`));
    await user.sees(`Opened ${time}.in`);
  }
  const level = user.grid(1, 9, 20);
  const stroke = async () => user.drag(await level.point(4.5, 0.5), await level.point(4.5, 19.5));

  const atFirst = await heapAfter(openFile, 2);
  const afterFiles = await heapAfter((time) => openFile(2 + time), 8);
  assert.ok(afterFiles - atFirst < 4 * SIZE, `8 files took ${afterFiles - atFirst} bytes`);
  await user.press("Edit");
  const atFirstStroke = await heapAfter(stroke, 2);
  const afterStrokes = await heapAfter(stroke, 9);
  assert.match(await user.text(), /#{20}/);
  assert.ok(afterStrokes - atFirstStroke < 4 * SIZE, `9 strokes took ${afterStrokes - atFirstStroke} bytes`);
});

test("after random actions in two tabs, every input that was written can be opened", async (t) => {
  const random = seeded(SEED);
  const first = await withMine(t);
  await eventually(async () => (await first.recents()).length, 1);
  const tabs = [first, await first.newTab()].map((user) => ({ user, text: MINE }));
  const written = new Set([MINE]);
  const titleOf = (text) => text.split("\n")[0];

  /** Each gives the text that the tab should show next. */
  const actions = [
    ({ user }, fresh) => user.paste(fresh).then(() => fresh),
    ({ user }, fresh) => user.openFile("file.in", fresh).then(() => fresh),
    ({ user }, fresh) => user.page.goto(linkTo(fresh)).then(() => fresh),
    ({ user }) => user.press("Clear").then(() => ""),
    ({ user, text }) => user.reload().then(() => text),
    ({ user, text }) => user.choose(1).then(() => text),
    async ({ user, text }, fresh) => {
      await user.paste(fresh);
      written.add(fresh);
      await user.key("ControlOrMeta+z");
      return text;
    },
    async ({ user }) => {
      const text = [...written][random(written.size)];
      await user.openRecent(titleOf(text));
      return text;
    },
    async ({ user, text }, fresh) => {
      await user.editor.press("ControlOrMeta+Home");
      await user.page.keyboard.insertText(`${titleOf(fresh)} `);
      if (tabs.filter((tab) => tab.text === text).length === 1) written.delete(text);
      return `${titleOf(fresh)} ${text}`;
    },
  ];

  for (let step = 0; step < 40; step++) {
    const tab = tabs[random(2)];
    const action = actions[random(tab.text ? actions.length : 3)];
    await tab.user.page.bringToFront();
    tab.text = await action(tab, `Input${step}x\n${corridor(2 + step)}`);
    await eventually(tab.user.text, tab.text);
    if (tab.text) written.add(tab.text);
  }
  const visitor = await first.newTab();
  for (const text of written) {
    await visitor.openRecent(titleOf(text));
    assert.equal(await visitor.text(), text);
  }
});

test("a reload keeps an input too large for sessionStorage", async (t) => {
  const user = await open(t);
  await user.paste(`${"A long title\n".repeat(50_000)}1 1 7 S.....E`);
  await user.minutes(6);
  await eventually(async () => (await user.recents()).length, 1);
  await user.reload();
  await user.minutes(6);
});
