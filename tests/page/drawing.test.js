import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, generated, open } from "./page.js";

for (const colorScheme of ["light", "dark"]) {
  test(`the sample's path is drawn through the right cells, sharply, in the ${colorScheme} theme`, async (t) => {
    const user = await open(t, { colorScheme, deviceScaleFactor: 2 });
    const [first, second, third] = [1, 2, 3].map((number) => user.grid(number, 4, 5));
    await eventually(() => first.colour(0.5, 1.5), "path");
    for (const [grid, row, column, expected] of [
      [first, 0.5, 0.3, "start"],
      [first, 0.5, 4.5, "path"],
      [first, 1.5, 4.5, "path"],
      [first, 2.5, 3.5, "path"],
      [first, 1.5, 0.5, "near"],
      [first, 1.5, 1.5, "rock"],
      // Wider than the line: the triangle that goes down, and the ring where that arrives.
      [first, 3.42, 3.37, "path"],
      [second, 3.5, 3.5, "casing"],
      [second, 3.36, 3.5, "path"],
      [second, 3.5, 4.5, "path"],
      [second, 2.5, 2.5, "far"],
      [third, 2.5, 1.5, "open"],
      [third, 3.5, 4.3, "exit"],
    ]) {
      assert.equal(await grid.colour(row, column), expected, `row ${row}, column ${column}`);
    }
    assert.ok(await user.level(1).evaluate((canvas) => canvas.width === 2 * canvas.getBoundingClientRect().width));
    await user.sees("Route: 4 east, 2 south, 1 west, 1 south, 1 down, 1 east, 1 down");
  });
}

test("the smallest dungeon is drawn", async (t) => {
  const user = await open(t);
  await user.paste("1 1 2\nSE");
  await user.minutes(1);
  await eventually(
    () => Promise.all([0.3, 1, 1.3].map((column) => user.grid(1, 1, 2).colour(0.5, column))),
    ["start", "path", "exit"],
  );
});

test("scrubbing and stepping move the wave and the marker", async (t) => {
  const user = await open(t);
  const row = () => Promise.all([1.5, 2.5, 3.5].map((column) => user.grid(1, 4, 5).colour(0.5, column)));
  await user.slider.fill("2");
  await eventually(row, ["path", "text", "open"]);
  await user.press("Step forward");
  await eventually(row, ["path", "path", "text"]);
  await user.press("Step back");
  await user.slider.press("ArrowLeft");
  await eventually(row, ["text", "open", "open"]);
});

test("playing starts over, pauses, and fits a long search into half a minute", async (t) => {
  const user = await open(t);
  await user.paste(generated("snake", 30));
  await eventually(async () => Number(await user.slider.inputValue()) > 5000);
  const end = await user.slider.inputValue();
  await user.page.clock.install();
  await user.press("Play");
  await user.page.clock.runFor(200);
  await user.press("Pause");
  const paused = await user.slider.inputValue();
  assert.ok(Number(paused) > 0 && Number(paused) < Number(end));
  await user.page.clock.fastForward(5000);
  assert.equal(await user.slider.inputValue(), paused);
  await user.press("Play");
  await user.page.clock.fastForward(30_000);
  assert.equal(await user.slider.inputValue(), end);
  await user.button("Play").waitFor();
});

test("with reduced motion, playing shows a few stills a second", async (t) => {
  const user = await open(t, { reducedMotion: "reduce" });
  await user.paste(generated("snake", 30));
  await eventually(async () => Number(await user.slider.inputValue()) > 5000);
  await user.page.clock.install({ time: 0 });
  await user.page.clock.pauseAt(60_000);
  await user.press("Play");
  const seen = new Set();
  for (let frame = 0; frame < 20; frame++) {
    await user.page.clock.runFor(100);
    seen.add(await user.slider.inputValue());
  }
  assert.equal(seen.size, 3);
});

test("a trapped dungeon shows what S reaches, and the pocket that holds E", async (t) => {
  const user = await open(t);
  await user.paste("1 1 8\nS.#.#..E");
  await user.sees("S is shut in a space of 2 cells. E lies apart, in a pocket of 3 cells.");
  await eventually(
    () => Promise.all([1.8, 3.8, 5.8].map((column) => user.grid(1, 1, 8).colour(0.8, column))),
    ["far", "open", "pocket"],
  );
});

test("pointing at a cell, or moving to it by keyboard, gives its place and minutes", async (t) => {
  const user = await open(t);
  await user.page.mouse.move(...(await user.grid(2, 4, 5).point(3.5, 3.5)));
  await user.sees("Level 2, row 4, column 4: 9 minutes from S, on the route");
  await user.button("Enlarge level 1").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowDown", "ArrowRight", "PageDown", "PageDown"])
    await user.page.keyboard.press(key);
  await user.sees("Level 3, row 3, column 2: out of reach");
});

test("the numbers in the cells can be turned off", async (t) => {
  const user = await open(t);
  const picture = () => user.level(1).evaluate((canvas) => canvas.toDataURL());
  await eventually(() => user.grid(1, 4, 5).colour(0.5, 1.5), "path");
  const numbered = await picture();
  await user.page.getByLabel("Numbers").uncheck();
  await eventually(async () => (await picture()) !== numbered);
});

test("a level can be enlarged, zoomed and panned", async (t) => {
  const user = await open(t);
  await user.paste(generated("open", 2, 60, 60));
  await user.sees("2 levels of 60 × 60");
  await user.press("Enlarge level 2");
  const [across, down] = await user.grid(2, 1, 1).point(0.5, 0.5);
  const columnAt = async (offset) => {
    await user.page.mouse.move(across + offset, down);
    return Number(/Level 2, row \d+, column (\d+)/.exec(await user.page.locator("#inspector").textContent())?.[1]);
  };
  await eventually(() => columnAt(1), 31);
  const fitted = await columnAt(150);
  for (let times = 0; times < 3; times++) await user.press("Zoom in");
  const zoomed = await columnAt(150);
  assert.ok(zoomed > 31 && zoomed < fitted);
  await user.page.mouse.down();
  await user.page.mouse.move(across, down, { steps: 3 });
  await user.page.mouse.up();
  assert.equal(await columnAt(0.1), zoomed);
  await user.press("All levels");
  await user.level(1).waitFor();
});

test("the route's levels can be singled out from a hundred", async (t) => {
  const user = await open(t);
  await user.paste(`100 1 1 ${"#".repeat(70)}S..E${"#".repeat(26)}`);
  await user.sees("The route crosses levels 71 to 74");
  await user.page.getByLabel("Only the route's levels").check();
  await eventually(() => user.page.getByRole("img", { name: /^Level/ }).count(), 4);
  await user.level(74).waitFor();
});

test("the 3D view loads when asked for, follows the playback and turns", async (t) => {
  const user = await open(t);
  const isLoaded = () => user.requests.some((url) => url.endsWith("solid.js"));
  assert.equal(isLoaded(), false);
  await user.press("3D");
  const view = user.page.getByRole("img", { name: "The dungeon in 3D" });
  const path = async () => user.pathPixels(await view.screenshot());
  await eventually(async () => (await path()).count > 500);
  const whole = await path();
  await user.slider.fill("3");
  await eventually(async () => (await path()).count < whole.count / 2);
  const part = await path();
  for (let times = 0; times < 6; times++) await view.press("ArrowLeft");
  await eventually(async () => Math.abs((await path()).mean - part.mean) > 20);
  assert.ok(isLoaded());
});

test("without WebGL it says so, and the rest works", async (t) => {
  const prepare = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "2d" ? getContext.call(this, kind) : null;
    };
  };
  const user = await open(t, { prepare });
  await user.press("3D");
  await user.sees("The 3D view needs WebGL");
  await user.press("Levels");
  await eventually(() => user.grid(1, 4, 5).colour(0.5, 1.5), "path");
});
