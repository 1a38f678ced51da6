// The mode "Cell by cell" on the page. replay.test.js checks the content of each step.

import assert from "node:assert/strict";
import { test } from "node:test";
import { corridor, eventually, hall, LAPTOP, linkTo, open, PHONE, PROJECTOR } from "./page.js";

const queueOf = (user, name = "Queue") => user.page.getByRole("list", { name }).getByRole("listitem").allTextContents();
const legendOf = (user) => user.page.getByRole("list", { name: "Legend" }).innerText();
const isChosen = async (user, name) => (await user.button(name).getAttribute("aria-pressed")) === "true";

test("a step shows the taken, added, waiting and visited cells, and the queue in order", async (t) => {
  const user = await open(t, { url: linkTo("1 1 7\n..S...E\n") });
  const hasChecker = () => user.requests.some((url) => url.endsWith("checker.js"));
  assert.equal(hasChecker(), false);
  assert.doesNotMatch(await legendOf(user), /Just taken/);
  const release = await user.holdWorkers();
  await user.press("Cell by cell");
  // A step counts even if the trace has not arrived yet.
  await user.key("PageDown");
  await eventually(() => user.page.evaluate(() => "release" in window));
  await release();
  await user.sees("Took (1,1,3)");
  await user.sees("1 of 7");
  assert.ok(hasChecker());
  assert.match(await legendOf(user), /Just taken/);
  assert.doesNotMatch(await legendOf(user), /Farther than E|Times added/);

  await user.key("ArrowRight");
  await user.sees("Took (1,1,2) from the queue, and added 1 neighbour: west.");
  assert.equal(await user.page.locator("#state").getAttribute("aria-live"), "polite");
  assert.deepEqual(await queueOf(user), ["1,1,4 1 min", "1,1,1 2 min"]);
  const grid = user.grid(1, 1, 7);
  const colours = (row) => Promise.all([0, 1, 2, 3, 4].map((column) => grid.colour(row, column + 0.5)));
  await eventually(() => colours(0.85), ["front", "path", "near", "front", "open"]);
  // Only the added cell has a thick frame.
  assert.deepEqual((await colours(0.95)).slice(0, 4), ["path", "path", "near", "front"]);
  await user.page.mouse.move(...(await grid.point(0.5, 6.5)));
  assert.match(await user.reading(), /E, not reached yet$/);

  await user.key("Space");
  await user.sees("Found E after 4 minutes.");
  await user.button("Play").waitFor();
  await user.key("PageDown");
  await user.sees("the queue holds only S");
});

test("the example of depth-first search opens at step 0, keeps its lesson, and ends with its own route", async (t) => {
  const user = await open(t);
  await user.openExample("First is not shortest");
  await user.sees("the stack holds only S");
  assert.deepEqual(await queueOf(user, "Stack"), ["1,1,5 0 min"]);
  await user.key("End");
  await user.sees("Found E after 33 minutes. The shortest route takes 7.");
  await user.sees("Depth-first search may find a long route");
  const level = user.grid(1, 8, 11);
  await eventually(() => level.colour(4.6, 10.5), "path");
  await user.press("Breadth-first");
  await user.key("End");
  await user.sees("Found E after 7 minutes.");
  await eventually(() => level.colour(4.6, 10.5), "open");

  // Neither the lesson nor the wrong search carries over to the next input.
  await user.press("Depth-first");
  await user.paste(corridor(2));
  await user.sees("Route: 2 east");
  assert.equal(await user.page.locator("#lesson").isVisible(), false);
  await user.press("Cell by cell");
  assert.ok(await isChosen(user, "Breadth-first"));
});

test("late marking counts how often a cell was added, and a long queue shows its two ends", async (t) => {
  for (const options of [LAPTOP, PROJECTOR, PHONE]) {
    const user = await open(t, options);
    await user.openExample("Marked too late");
    await user.sees("the queue holds only S");
    const before = await user.level(1).boundingBox();
    // The cells within 4 minutes have 1 + 2 + 4 + 8 + 16 entries. Those at 5 minutes have 5 + 10 + 10 + 5.
    await user.slider.fill("31");
    const queue = await queueOf(user);
    const skipped = Number.parseInt(
      queue.find((entry) => entry.endsWith("more")),
      10,
    );
    assert.deepEqual([queue[0], queue.at(-1), queue.length - 1 + skipped], ["1,5,2 5 min", "1,2,5 5 min", 30]);
    await user.page.mouse.move(...(await user.grid(1, 5, 5).point(2.5, 3.5)));
    assert.match(await user.reading(), /added 10 times$/);

    await user.key("End");
    const state = user.page.getByText("Breadth-first search adds 25.");
    for (const part of [user.level(1), user.slider, user.button("Late marking")]) assert.ok(await user.isInView(part));
    const [sentence, caption] = [await state.boundingBox(), await user.page.locator("#caption").boundingBox()];
    assert.ok(sentence.y + sentence.height <= caption.y + caption.height, "the sentence is cut");
    assert.deepEqual(await user.level(1).boundingBox(), before);
  }
});

test("a dungeon of 30 × 30 × 30 plays, a link shows its step, and a larger dungeon gets a message", async (t) => {
  const tower = (levels) => hall(levels, 30, 30, { S: [[29, 0, 0]], E: [[0, 29, 29]] });
  const user = await open(t, { ...LAPTOP, url: linkTo(tower(30), "mode=cells&step=1&") });
  await user.sees("Took (30,1,1) from the queue");
  await eventually(() => user.isInView(user.level(30)));
  await user.paste(tower(31));
  await user.sees("31 × 30 × 30");
  await user.press("Cell by cell");
  await user.sees("is for dungeons up to 30 × 30 × 30");
  await user.press("Search");
  await user.sees("Route: ");
});

test("a link keeps the mode, the search and the step", async (t) => {
  const user = await open(t);
  const stateOf = (user) => user.page.locator("#state").textContent();
  for (const [buttons, keys, state] of [
    [[], "step=4", /^Queue: /],
    [["Route"], "mode=route&step=4", /^Next move: /],
    [["Cell by cell", "Depth-first"], "mode=cells&search=depth-first&step=4", /^Took .* from the stack/],
  ]) {
    for (const name of buttons) await user.press(name);
    await user.page.getByText("Searching…").waitFor({ state: "hidden" });
    await user.slider.fill("4");
    await eventually(() => stateOf(user), state);
    await user.press("Share");
    await user.dialog.waitFor();
    const link = await user.dialog.getByLabel("Link").inputValue();
    await user.key("Escape");
    assert.ok(link.includes(`#v=1&dungeon=1&${keys}&input=`), link);
    const receiver = await user.newTab(link);
    await eventually(() => stateOf(receiver), await stateOf(user));
    await receiver.page.close();
  }
  await user.page.goto(linkTo(corridor(2), "mode=x&search=y&step=99&"));
  await user.sees("Route: 2 east");
  assert.ok(await isChosen(user, "Search"));
});
