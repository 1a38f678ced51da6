// A teacher shows the search to a class.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, open, openWith, PROJECTOR } from "./page.js";

const stateOf = (user) => user.page.locator("#state").textContent();

test("in a large cell the minutes are large", async (t) => {
  const user = await openWith(t, corridor(2));
  await user.press("Enlarge level 1");
  const { x, y, width, height } = await user.level(1).boundingBox();
  /** The height of the digit in the middle cell, which is 200 px wide. */
  async function digitHeight() {
    await user.frame();
    const cell = { x: x + width / 2 - 90, y: y + height / 2 - 98, width: 180, height: 188 };
    const { top, bottom } = await user.findInPicture("text", await user.page.screenshot(), [cell]);
    return bottom - top;
  }
  assert.ok((await digitHeight()) >= 50);
  await user.slider.fill("1");
  await user.press("Step forward");
  assert.ok((await digitHeight()) >= 80);
});

test("at 150% zoom on 1280 × 720, the drawing and its playback are in view together", async (t) => {
  for (const height of [400, 480]) {
    const user = await open(t, { ...PROJECTOR, viewport: { width: 853, height } });
    const playback = [user.slider, user.button("Play"), user.page.getByLabel("Speed")];
    for (const part of [user.level(1), user.level(3), ...playback]) assert.ok(await user.isInView(part));
    await user.press("Edit");
    await user.press("Enlarge level 1");
    for (const part of [user.level(1), ...playback]) assert.ok(await user.isInView(part));
    assert.ok((await user.level(1).boundingBox()).height >= height - 230);
  }
});

test("with the focus on nothing, Space plays and pauses, and the arrows and a clicker step", async (t) => {
  const user = await openWith(t, corridor(500));
  await user.key("Space");
  await user.button("Pause").waitFor();
  await user.key("Space");
  await user.button("Play").waitFor();
  const focusings = [
    () => {},
    () => user.page.getByText("Dungeon 1", { exact: true }).click(),
    () => user.slider.focus(),
  ];
  for (const focus of [...focusings, () => user.button("Examples").focus()]) {
    await focus();
    const minutes = [];
    for (const key of ["Home", "ArrowRight", "PageDown", "PageDown", "PageUp", "ArrowLeft"]) {
      await user.key(key);
      minutes.push(Number(await user.slider.inputValue()));
    }
    assert.deepEqual(minutes, [0, 1, 2, 3, 2, 1]);
  }
});

test("a clicker goes on stepping after the teacher picks a speed or enlarges a level", async (t) => {
  const user = await open(t);
  await user.key("Home");
  await user.page.getByLabel("Speed").focus();
  await user.key("PageDown");
  await user.press("Enlarge level 1");
  await user.key("PageDown");
  assert.deepEqual([await user.slider.inputValue(), await user.page.getByLabel("Speed").inputValue()], ["2", "3"]);
});

test("the editor and the buttons keep their own keys", async (t) => {
  const user = await open(t);
  for (const key of ["Home", "ArrowLeft", "PageUp"]) await user.editor.press(key);
  await user.button("Edit").press("Space");
  assert.deepEqual([await user.slider.inputValue(), await user.button("Move E").isVisible()], ["11", true]);
});

test("stepping shows the last minute's queue, and then the trace back from E, move by move", async (t) => {
  const user = await openWith(t, corridor(3));
  await user.slider.fill("2");
  const steps = [];
  for (let times = 0; times < 4; times++) {
    await user.key("ArrowRight");
    steps.push({ state: await stateOf(user), path: await user.find("path"), front: await user.find("front") });
  }
  assert.deepEqual(
    steps.map(({ state }) => state.trim()),
    [
      "Queue: 1 cell, at 3 minutes from S",
      "Found E: tracing the route back, now at 2 minutes from S",
      "Found E: tracing the route back, now at 1 minute from S",
      "Route: 3 east",
    ],
  );
  assert.ok(steps[0].front.count > 1000 && steps[0].path.count === 0);
  assert.ok(steps[1].path.left > steps[2].path.left && steps[2].path.left > steps[3].path.left);
  await user.press("Step back");
  assert.equal(await stateOf(user), steps[2].state);
});

test("stepping shows the last queue of a trapped dungeon, before it says so", async (t) => {
  const user = await openWith(t, "1 1 5\nS..#E\n");
  await user.press("Step back");
  await user.sees("Queue: 1 cell, at 2 minutes from S");
  await user.press("Step forward");
  await user.sees("Trapped: ");
});

test("until the search has reached it, no word in the viewer gives the answer away", async (t) => {
  const user = await open(t);
  await user.slider.fill("2");
  const readings = [];
  for (const [level, row, column] of [
    [1, 0.5, 1.5],
    [1, 0.5, 3.5],
    [3, 2.5, 1.5],
    [3, 3.5, 4.5],
  ]) {
    await user.page.mouse.move(...(await user.grid(level, 4, 5).point(row, column)));
    readings.push((await user.reading()).split(": ")[1]);
  }
  assert.deepEqual(readings, ["1 minute from S", "not reached yet", "not reached yet", "E, not reached yet"]);
  const viewer = user.page.getByRole("region", { name: "Drawing" });
  assert.doesNotMatch(await viewer.ariaSnapshot(), /11|on the route/);
});

test("a clicker steps after a click on a level, and starts again at the end", async (t) => {
  const user = await open(t);
  await user.level(1).click();
  const minutes = [];
  for (const key of ["PageDown", "PageDown", "PageUp", "PageDown"]) {
    await user.key(key);
    minutes.push(Number(await user.slider.inputValue()));
  }
  assert.deepEqual(minutes, [0, 1, 0, 1]);
  await user.press("Check my program");
  await user.button("Close").press("PageDown");
  assert.equal(await user.slider.inputValue(), "2");
});

test("Space plays straight after choosing an example or an answer", async (t) => {
  const user = await open(t);
  await user.paste(corridor(2) + corridor(200));
  await user.minutes(2);
  for (const choose of [
    () => user.choose(2),
    () => user.openExample("A maze"),
    () => user.openExample("Marked too late"),
  ]) {
    await choose();
    await user.key("Space");
    await eventually(async () => (await user.button("Pause").isVisible()) && (await user.slider.inputValue()) > 0);
  }
});
