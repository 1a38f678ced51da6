import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { generated, open, PHONE } from "./page.js";

/** Takes the page through each of its states. */
async function* tour(user) {
  yield "the sample";
  for (const name of ["Examples", "Generate", "Share", "Download"]) {
    await user.press(name);
    await user.page.getByRole("dialog").waitFor();
    yield name;
    await user.page.keyboard.press("Escape");
  }
  await user.press("Check my program");
  await user.page
    .getByRole("textbox", { name: "Your output" })
    .fill(`Escaped in 12 minute(s).\n${"debug".repeat(40)}\ntrapped`);
  await user.sees("Not accepted");
  yield "verdicts";
  await user.openFile(
    `${"long".repeat(30)}.in`,
    Buffer.from(generated("maze", 150, 9, 9).replace("0 0 0\n", "").repeat(120)),
  );
  await user.sees("150 levels");
  await user.press("Edit");
  yield "many dungeons, being edited";
  await user.press("Enlarge level 1");
  yield "an enlarged level";
  await user.press("3D");
  await user.page.getByRole("img", { name: "The dungeon in 3D" }).waitFor();
  yield "3D";
  await user.paste(`${"Title".repeat(30)}\n1 1 3\nS?E`);
  await user.alert.waitFor();
  yield "an error";
}

for (const [name, options] of [
  ["light, on a desktop", { colorScheme: "light" }],
  ["dark, on a desktop", { colorScheme: "dark" }],
  ["light, at 360 px", { colorScheme: "light", ...PHONE }],
  ["dark, at 360 px", { colorScheme: "dark", ...PHONE }],
]) {
  test(`axe-core finds nothing and nothing sticks out sideways: ${name}`, async (t) => {
    const user = await open(t, options);
    await user.page.evaluate(axe.source);
    for await (const stop of tour(user)) {
      const { violations } = await user.page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        stop,
      );
      const overhanging = await user.page.evaluate((width) => {
        const parts = document.querySelectorAll("html, button, canvas, input, select, textarea, dialog");
        const sticksOut = (part) =>
          Math.max(part.getBoundingClientRect().right, part.matches("html") && part.scrollWidth) > width;
        return [...parts].filter(sticksOut).map((part) => part.outerHTML.slice(0, 80));
      }, user.page.viewportSize().width);
      assert.deepEqual(overhanging, [], stop);
    }
  });
}

test("Tab reaches every control, and leaves the editor", async (t) => {
  const user = await open(t);
  const reached = [];
  for (let times = 0; times < 30; times++) {
    await user.page.keyboard.press("Tab");
    reached.push(
      await user.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent),
    );
  }
  for (const name of [
    "Share",
    "Open file",
    "Input",
    "Escaped in 11 minute(s).",
    "3D",
    "Edit",
    "Enlarge level 2",
    "Play",
    "Minute",
  ]) {
    assert.ok(reached.includes(name), name);
  }
});
