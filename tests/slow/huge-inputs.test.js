// The page with inputs at its limits.

import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "dungeon-escape";
import { eventually, open, openWith } from "../page/page.js";

test("a dropped file past the limit is refused, and the input stays", async (t) => {
  const user = await openWith(t, "1 1 3\nS.E");
  await user.dropFile(user.editor, "<b>.in", "1 1 2\nSE", 64 * 2 ** 20 + 1);
  await eventually(() => user.alert.textContent(), "<b>.in was not opened: it is larger than the limit of 64 MiB.");
  assert.equal(await user.text(), "1 1 3\nS.E");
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

test("an input of too many dungeons is refused in words, and stays in the editor", async (t) => {
  const user = await open(t);
  await user.openFile("many.in", "1 1 1 S\n".repeat(2_000_001));
  await eventually(() => user.alert.textContent(), /^The input has 2,000,001 dungeons, and the limit is 2,000,000/);
  await user.sees("Not solved.");
  assert.match(await user.text(), /^1 1 1 S\n/);
});

test("any of 10,000 dungeons can be chosen, and all are copied", async (t) => {
  const user = await open(t);
  const text = `${"1 1 2\nSE\n".repeat(9999)}2 1 2\nS.\n\n#E\n0 0 0\n`;
  await user.paste(text);
  await user.page.getByLabel("Go to dungeon").fill("99999");
  await user.page.keyboard.press("Enter");
  await user.sees("Route: 1 east, 1 down");
  assert.equal(await user.page.getByLabel("Go to dungeon").inputValue(), "10000");
  assert.equal((await user.answers()).at(-1), "Escaped in 2 minute(s).");
  await user.press("Copy all");
  await eventually(async () => (await user.clipboard()) === solve(text));
});
