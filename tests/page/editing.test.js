import assert from "node:assert/strict";
import { test } from "node:test";
import { format, generate } from "dungeon-escape";
import { eventually, open, PHONE, SAMPLE_ANSWERS } from "./page.js";

const room = (...rows) => `1 3 5\n${rows.join("\n")}\n\n0 0 0\n`;
const EMPTY = room("S...E", ".....", ".....");

async function editing(t, options) {
  const user = await open(t, options);
  await user.paste(EMPTY);
  await user.minutes(4);
  await user.press("Edit");
  await user.level(1).scrollIntoViewIfNeeded();
  const { point } = user.grid(1, 3, 5);
  const drag = async (from, to) => {
    await user.page.mouse.move(...(await point(...from)));
    await user.page.mouse.down();
    await user.page.mouse.move(...(await point(...to)));
    await user.page.mouse.up();
  };
  return { user, point, drag };
}

test("a drag paints rock into the text as one step, which undo takes back", async (t) => {
  const { user, drag } = await editing(t);
  await drag([0.5, 2.5], [2.5, 2.5]);
  await user.minutes(null);
  assert.equal(await user.text(), room("S.#.E", "..#..", "..#.."));
  await drag([2.5, 2.5], [2.5, 2.5]);
  await user.minutes(8);
  await user.press("Undo");
  await user.minutes(null);
  await user.editor.press("ControlOrMeta+z");
  await eventually(user.text, EMPTY);
});

test("S and E move by dragging, and by their brushes", async (t) => {
  const { user, drag } = await editing(t);
  await drag([0.5, 0.5], [2.5, 1.5]);
  await user.press("Move E");
  await drag([1.5, 1.5], [1.5, 1.5]);
  await eventually(user.text, room(".....", ".E...", ".S..."));
  await user.minutes(1);
});

test("quick strokes by keyboard are all kept", async (t) => {
  const { user } = await editing(t);
  await user.level(1).focus();
  for (const key of ["ArrowRight", "Space", "ArrowDown", "Space", "ArrowRight", "e", "ArrowDown", "s"])
    await user.page.keyboard.press(key);
  await eventually(user.text, room(".#...", ".#E..", "..S.."));
  await user.page.keyboard.press("ControlOrMeta+z");
  await eventually(user.text, room("S#...", ".#E..", "....."));
});

test("on a phone a tap or a sideways drag paints, and scrolling does not", async (t) => {
  const { user, point } = await editing(t, PHONE);
  const session = await user.page.context().newCDPSession(user.page);
  const swipe = async ([x, y], across, down) => {
    for (let step = 0; step <= 8; step++) {
      const touchPoints = [{ x: x + (across * step) / 8, y: y + (down * step) / 8 }];
      await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await user.page.touchscreen.tap(...(await point(0.5, 2.5)));
  await user.minutes(6);
  const [from, to] = [await point(2.5, 0.5), await point(2.5, 2.5)];
  await swipe(from, to[0] - from[0], 0);
  const painted = room("S.#.E", ".....", "###..");
  await eventually(user.text, painted);

  const top = await user.page.evaluate(() => scrollY);
  await swipe(await point(1.5, 3.5), 0, 150);
  await eventually(() => user.page.evaluate((top) => scrollY < top, top));
  await eventually(async () => (await user.grid(1, 3, 5).colour(1.8, 3.8)) !== "rock");
  assert.equal(await user.text(), painted);
});

test("painting is off while the input has an error", async (t) => {
  const { user, drag } = await editing(t);
  const broken = EMPTY.replace("0 0 0", "1 1 3\nSE");
  await user.paste(broken);
  await user.alert.waitFor();
  assert.ok(await user.button("Edit").isDisabled());
  await drag([1.5, 1.5], [1.5, 3.5]);
  assert.equal(await user.text(), broken);
});

test("each example loads, shows its lesson, and can be undone", async (t) => {
  const user = await open(t);
  for (const [name, shown] of [
    ["The wave", "Escaped in 9 minute(s)."],
    ["Down to get up", /Route: .*2 down.*2 up/],
    ["First is not shortest", "Route: 4 west, 3 south"],
    ["No diagonals", "E lies apart"],
    ["A maze", "5 levels of 13 × 13"],
  ]) {
    await user.press("Examples");
    await user.press(new RegExp(`^${name}`));
    await user.sees(shown);
    await user.press("Undo");
    await eventually(user.answers, SAMPLE_ANSWERS);
  }
});

test("the generator makes what the package makes, and explains a refusal", async (t) => {
  const user = await open(t);
  const dialog = user.page.getByRole("dialog");
  const submit = async (fields) => {
    for (const [name, value] of Object.entries(fields))
      await dialog.getByRole("spinbutton", { name }).fill(String(value));
    await dialog.getByRole("button", { name: "Generate" }).click();
  };
  await user.press("Generate");
  await submit({ Levels: 1, Rows: 1, Columns: 1 });
  await user.sees("needs at least 2 cells");
  await user.press(/Judges' limit/);
  await dialog.getByLabel("Kind").selectOption("caves");
  await submit({ Seed: 5, Count: 2 });
  await user.sees("30 levels of 30 × 30");
  await user.press("Download");
  const expected = format([5, 6].map((seed) => generate({ levels: 30, rows: 30, columns: 30, kind: "caves", seed })));
  assert.equal(String((await user.download(/dungeon\.in/)).content), expected);
});
