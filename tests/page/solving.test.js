import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse, solve } from "dungeon-escape";
import { eventually, generated, open, SAMPLE_ANSWERS } from "./page.js";

test("it opens with the sample solved, and copies the answers in the judge's format", async (t) => {
  const user = await open(t);
  assert.deepEqual(await user.answers(), SAMPLE_ANSWERS);
  await user.press("Copy all");
  await eventually(user.clipboard, "Escaped in 11 minute(s).\nTrapped!\n");
});

test("solving follows each keystroke", async (t) => {
  const user = await open(t);
  await user.editor.fill("1 1 4\nS.");
  await user.editor.pressSequentially(".E");
  await user.minutes(3);
});

test("choosing an answer, by mouse or keyboard, shows that dungeon", async (t) => {
  const user = await open(t);
  await user.press(/Trapped!/);
  await eventually(() => user.page.getByRole("img", { name: /^Level/ }).count(), 1);
  await user.page.keyboard.press("ArrowUp");
  await user.level(3).waitFor();
});

test("an error is worded and marked, keeps the text and the earlier answers, and leads to its place", async (t) => {
  const user = await open(t);
  const text = "<img src=x onerror=boom>\n1 1 2\nSE\n1 1 3\nS?E\n";
  await user.paste(text);
  await eventually(() => user.alert.textContent(), /^Line 5: Dungeon 2, level 1: "\?"/);
  assert.deepEqual([await user.text(), await user.answers()], [text, ["Escaped in 1 minute(s)."]]);
  assert.deepEqual(await user.editor.locator(".fault, .skipped").allTextContents(), ["<img src=x onerror=boom>", "?"]);
  await user.sees('Line 1: Skipped "<img src=x onerror=boom>"');

  await user.alert.getByRole("button").click();
  await user.page.keyboard.press("Delete");
  await user.page.keyboard.type(".");
  await eventually(user.answers, ["Escaped in 1 minute(s).", "Escaped in 2 minute(s)."]);
  assert.equal(await user.alert.count(), 0);
});

test("a file in any encoding is read as the package reads its bytes", async (t) => {
  const user = await open(t);
  const folder = new URL("../cases/pasted/", import.meta.url);
  const names = readdirSync(folder).filter((name) => /^(utf|title-in|cr).*\.in$/.test(name));
  assert.ok(names.length >= 6);
  for (const name of names) {
    const bytes = readFileSync(new URL(name, folder));
    await user.paste("1 1 2 SE");
    await user.minutes(1);
    await user.openFile(name, bytes);
    await user.minutes(15);
    assert.deepEqual(parse(await user.text()), parse(bytes), name);
  }
});

test("a dropped file replaces the input, and one past the limit is refused unread", async (t) => {
  const user = await open(t, {
    prepare: () => {
      const read = Blob.prototype.arrayBuffer;
      Blob.prototype.arrayBuffer = function () {
        window.reads = (window.reads ?? 0) + 1;
        return read.call(this);
      };
    },
  });
  const drop = async (length) => {
    const dataTransfer = await user.page.evaluateHandle((length) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["1 1 3\nS.E".padEnd(length)], "<b>.in"));
      return transfer;
    }, length);
    await user.editor.dispatchEvent("drop", { dataTransfer });
  };
  await drop(0);
  await user.minutes(2);
  await drop(64 * 2 ** 20 + 1);
  await eventually(() => user.alert.textContent(), /^<b>\.in is larger than the limit/);
  assert.deepEqual([await user.text(), await user.page.evaluate(() => window.reads)], ["1 1 3\nS.E", 1]);
});

test("long work shows progress, newer input cancels it, and its result never comes", async (t) => {
  const user = await open(t);
  await user.paste("1 1 1 S ".repeat(1_500_000));
  await user.page.getByRole("progressbar").waitFor();
  const [busy] = user.page.workers();
  await Promise.all([busy.waitForEvent("close"), user.paste("1 1 5 S...E")]);
  await user.minutes(4);
  await user.page.getByRole("progressbar").waitFor({ state: "hidden" });
});

test("any of 10,000 dungeons can be chosen, and all are copied", async (t) => {
  const user = await open(t);
  const text = `${"1 1 2\nSE\n".repeat(9999)}2 1 2\nS.\n\n#E\n0 0 0\n`;
  await user.paste(text);
  await user.page.getByLabel("Go to dungeon").fill("10000");
  await user.page.keyboard.press("Enter");
  await user.sees("Route: 1 east, 1 down");
  assert.equal((await user.answers()).at(-1), "Escaped in 2 minute(s).");
  await user.press("Copy all");
  await eventually(async () => (await user.clipboard()) === solve(text));
});

test("of a hundred large levels, only those in view hold pixels", async (t) => {
  const user = await open(t);
  await user.paste(generated("open", 100));
  const isDrawn = (number) => user.level(number).evaluate((canvas) => canvas.width > 0);
  await user.level(100).waitFor();
  await eventually(() => isDrawn(1));
  assert.equal(await isDrawn(100), false);
  await user.press("E on level 100");
  await eventually(async () => [await isDrawn(1), await isDrawn(100)], [false, true]);
});
