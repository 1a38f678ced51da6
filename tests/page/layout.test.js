import assert from "node:assert/strict";
import { test } from "node:test";
import { generated, LAPTOP, open, PHONE } from "./page.js";

test("on a small laptop the levels fill a quarter of the window, and a larger view is 400 px high", async (t) => {
  const user = await open(t, LAPTOP);
  await user.paste(generated("maze", 30).replace("0 0 0\n", "").repeat(4));
  await user.solved();
  await user.press("Edit");
  const area = await user.levels.evaluateAll(
    (canvases) =>
      new Promise((resolve) => {
        const areaOf = ({ intersectionRect }) => intersectionRect.width * intersectionRect.height;
        const observer = new IntersectionObserver((seen) => resolve(seen.reduce((sum, one) => sum + areaOf(one), 0)));
        for (const canvas of canvases) observer.observe(canvas);
      }),
  );
  assert.ok(area >= (1366 * 640) / 4, `${area} px²`);
  assert.ok(await user.isInView(user.button(/^4 ?Escaped/)));
  const licences = user.page.getByRole("link", { name: "Licences" });
  assert.deepEqual([await user.isInView(licences), await licences.getAttribute("href")], [true, "licenses.txt"]);

  await user.press("Enlarge level 1");
  assert.ok((await user.level(1).boundingBox()).height >= 400);
  for (const name of ["Whole route", "S on level 1", "E on level 30"])
    assert.ok(await user.isInView(user.button(name)));
  await user.press("3D");
  assert.ok((await user.model.boundingBox()).height >= 400);
});

test("on a phone with 30 levels, what a tap needs is in view", async (t) => {
  const user = await open(t, PHONE);
  await user.paste(generated("maze", 30));
  await user.solved();
  await user.choose(1);
  assert.ok(await user.isInView(user.slider));
  await user.level(1).tap();
  assert.ok(await user.isInView(user.page.getByText(/^Level 1, row/)));

  await user.press("Edit");
  await user.press("E on level 30");
  assert.ok(await user.isInView(user.level(30)));
  await user.level(30).tap();
  await user.solved();
  for (const part of [user.page.getByText(/^Level 30, row/), user.button("Undo"), user.slider])
    assert.ok(await user.isInView(part));
  assert.ok((await user.slider.boundingBox()).width >= 180);

  await user.press("Enlarge level 30");
  const number = user.page.getByLabel("Go to level");
  assert.equal(await number.inputValue(), "30");
  for (const part of [number, user.button("All levels"), user.level(30)]) assert.ok(await user.isInView(part));
});

test("a toast covers nothing and moves nothing", async (t) => {
  for (const options of [LAPTOP, PHONE]) {
    const user = await open(t, options);
    const main = user.page.getByRole("main");
    const before = await main.boundingBox();
    await user.dropFile(user.editor, `${"long name ".repeat(20)}.in`, "1 1 3\nS?E");
    const toast = await user.page.getByText(/^Opened long name/).boundingBox();
    const after = await main.boundingBox();
    assert.ok(after.y === before.y && toast.y + toast.height <= after.y);
  }
});
