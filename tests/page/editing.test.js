import assert from "node:assert/strict";
import { test } from "node:test";
import { format, generate } from "dungeon-escape";
import { EMPTY, editing, room } from "./editing.js";
import { eventually, PHONE } from "./page.js";

test("Undo and Redo step through strokes, by button and by keys, and never past them", async (t) => {
  const { user, drag } = await editing(t);
  const walled = room("S.#.E", "..#..", "..#..");
  const enabled = () => Promise.all(["Undo", "Redo"].map((name) => user.button(name).isEnabled()));
  assert.deepEqual(await enabled(), [false, false]);
  await drag([0, 0, 2], [0, 2, 2]);
  await user.minutes(null);
  await drag([0, 2, 2]);
  await user.minutes(8);
  await user.press("Undo");
  assert.deepEqual([await user.text(), await enabled()], [walled, [true, true]]);
  for (let times = 0; times < 3; times++) await user.key("ControlOrMeta+z");
  assert.deepEqual([await user.text(), await enabled()], [EMPTY, [false, true]]);
  await user.key("ControlOrMeta+y");
  assert.equal(await user.text(), walled);
  await user.press("Redo");
  await user.minutes(8);
});

test("E lands where it is released, on another level too", async (t) => {
  const { user, drag } = await editing(t, "3 1 3\nS..\n\n.#.\n\n##E\n");
  await drag([2, 0, 2], [1, 0, 0]);
  assert.equal(await user.text(), "3 1 3\nS..\n\nE#.\n\n##.\n");
});

test("a stroke that leaves a level and comes back paints nothing in between", async (t) => {
  const { user, drag } = await editing(t);
  await drag([0, 2, 0], [0, 3, 0], [0, 3, 4], [0, 2, 4]);
  assert.equal(await user.text(), room("S...E", ".....", "#...#"));
});

test("a stroke rewrites only its own dungeon, even with an error after it", async (t) => {
  const { user, drag } = await editing(t, "1 1 4 S..E");
  for (const after of ["1 1 2 SE\n0 0 0\nMy notes", "1 1 3\nS?E"]) {
    await user.paste(`Title\n1 1 4 S..E\n${after}`);
    await user.solved();
    await user.frame();
    await drag([0, 0, 1]);
    assert.equal(await user.text(), `Title\n1 1 4\nS#.E\n${after}`);
  }
});

test("S leaves no hole in rock that it stood on, and E is told why it cannot go on S", async (t) => {
  const { user, drag } = await editing(t, room("S#..E", ".....", "....."));
  await user.press("Move S");
  await drag([0, 0, 1]);
  await drag([0, 0, 2]);
  await user.press("Move E");
  await drag([0, 0, 2]);
  await user.sees("E cannot go here: S is on this cell.");
  assert.equal(await user.text(), room(".#S.E", ".....", "....."));
});

test("strokes, choices and undos never wait for the worker, nor cross its late results", async (t) => {
  const dungeons = [1, 2, 3].map((seed) => generate({ levels: 1, rows: 4, columns: 4, kind: "open", seed }));
  const { user, drag } = await editing(t, format(dungeons));
  const release = await user.holdWorkers();
  const [one, other] = [...dungeons[1].cells.matchAll(/\./g)].map(({ index }) => [0, index >> 2, index % 4]);
  await user.button(/^1 ?Escaped/).press("ArrowDown");
  await drag(other);
  await user.key("ControlOrMeta+z");
  await drag(one);
  await release();
  await user.solved();
  dungeons[1].cells = dungeons[1].cells.replace(".", "#");
  assert.equal(await user.text(), format(dungeons));
});

test("quick strokes by keyboard are all kept", async (t) => {
  const { user } = await editing(t);
  await user.level(1).focus();
  for (const key of ["ArrowRight", "Space", "ArrowDown", "Space", "ArrowRight", "e", "ArrowDown", "s"])
    await user.key(key);
  assert.equal(await user.text(), room(".#...", ".#E..", "..S.."));
});

test("on a phone a tap paints, and so does a drag in any direction", async (t) => {
  const { user, at } = await editing(t, EMPTY, PHONE);
  const session = await user.page.context().newCDPSession(user.page);
  const swipe = async (from, to) => {
    for (let step = 0; step <= 8; step++) {
      const [x, y] = from.map((place, axis) => place + ((to[axis] - place) * step) / 8);
      await session.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: [{ x, y }],
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await user.page.touchscreen.tap(...(await at(0, 0, 1)));
  await swipe(await at(0, 2, 0), await at(0, 2, 1));
  await swipe(await at(0, 0, 3), await at(0, 2, 3));
  await eventually(user.text, room("S#.#E", "...#.", "##.#."));
});
