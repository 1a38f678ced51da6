// The page's viewer and links, with large inputs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "dungeon-escape";
import { eventually, generated, hall, LAPTOP, linkTo, open, openWith, SAMPLE_ANSWERS } from "../page/page.js";

const cellsOf = async (user) => parse(await user.copiedText()).dungeons[0].cells;
const middleOf = ({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2];

test("ten notches of the wheel on E keep E under the pointer, and so do five back", async (t) => {
  const user = await open(t, LAPTOP);
  await user.paste(generated("maze", 100));
  await user.sees("100 × 100 × 100");
  await user.sees("Route: ");
  await user.press("Enlarge level 1");
  await user.press(/^E on level/);
  // The ring of E is square, and the level's canvas is larger than the level, so the whole ring shows.
  const [across, down] = middleOf(await user.find("exit"));
  await user.page.mouse.move(across, down);
  for (const notches of [Array(10).fill(-100), Array(5).fill(100)]) {
    for (const notch of notches) await user.page.mouse.wheel(0, notch);
    const middle = middleOf(await user.find("exit"));
    assert.ok(Math.hypot(middle[0] - across, middle[1] - down) < 8, `E is at ${middle}`);
  }
});

test("among cells of two pixels, pointing at the middle of the ring reads S", async (t) => {
  const user = await openWith(t, hall(12, 100, 100, { S: [[0, 50, 50]], E: [[11, 0, 0]] }), LAPTOP);
  await user.page.mouse.move(...middleOf(await user.find("start", user.level(1))));
  assert.match(await user.reading(), /: S, /);
});

test("a number of six digits fits its cell, and no mark runs through it", async (t) => {
  const watch = () => {
    const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
    Object.assign(CanvasRenderingContext2D.prototype, {
      clearRect(...values) {
        window.grounds = [];
        clearRect.apply(this, values);
      },
      // Numbers are drawn last. A number that left its cell would have a grid line under it.
      fillText(text, left, baseline) {
        const { width, actualBoundingBoxAscent: height } = this.measureText(text);
        const isWhole =
          left > 0 && left + width < this.canvas.width && baseline > height && baseline < this.canvas.height;
        if (/^\d{6}$/.test(text) && isWhole) {
          const { data } = this.getImageData(left + 1, baseline - height + 1, width - 1, height - 1);
          window.grounds.push(new Set(new Uint32Array(data.buffer)).size);
        }
        fillText.call(this, text, left, baseline);
      },
    });
  };
  const user = await open(t, { prepare: (context) => context.addInitScript(watch) });
  await user.paste(generated("snake", 1, 460));
  await user.solved();
  await user.press("Enlarge level 1");
  for (let times = 0; times < 7; times++) await user.press("Zoom in");
  for (let times = 0; times < 3; times++) {
    await user.press("Zoom in");
    await user.press("E on level 1");
    await user.frame();
    const colourCounts = await user.page.evaluate(() => window.grounds);
    assert.deepEqual(new Set(colourCounts), new Set([1]));
  }
});

test("a link that holds more than 64 MiB gets a message", async (t) => {
  const user = await open(t, { url: linkTo(Buffer.alloc(65 * 2 ** 20)) });
  assert.match(await user.alert.textContent(), /limit of 64 MiB/);
  assert.deepEqual(await user.answers(), SAMPLE_ANSWERS);
});

test("S hides neither the route's first move nor its triangle, and the triangle is not on rock", async (t) => {
  const user = await open(t, LAPTOP);
  for (const [side, place] of [
    [3, 1],
    [12, 0],
    [15, 14],
    [30, 0],
    [30, 15],
    [30, 29],
  ]) {
    // All is rock but the route: one move down, or one move sideways and one down.
    for (const sideways of [0, place === 0 ? 1 : -1]) {
      const start = place * side + place;
      const cells = Array(30 * side * side).fill("#");
      Object.assign(cells, { [start + sideways]: ".", [start]: "S", [start + sideways + side * side]: "E" });
      await user.paste(`30 ${side} ${side} ${cells.join("")}`);
      await user.page.getByText(sideways ? /^Route: 1 \w+, 1 down/ : /^Route: 1 down/).waitFor();
      const path = await user.find("path", user.level(1));
      const grid = user.grid(1, side, side);
      const [left, top] = await grid.point(place, place + Math.min(0, sideways));
      const [right, bottom] = await grid.point(place + 1, place + 1 + Math.max(0, sideways));
      const overhang = Math.max(left - path.left, top - path.top, path.right - right, path.bottom - bottom);
      assert.ok(path.count >= 5 && overhang <= 0.5, JSON.stringify({ side, place, sideways, overhang, ...path }));
    }
  }
});

test("a drag at the edge scrolls the levels, so S can go to one that was out of view", async (t) => {
  const user = await openWith(t, hall(30, 30, 30, { S: [[0, 0, 0]], E: [[0, 29, 29]] }), LAPTOP);
  await user.press("Edit");
  const stage = await user.page.locator("#stage").boundingBox();
  await user.page.mouse.move(...(await user.find("start", user.level(1))).middle);
  await user.page.mouse.down();
  await user.page.mouse.move(stage.x + stage.width / 2, stage.y + stage.height + 10);
  await eventually(() => user.isInView(user.level(30)));
  await user.page.mouse.move(...(await user.grid(30, 30, 30).point(15.5, 15.5)));
  await user.page.mouse.up();
  await user.sees("S on level 30");
});

test("a drag at the edge of a zoomed level pans it, and paints a wall with no gap", async (t) => {
  const user = await openWith(t, hall(1, 60, 60, { S: [[0, 0, 0]], E: [[0, 59, 0]] }), LAPTOP);
  await user.press("Edit");
  await user.press("Enlarge level 1");
  for (let times = 0; times < 4; times++) await user.press("Zoom in");
  const { x, y, width, height } = await user.level(1).boundingBox();
  await user.page.mouse.move(x + width / 2 + 5, y + height / 2 + 5);
  await user.page.mouse.down();
  await user.page.mouse.move(x + width - 2, y + height / 2 + 5);
  await eventually(user.reading, /^Click or drag/);
  await user.page.mouse.up();
  assert.match(await cellsOf(user), /^S\.+#{30}\.+E\.+$/);
});
