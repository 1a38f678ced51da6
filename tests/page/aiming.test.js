// What is drawn is what is hit. These tests find their targets among the pixels on the screen, as a user does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "dungeon-escape";
import { eventually, hall, LAPTOP, openWith, PHONE } from "./page.js";

const cellsOf = async (user) => parse(await user.copiedText()).dungeons[0].cells;
const rockIn = (cells) => cells.replace(/[^#]/g, "").length;
const ROOM = hall(2, 3, 5, { S: [[0, 0, 0]], E: [[1, 2, 4]] });

/** Its cells are small, so S has a ring. */
const TOWER = hall(30, 30, 30, { S: [[0, 10, 10]], E: [[29, 20, 20]] });

test("a small S or E is marked around its own cell, and pointing at its middle reads that letter", async (t) => {
  for (const [text, options] of [
    [TOWER, LAPTOP],
    [TOWER, PHONE],
    [hall(1, 1, 400, { S: [[0, 0, 20]], E: [[0, 0, 380]] }), LAPTOP],
  ]) {
    const user = await openWith(t, text, options);
    for (const [letter, colour] of Object.entries({ E: "exit", S: "start" })) {
      const level = Number(/\d+/.exec(await user.button(new RegExp(`^${letter} on level`)).textContent()));
      await user.page.mouse.move(0, 0);
      await user.level(level).scrollIntoViewIfNeeded();
      const { count, left, right, top, bottom } = await user.find(colour, user.level(level));
      assert.ok(count > 50, `${letter} has ${count} pixels`);
      await user.page.mouse.move((left + right) / 2, (top + bottom) / 2);
      assert.match(await user.reading(), new RegExp(`: ${letter}, `));
    }
  }
});

test("a drag from inside the ring moves S and paints nothing, and a click reaches the cell under it", async (t) => {
  const user = await openWith(t, TOWER, LAPTOP);
  await user.press("Edit");
  const grid = user.grid(1, 30, 30);
  const [onStart, beside] = [await grid.point(10.5, 10.5), await grid.point(10.5, 11.5)];
  await user.drag(onStart, [onStart[0] + 1, onStart[1] + 1]);
  assert.equal(await user.button("Undo").isEnabled(), false);
  await user.drag(beside, [beside[0] + 1, beside[1] + 1]);
  await user.drag(await grid.point(11.5, 10.5), await user.grid(3, 30, 30).point(5.5, 6.5));
  const cells = await cellsOf(user);
  assert.deepEqual([cells.indexOf("S"), cells.indexOf("#"), rockIn(cells)], [(2 * 30 + 5) * 30 + 6, 10 * 30 + 11, 1]);
});

test("a wall that is painted through the ring of S has no gap", async (t) => {
  const user = await openWith(t, TOWER, LAPTOP);
  await user.press("Edit");
  const grid = user.grid(1, 30, 30);
  await user.drag(await grid.point(11.5, 29.5), await grid.point(11.5, 0.5));
  assert.match(await cellsOf(user), /^\.+S\.+#{30}\.+E\.+$/);
});

test("after a scroll with the wheel, the caption and the keys use the cell that is now under the pointer", async (t) => {
  const user = await openWith(t, TOWER, LAPTOP);
  await user.press("Edit");
  const [first, below] = [await user.level(1).boundingBox(), await user.level(11).boundingBox()];
  assert.equal(below.x, first.x);
  await user.page.mouse.move(...(await user.grid(1, 30, 30).point(2.5, 3.5)));
  await user.page.mouse.wheel(0, below.y - first.y);
  await eventually(user.reading, /^Level 11, row 3, column 4/);
  await user.key("e");
  assert.equal((await cellsOf(user)).indexOf("E"), (10 * 30 + 2) * 30 + 3);
});

test("S, E and Space act on the highlighted cell, wherever the focus is", async (t) => {
  const user = await openWith(t, ROOM);
  await user.press("Edit");
  for (const [key, column] of Object.entries({ Space: 0.5, s: 1.5, e: 2.5 })) {
    await user.page.mouse.move(...(await user.grid(2, 3, 5).point(1.5, column)));
    await user.key(key);
    await user.level(1).evaluate((canvas) => canvas.focus());
  }
  await user.page.mouse.move(0, 0);
  await user.key("s");
  assert.equal(await cellsOf(user), `${".".repeat(20)}#SE${".".repeat(7)}`);
});

test("with several exits, Move E moves the one that the route leads to", async (t) => {
  const user = await openWith(t, "1 1 7\nE...S.E\n");
  await user.press("Edit");
  await user.press("Move E");
  await user.drag(await user.grid(1, 1, 7).point(0.5, 3.5));
  assert.equal(await cellsOf(user), "E..ES..");
});

test("Escape cancels a stroke, and does not leave the enlarged level", async (t) => {
  const user = await openWith(t, ROOM);
  await user.press("Edit");
  await user.press("Enlarge level 1");
  const [across, down] = await user.grid(1, 1, 1).point(0.5, 0.5);
  await user.page.mouse.move(across, down);
  await user.page.mouse.down();
  await user.page.mouse.move(across + 200, down);
  const rock = async () => (await user.find("rock")).count;
  const painted = await rock();
  await user.key("Escape");
  await user.page.mouse.move(across - 200, down);
  await user.page.mouse.up();
  assert.ok(painted - (await rock()) > 20_000);
  assert.ok(await user.button("All levels").isVisible());
  assert.equal(await user.text(), ROOM);
});
