import assert from "node:assert/strict";
import { test } from "node:test";
import { checkup, parse, solve } from "dungeon-escape";
import { eventually, open } from "./page.js";

async function checking(t) {
  const user = await open(t);
  await user.press("Check my program");
  return { user, output: user.page.getByRole("textbox", { name: "Your output" }) };
}

test("the check-up is copied, a mistake is named, and a wrong answer leads to its true path", async (t) => {
  const { user, output } = await checking(t);
  await user.press("Copy the check-up");
  await eventually(user.clipboard, checkup());
  await output.fill(solve(checkup()).replace("259", "3"));
  await user.sees("Not accepted: 19 of 20 right.");
  await user.sees(/probably counts minutes in a type that overflows/);
  await user.press(/Dungeon 9 ✗ Wrong/);
  await user.sees("Route: 27 east, 2 south, 27 west");
});

test("on the user's own input, a fault of format is pointed at and a debug line stays text", async (t) => {
  const { user, output } = await checking(t);
  await output.fill("Escaped in 11 minutes.\n<b>debug</b>\nTrapped!");
  await user.sees("Not accepted: 1 of 2 right, and 1 extra line.");
  await user.sees("<b>debug</b>");
  assert.deepEqual(
    await user
      .button(/Wrong format/)
      .locator("mark")
      .allTextContents(),
    ["(s)", "s"],
  );
});

test("an output for an earlier input is kept, and said to be so", async (t) => {
  const { user, output } = await checking(t);
  const warning = user.page.getByText("The input has changed");
  await output.fill("Escaped in 11 minute(s).\nTrapped!");
  await user.sees("Accepted: 2 of 2 right.");
  await user.paste("1 1 2 SE");
  await warning.waitFor();
  assert.match(await output.inputValue(), /Trapped!/);
  await output.fill("Trapped!");
  await warning.waitFor({ state: "hidden" });
});

test("a program that passes is offered a full-size input, with what a hang or a crash means", async (t) => {
  const { user, output } = await checking(t);
  assert.equal(String((await user.download("Download it")).content), checkup());
  await output.fill(solve(checkup()));
  await user.sees("Accepted: 20 of 20 right.");
  const { content } = await user.download(/full-size input/);
  assert.deepEqual(
    parse(content).dungeons.map(({ cells }) => cells.length),
    [27_000, 27_000, 27_000, 27_000],
  );
  await user.sees("30 levels");
  await user.sees(/marked too late.*too small/s);
  await output.fill(solve(content));
  await user.sees("Accepted: 4 of 4 right.");
});
