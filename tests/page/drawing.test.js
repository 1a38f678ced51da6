import assert from "node:assert/strict";
import { test } from "node:test";
import { solve_with_path } from "dungeon-escape";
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

test("cells beyond E's minute look different from cells that S cannot reach", async (t) => {
  const user = await open(t);
  await user.paste("1 1 5\nSE.#.");
  await user.minutes(1);
  await eventually(
    () => Promise.all([2.8, 4.8].map((column) => user.grid(1, 1, 5).colour(0.8, column))),
    ["beyond", "open"],
  );
});

test("a trapped dungeon shows what S reaches, and the cells that rock encloses with E", async (t) => {
  const user = await open(t);
  await user.paste("1 1 8\nS.#.#..E");
  await user.sees("S reaches 2 cells. Rock encloses E, in a space of 3 cells.");
  await eventually(
    () => Promise.all([1.8, 3.8, 5.8].map((column) => user.grid(1, 1, 8).colour(0.8, column))),
    ["far", "open", "enclosed"],
  );
});

test("pointing at a cell, or moving to it by keyboard, gives its place and minutes", async (t) => {
  const user = await open(t);
  await user.page.mouse.move(...(await user.grid(2, 4, 5).point(3.5, 3.5)));
  await user.sees("Level 2, row 4, column 4: 9 minutes from S, on the route");
  await user.button("Enlarge level 1").focus();
  for (const key of ["Tab", "ArrowDown", "ArrowDown", "ArrowRight", "Shift+ArrowDown", "Shift+ArrowDown"])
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

test("a level can be enlarged, zoomed and panned, and Escape leaves it wherever the focus is", async (t) => {
  const user = await open(t);
  await user.paste(generated("open", 2, 60, 60));
  await user.solved();
  await user.press("Enlarge level 2");
  const [across, down] = await user.grid(2, 1, 1).point(0.5, 0.5);
  const columnAt = async (offset) => {
    await user.page.mouse.move(across + offset, down);
    return Number(/Level 2, row \d+, column (\d+)/.exec(await user.reading())?.[1]);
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
  await user.editor.press("Escape");
  await user.level(1).waitFor();
});

test("the route's levels can be singled out from a hundred", async (t) => {
  const user = await open(t);
  await user.paste(`100 1 1 ${"#".repeat(70)}S..E${"#".repeat(26)}`);
  await user.page.getByLabel("Only the route's levels").check();
  await eventually(() => user.levels.count(), 4);
  await user.level(74).waitFor();
});

test("with only the route's levels shown, the keys stay on them", async (t) => {
  const user = await open(t);
  await user.paste(`9 1 1 ###SE####`);
  await user.page.getByLabel("Only the route's levels").check();
  await user.level(4).focus();
  for (let times = 0; times < 3; times++) await user.key("Shift+ArrowDown");
  await user.sees("Level 5, row 1, column 1: E");
});

test("a long route can be read and copied whole", async (t) => {
  const text = generated("maze", 15);
  const user = await open(t);
  await user.paste(text);
  await user.solved();
  await user.press("Whole route");
  await user.press("Copy the route");
  await user.sees("Copied the route.");
  const copied = await user.clipboard();
  const moves = copied.replace(/(\d+) (.)\w+(, )?/g, (_, count, letter) => letter.toUpperCase().repeat(count));
  assert.equal(moves, solve_with_path(text)[0].moves);
  await user.sees(copied);
});
