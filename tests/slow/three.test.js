import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, generated, hall, open, openWith } from "../page/page.js";

const pathOf = (user) => user.find("path");

test("the 3D view loads when asked for, has the keys, and fits by button and for another dungeon", async (t) => {
  const user = await open(t);
  const isLoaded = () => user.requests.some((url) => url.endsWith("3d.js"));
  assert.equal(isLoaded(), false);
  await user.press("3D");
  await eventually(async () => (await pathOf(user)).count > 500);
  assert.ok(isLoaded());
  const fitted = await pathOf(user);
  const turn = async () => {
    for (let times = 0; times < 6; times++) await user.key("ArrowLeft");
    await eventually(async () => Math.abs((await pathOf(user)).middle[0] - fitted.middle[0]) > 20);
  };
  await turn();
  await user.press("Fit to view");
  await eventually(() => pathOf(user), fitted);
  await turn();
  await user.choose(2);
  await user.choose(1);
  await eventually(() => pathOf(user), fitted);
  await user.slider.fill("3");
  await eventually(async () => (await pathOf(user)).count, 0);
});

test("it says which part of a long route is bold", async (t) => {
  const user = await open(t);
  await user.paste(generated("snake", 1, 60));
  await user.minutes(1829);
  await user.press("3D");
  await user.sees("only minutes 1,749 to 1,829 are bold");
});

test("the filled level stays with the route's end", async (t) => {
  const user = await openWith(t, hall(9, 3, 3, { S: [[0, 0, 0]], E: [[8, 2, 2]] }));
  await user.press("3D");
  await user.press("Route");
  await user.slider.fill("0");
  await user.sees("level 1 is drawn in full");
  await user.key("End");
  await user.sees("level 9 is drawn in full");
});

test("the cells that rock encloses with E show only once the search is over", async (t) => {
  const floor = Array.from({ length: 36 }, (_, at) => [4, Math.floor(at / 6), at % 6]);
  const user = await openWith(t, hall(9, 6, 6, { S: [[0, 0, 0]], E: [[8, 5, 5]], "#": floor }));
  await user.press("3D");
  const dots = async () => (await user.find("hatch")).count;
  await eventually(async () => (await dots()) > 1000);
  await user.key("Home");
  // The edges of the letters blend into much the same colour.
  await eventually(async () => (await dots()) < 100);
});

test("a failed load can be tried again", async (t) => {
  const user = await open(t);
  await user.page.route("**/3d.js", (route) => route.abort(), { times: 1 });
  await user.press("3D");
  await user.sees("could not be loaded");
  await user.press("Try again");
  await user.model.waitFor();
});

test("going from dungeon to dungeon leaves no buffer behind on the GPU", async (t) => {
  const count = () => {
    window.buffers = new Set();
    const { createBuffer, deleteBuffer } = WebGL2RenderingContext.prototype;
    Object.assign(WebGL2RenderingContext.prototype, {
      createBuffer() {
        const buffer = createBuffer.call(this);
        window.buffers.add(buffer);
        return buffer;
      },
      deleteBuffer(buffer) {
        window.buffers.delete(buffer);
        deleteBuffer.call(this, buffer);
      },
    });
  };
  const user = await open(t, { prepare: (context) => context.addInitScript(count) });
  await user.press("3D");
  await user.model.waitFor();
  const counts = [];
  for (let round = 0; round < 3; round++) {
    await user.choose(2);
    await user.sees("Trapped: ");
    await user.frame();
    await user.choose(1);
    await user.sees("Route: ");
    await user.frame();
    counts.push(await user.page.evaluate(() => window.buffers.size));
  }
  assert.ok(counts[0] > 0);
  assert.deepEqual(counts, [counts[0], counts[0], counts[0]]);
});

test("without WebGL it says so, and the rest works", async (t) => {
  const refuse = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind === "2d" ? getContext.call(this, kind) : null;
    };
  };
  const user = await open(t, { prepare: (context) => context.addInitScript(refuse) });
  await user.press("3D");
  await user.sees("The 3D view needs WebGL");
  await user.press("Levels");
  await eventually(() => user.grid(1, 4, 5).colour(0.5, 1.5), "path");
});
