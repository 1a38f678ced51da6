// The view goes where the user acts.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, generated, hall, LAPTOP, open, openWith, PHONE } from "../page/page.js";

const TOWER = hall(30, 30, 30, { S: [[0, 0, 0]], E: [[29, 29, 29]] });
const shows = async (user, colour) => (await user.find(colour)).count > 50;

async function zoomIn(user, times) {
  for (let time = 0; time < times; time++) await user.press("Zoom in");
}

test("the wheel keeps any cell under the pointer", async (t) => {
  const user = await openWith(t, generated("maze", 1, 100, 100), LAPTOP);
  await user.press("Enlarge level 1");
  const [across, down] = await user.grid(1, 1, 1).point(0.1, 0.65);
  await user.page.mouse.move(across, down);
  const before = await user.reading();
  for (let notch = 0; notch < 10; notch++) await user.page.mouse.wheel(0, -100);
  await user.page.mouse.move(0, 0);
  await user.page.mouse.move(across, down);
  assert.match(before, /^Level 1, row/);
  assert.equal(await user.reading(), before);
});

test("the zoom buttons and keys keep the highlighted cell in view", async (t) => {
  const user = await openWith(t, TOWER, LAPTOP);
  await user.press("Enlarge level 1");
  await user.press("E on level 30");
  await zoomIn(user, 3);
  for (let times = 0; times < 3; times++) await user.key("+");
  const { left, right, top, bottom } = await user.find("exit");
  assert.ok(right - left > 90 && bottom - top > 90);
});

test("“E on level 30” shows E, whatever the zoom was before", async (t) => {
  const user = await openWith(t, TOWER, LAPTOP);
  await user.press("Enlarge level 1");
  await zoomIn(user, 5);
  await user.press("E on level 30");
  assert.ok(await shows(user, "exit"));
  await user.press("S on level 1");
  await user.press("All levels");
  await user.press("E on level 30");
  assert.ok(await shows(user, "exit"));
  await user.press("Enlarge level 30");
  assert.ok(await shows(user, "exit"));
});

test("stepping and scrubbing bring the marker into view, from wherever the user has scrolled", async (t) => {
  const user = await openWith(t, TOWER, LAPTOP);
  await user.slider.fill("1");
  await user.level(30).scrollIntoViewIfNeeded();
  assert.equal(await shows(user, "front"), false);
  await user.press("Step forward");
  assert.ok(await shows(user, "front"));

  await user.press("Enlarge level 20");
  await zoomIn(user, 5);
  assert.equal(await shows(user, "front"), false);
  await user.slider.fill("85");
  assert.ok(await shows(user, "front"));
});

test("Undo and Redo bring their change into view", async (t) => {
  const user = await openWith(t, TOWER, LAPTOP);
  await user.press("Edit");
  await user.press("Move E");
  await user.drag(await user.grid(2, 30, 30).point(5.5, 5.5));
  await user.press("Undo");
  assert.ok((await user.isInView(user.level(30))) && (await shows(user, "exit")));
  await user.press("Enlarge level 30");
  await zoomIn(user, 5);
  await user.press("Redo");
  assert.ok((await user.level(2).isVisible()) && (await shows(user, "exit")));
});

test("an edit by key brings the highlighted cell into view", async (t) => {
  const user = await openWith(t, TOWER, LAPTOP);
  await user.press("Edit");
  await user.level(2).press("ArrowRight");
  await user.level(30).scrollIntoViewIfNeeded();
  await user.key("e");
  assert.ok((await user.isInView(user.level(2))) && (await shows(user, "exit")));
});

test("a pinch zooms around the fingers", async (t) => {
  const user = await openWith(t, hall(1, 20, 20, { S: [[0, 0, 0]], E: [[0, 14, 12]] }), PHONE);
  await user.press("Enlarge level 1");
  const before = await user.find("exit");
  const [x, y] = before.middle;
  const session = await user.page.context().newCDPSession(user.page);
  for (let reach = 15; reach <= 75; reach += 10) {
    const touchPoints = [-reach, reach].map((offset, id) => ({ id, x, y: y + offset }));
    await session.send("Input.dispatchTouchEvent", { type: reach === 15 ? "touchStart" : "touchMove", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  const { count, middle } = await user.find("exit");
  assert.ok(
    count > 4 * before.count && Math.hypot(middle[0] - x, middle[1] - y) < 15,
    `E is at ${middle}, from ${[x, y]}`,
  );
});

test("“Only the route's levels” follows an edit, and the keys go on working", async (t) => {
  const user = await openWith(t, hall(12, 2, 2, { S: [[2, 0, 0]], E: [[8, 1, 1]] }));
  await user.page.getByLabel("Only the route's levels").check();
  await user.press("Edit");
  await user.level(3).focus();
  for (const key of ["Shift+ArrowDown", "Shift+ArrowDown", "e"]) await user.key(key);
  await eventually(() => user.levels.count(), 3);
  await user.key("ArrowRight");
  await user.sees("Level 5, row 1, column 2");
  await user.press("Undo");
  await eventually(() => user.levels.count(), 7);
});

test("hints on a touch screen speak of touch", async (t) => {
  const user = await open(t, PHONE);
  assert.match(await user.reading(), /^Tap a cell/);
  for (const [name, hint] of Object.entries({ Edit: /^Tap or drag/, "Move S": /^Tap the/, "3D": /pinch/ })) {
    await user.button(name).tap();
    assert.match(await user.reading(), hint);
  }
});
