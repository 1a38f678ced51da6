// The page's viewer and links, with huge inputs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { generated, hall, LAPTOP, linkTo, open, openWith, SAMPLE_ANSWERS } from "../page/page.js";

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
