import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, linkTo, open } from "./page.js";

test("when a button goes away, the focus does not fall to the body", async (t) => {
  const user = await open(t, { url: linkTo(corridor(3)) });
  const use = async (name) => {
    await user.button(name).first().press("Enter");
    await user.frame();
    assert.ok(await user.page.evaluate(() => document.activeElement !== document.body), name);
  };
  await use("Edit");
  await user.drag(await user.grid(1, 1, 4).point(0.5, 1.5));
  for (const name of ["Undo", "Redo", "Enlarge level 1", "All levels", "Check my program", "Close"]) await use(name);
  await user.page.goto(linkTo(corridor(4)));
  await use("Back to my input");
  await user.paste("1 1 3 S?E");
  for (const name of [/^Line 1/, "Clear", "Recent inputs", "Remove"]) await use(name);
});

test("a browser that translates the page leaves the input, the answers and the output alone", async (t) => {
  const user = await open(t);
  await user.press("Check my program");
  await user.output.fill("Escaped in 12 minute(s).");
  const quoted = user.page.locator("samp").first();
  for (const part of [user.editor, user.button(/^2 ?Trapped!/), user.output, quoted])
    assert.equal(await part.evaluate((element) => element.translate), false);
});

test("in forced colours, the chosen tool and the legend still show", async (t) => {
  const user = await open(t, { forcedColors: "active" });
  await user.press("Edit");
  const ground = (part) => part.evaluate((element) => getComputedStyle(element).backgroundColor);
  await eventually(async () => (await ground(user.button("Rock"))) !== (await ground(user.button("Move S"))));
  assert.notEqual(await ground(user.page.locator(".key.rock")), await ground(user.page.locator(".key.open")));
});
