import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { format, generate, parse } from "dungeon-escape";
import { corridor, eventually, generated, open, SAMPLE_ANSWERS } from "./page.js";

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
  await eventually(() => user.levels.count(), 1);
  await user.page.keyboard.press("ArrowUp");
  await user.level(3).waitFor();
});

test("an error is worded and marked, keeps the text and the earlier answers, and leads to its place", async (t) => {
  const user = await open(t);
  const text = "<img src=x onerror=boom>\n1 1 2\nSE\n1 1 3\nS?E\n";
  await user.paste(text);
  await eventually(() => user.alert.textContent(), /^Line 5: Dungeon 2, level 1: "\?"/);
  assert.deepEqual([await user.text(), await user.answers()], [text, ["Escaped in 1 minute(s)."]]);
  assert.deepEqual(await user.editor.locator(".cm-lintRange").allTextContents(), ["<img src=x onerror=boom>", "?"]);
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

test("a dropped file replaces the input", async (t) => {
  const user = await open(t);
  await user.dropFile(user.editor, "<b>.in", "1 1 3\nS.E");
  await user.minutes(2);
});

test("until an input is solved, the answers of the one before can be neither copied nor downloaded", async (t) => {
  const user = await open(t);
  await user.holdWorkers();
  await user.paste(corridor(3));
  assert.ok(await user.button("Copy all").isDisabled());
  await eventually(user.answers, []);
  await user.press("Download");
  assert.ok(await user.button(/dungeon\.out/).isDisabled());
});

test("choosing an answer brings its dungeon's text into view", async (t) => {
  const user = await open(t);
  await user.paste(generated("maze", 30).replace("0 0 0\n", corridor(7)));
  await user.solved();
  await user.choose(2);
  await eventually(() => user.isInView(user.editor.getByText("S......E")));
});

test("each example shows its lesson", async (t) => {
  const user = await open(t);
  for (const [name, shown] of [
    ["The wave", "Escaped in 9 minute(s)."],
    ["Down to get up", /Route: .*2 down.*2 up/],
    ["First is not shortest", "the stack holds only S"],
    ["No diagonals", /encloses E/],
    ["A maze", "5 × 13 × 13"],
  ]) {
    await user.openExample(name);
    await user.sees(shown);
  }
});

test("the generator corrects numbers, explains a refusal, and makes what the package makes", async (t) => {
  const user = await open(t);
  await user.generate({ Levels: -4, Rows: 0.7, Columns: 1 });
  await user.sees(/^The size .*at least 2 cells/);
  assert.equal(await user.dialog.getByLabel("Levels").inputValue(), "1");
  await user.press(/judges' limit/);
  await user.dialog.getByLabel("Kind").selectOption("caves");
  await user.generate({ Seed: 5, Count: 2 });
  await user.press("Download");
  const expected = format([5, 6].map((seed) => generate({ levels: 30, rows: 30, columns: 30, kind: "caves", seed })));
  assert.equal(String((await user.download(/dungeon\.in/)).content), expected);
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

test("the checker is fetched on first use, and a failed fetch can be tried again", async (t) => {
  const user = await open(t);
  assert.ok(!user.requests.some((url) => url.endsWith("checker.js")));
  await user.page.route("**/checker.js", (route) => route.abort(), { times: 1 });
  await user.generate({ Levels: 1, Rows: 1, Columns: 3 });
  await user.sees("checker.js could not be loaded");
  await user.generate();
  await user.minutes(2);
});
