import assert from "node:assert/strict";
import { test } from "node:test";
import { checkup, compare, parse, solve, test_set } from "dungeon-escape";
import { corridor, eventually, open } from "./page.js";

const RIGHT = "Escaped in 11 minute(s).\nTrapped!\n";

async function checking(t, text) {
  const user = await open(t);
  if (text) await user.paste(text);
  await user.press("Check my program");
  return user;
}

const verdictOf = (user) => () => user.page.locator("#verdict").textContent();

test("the check-up is copied and becomes the input, and a mistake is named", async (t) => {
  const user = await checking(t);
  await user.press("Copy the check-up");
  await eventually(user.clipboard, checkup());
  await user.output.fill(solve(checkup()).replace(/\d+/g, (minutes) => Number(minutes) + 1));
  await user.sees(/probably counts/);
  await user.button("Take the full test").waitFor();
});

test("each fault of the output is said once, with what cannot be seen by its code point", async (t) => {
  const user = await checking(t, `${[2, 3, 4].map(corridor).join("")}0 0 0\nMy notes`);
  const reworded = (minutes) => `Escaped in ${minutes} minutes.\n`;
  await user.output.fill(`<b>debug\u202E\n${[2, 3, 4].map(reworded).join("")}`);
  await eventually(verdictOf(user), /every result is right/);
  const faults = user.page.getByRole("list", { name: "Faults of the output" });
  assert.deepEqual(await faults.locator("mark").allTextContents(), ["<b>debug<U+202E>", "s"]);
  assert.match(await faults.getByRole("listitem").last().textContent(), /^Line 8 of the input/);

  await user.output.fill(`Escaped in 9 minute(s).\u200B${"!".repeat(500)}`);
  await user.sees("the smallest that fails");
  const shown = await user.page.locator("#smallest samp").last().textContent();
  assert.ok(shown.includes("<U+200B>") && shown.length < 200, shown);
  await user.sees(compare(await user.text(), await user.output.inputValue()).advice);
});

test("it leads with the smallest dungeon that fails, drawn, and offers it with the one before", async (t) => {
  const user = await checking(t, [9, 8, 3, 5].map(corridor).join(""));
  await user.output.fill("Trapped!\nEscaped in 8 minute(s).\nTrapped!\nTrapped!\n");
  await user.sees("Dungeon 3 is the smallest that fails.");
  await user.sees("Route: 3 east");

  const verdicts = user.page.getByRole("list", { name: "Verdicts" });
  assert.deepEqual(
    await verdicts.getByRole("button").evaluateAll((rows) => rows.map((row) => row.tabIndex)),
    [0, -1, -1],
  );
  await verdicts.getByRole("button").first().press("ArrowDown");
  await user.sees("Route: 5 east");

  const { name, content } = await user.download("Download the failing input");
  assert.deepEqual([name, String(content)], ["failing-3.in", `${corridor(8)}\n${corridor(3)}\n0 0 0\n`]);
  await eventually(user.answers, ["Escaped in 8 minute(s).", "Escaped in 3 minute(s)."]);
  await user.sees("Route: 3 east");
  await user.sees("./a.out < failing-3.in > out.txt");
  assert.equal(await user.output.inputValue(), "");
});

test("a second paste replaces the first, and no verdict stands while it is judged", async (t) => {
  const user = await checking(t);
  const paste = (text) => user.copy(text).then(() => user.output.press("ControlOrMeta+v"));
  await paste("Trapped!\nTrapped!\n");
  await eventually(verdictOf(user), /^Not accepted/);
  await paste(RIGHT);
  await eventually(verdictOf(user), /^Accepted/);
  await user.button("Take the check-up").waitFor();
  await user.holdWorkers();
  await paste("Trapped!\n");
  await eventually(verdictOf(user), "Judging…");
});

test("an output can be opened or dropped, in PowerShell's encoding too, and an empty one gets a word", async (t) => {
  const user = await checking(t);
  await user.openFile("out.txt", Buffer.from(`\uFEFF${RIGHT.replaceAll("\n", "\r\n")}`, "utf16le"), "open the output");
  await eventually(verdictOf(user), /^Accepted/);
  await user.dropFile(user.output, "out.txt", "Trapped!\nTrapped!\n");
  await eventually(verdictOf(user), /^Not accepted/);
  await user.dropFile(user.output, "out.txt", "");
  await eventually(verdictOf(user), /^out\.txt is empty/);
  assert.match(await user.text(), /^3 4 5/);
});

test("the advice on hangs and crashes is there from the start, and a reload keeps it and the output", async (t) => {
  const user = await checking(t);
  await user.sees(/marked too late.*too small.*UVa and POJ stop at 30.*dungeon-escape test/s);
  await user.output.fill(RIGHT);
  await user.reload();
  await eventually(verdictOf(user), /^Accepted/);
  assert.equal(await user.output.inputValue(), RIGHT);
  await user.sees("marked too late");
});

test("an output for an earlier input is kept, and said to be so", async (t) => {
  const user = await checking(t);
  const warning = user.page.getByText("The input has changed");
  await user.output.fill(RIGHT);
  await user.paste("1 1 2 SE");
  await warning.waitFor();
  assert.equal(await user.output.inputValue(), RIGHT);
  await user.output.fill("Trapped!");
  await warning.waitFor({ state: "hidden" });
  await user.paste("1 1 2\nS?");
  await eventually(verdictOf(user), "Nothing can be judged while line 2 of the input has an error.");
});

test("a program that passes the check-up is led to the full test", async (t) => {
  const user = await checking(t);
  assert.equal(String((await user.download("Download it")).content), checkup());
  await user.output.fill(solve(checkup()));
  const { content } = await user.download("Take the full test");
  assert.deepEqual(
    parse(content).dungeons,
    test_set()
      .slice(1)
      .flatMap(({ input }) => parse(input).dungeons),
  );
  await user.openFile("out.txt", solve(content), "open the output");
  await user.sees("That is the whole test set.");
  const larger = await user.download("the test with sides of 100");
  assert.match(String(larger.content), /^100 100 100$/m);
});
