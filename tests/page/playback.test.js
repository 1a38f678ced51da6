import assert from "node:assert/strict";
import { test } from "node:test";
import { format } from "dungeon-escape";
import { corridor, eventually, generated, LAPTOP, open } from "./page.js";

/** With a clock that moves only when it is told to. */
async function stopped(t, text, options) {
  const user = await open(t, options);
  await user.paste(text);
  await user.solved();
  await user.page.clock.install({ time: 0 });
  await user.page.clock.pauseAt(3_600_000);
  return { user, pass: (ms) => user.page.clock.runFor(ms), minute: async () => Number(await user.slider.inputValue()) };
}

test("the search shows no route, and marks and counts the cells in the queue", async (t) => {
  const user = await open(t);
  const row = () => Promise.all([1.5, 2.5, 3.5].map((column) => user.grid(1, 4, 5).colour(0.88, column)));
  await user.slider.fill("2");
  await eventually(row, ["near", "front", "open"]);
  await user.sees("Queue: 2 cells, at 2 minutes from S");
  await user.press("Step forward");
  await user.sees("Queue: 1 cell, at 3 minutes from S");
  await user.slider.fill("10");
  assert.equal((await user.find("path")).count, 0);
});

test("once the search has reached E, the route is traced back to S", async (t) => {
  const { user, pass } = await stopped(t, corridor(6));
  const onRoute = () =>
    Promise.all([1.2, 5.8].map(async (column) => (await user.grid(1, 1, 7).colour(0.5, column)) === "path"));
  await user.press("Play");
  await pass(1500);
  assert.deepEqual(await onRoute(), [false, false]);
  await pass(1400);
  await user.sees("Found E: tracing the route back");
  assert.deepEqual(await onRoute(), [false, true]);
  await pass(2000);
  assert.deepEqual(await onRoute(), [true, true]);
  await user.button("Play").waitFor();
});

test("the trace back from E keeps to the chosen speed", async (t) => {
  const { user, pass } = await stopped(t, corridor(20));
  await user.page.getByLabel("Speed").selectOption("1");
  await user.slider.fill("19");
  await user.press("Play");
  await pass(6500);
  await user.sees("now at 15 minutes from S");
});

test("the finished route can be followed move by move", async (t) => {
  const user = await open(t);
  await user.press("Route");
  await user.slider.fill("2");
  const row = () => Promise.all([1.5, 2.5, 3.5].map((column) => user.grid(1, 4, 5).colour(0.5, column)));
  await eventually(async () => (await row()).slice(0, 2), ["path", "text"]);
  assert.notEqual((await row())[2], "path");
  await user.slider.fill("9");
  await user.press("Step back");
  await user.sees("Next move: down");
});

test("playing starts over, keeps to the chosen speed, and pauses", async (t) => {
  const { user, pass, minute } = await stopped(t, corridor(90));
  await user.page.getByLabel("Speed").selectOption("10");
  await user.press("Play");
  await pass(2050);
  await user.press("Pause");
  await pass(1000);
  assert.equal(await minute(), 20);
  await user.page.getByLabel("Speed").selectOption("1");
  await user.press("Play");
  await pass(2000);
  assert.equal(await minute(), 22);
});

test("with reduced motion, playing shows a few pictures a second", async (t) => {
  const { user, pass, minute } = await stopped(t, generated("snake", 30), { reducedMotion: "reduce" });
  await user.press("Play");
  const seen = new Set();
  for (let frame = 0; frame < 20; frame++) {
    await pass(100);
    seen.add(await minute());
  }
  assert.equal(seen.size, 3);
});

test("the view follows the marker to its level, unless the user has scrolled away", async (t) => {
  const shaft = Array.from({ length: 60 }, (_, level) => ({ 0: "S", 59: "E" })[level] ?? ".");
  const text = format([
    { levels: 60, rows: 20, columns: 20, cells: shaft.map((cell) => cell.padEnd(400, "#")).join("") },
  ]);
  const { user, pass, minute } = await stopped(t, text, LAPTOP);
  await user.page.getByLabel("Speed").selectOption("30");
  await user.press("Play");
  await pass(1400);
  assert.ok(await user.isInView(user.level((await minute()) + 1)));
  assert.ok(!(await user.isInView(user.level(1))));
  await user.level(1).evaluate((canvas) => canvas.scrollIntoView());
  await pass(400);
  assert.ok(await user.isInView(user.level(1)));
});
