// Checks every state of the page with axe-core, and with the Tab key.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { corridor, generated, open, PHONE } from "../page/page.js";

/** Takes the page through each of its states. */
async function* tour(user) {
  yield "the sample";
  for (const name of ["Examples", "Generate", "Share", "Download", "Whole route"]) {
    await user.press(name);
    await user.dialog.waitFor();
    yield name;
    await user.page.keyboard.press("Escape");
  }
  await user.openExample("Marked too late");
  await user.sees("holds only S");
  await user.slider.fill("40");
  yield "cell by cell";
  await user.openExample("The problem's sample");
  await user.press("Check my program");
  await user.output.fill(`Escaped in 12 minute(s).\n${"debug".repeat(40)}\ntrapped`);
  await user.sees("the smallest that fails");
  yield "verdicts";
  await user.openFile(
    `${"long".repeat(30)}.in`,
    generated("maze", 150, 3, 3).replace("0 0 0\n", "") + corridor(1).repeat(120),
  );
  await user.sees("150 × 3 × 3");
  await user.press("Recent inputs");
  await user.dialog.waitFor();
  yield "recent inputs";
  await user.key("Escape");
  await user.press("Legend");
  await user.press("Edit");
  yield "many dungeons, being edited";
  await user.press("Enlarge level 1");
  yield "an enlarged level";
  await user.press("3D");
  await user.model.waitFor();
  yield "3D";
  await user.paste(`${"Title".repeat(30)}\n1 1 3\nS?E`);
  await user.alert.waitFor();
  yield "an error";
}

for (const [name, options] of [
  ["light, on a desktop", { colorScheme: "light" }],
  ["dark, at 360 px", { colorScheme: "dark", ...PHONE }],
]) {
  test(`axe-core finds nothing and nothing sticks out sideways: ${name}`, async (t) => {
    const user = await open(t, options);
    await user.page.evaluate(axe.source);
    for await (const stop of tour(user)) {
      await user.solved();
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

test("Tab reaches every control in each state of the page, and leaves the editor", async (t) => {
  const user = await open(t);
  for await (const stop of tour(user)) {
    await user.solved();
    await user.page.evaluate(() => {
      const scope = document.querySelector("dialog[open]") ?? document;
      const controls = scope.querySelectorAll("a[href], button, input, select, textarea, summary, canvas, .cm-content");
      // A list is one tab stop, and so are many levels. The arrow keys move within them.
      const groupOf = (control) => control.closest("#answers, #levels:has(> :nth-child(13))") ?? control;
      const usable = [...controls].filter((control) => control.checkVisibility() && !control.disabled);
      window.missed = new Set(usable.map(groupOf));
      window.noteFocus = () => {
        window.missed.delete(groupOf(document.activeElement));
        return [...window.missed].map((part) => part.outerHTML.slice(0, 80));
      };
    });
    const count = await user.page.evaluate(() => window.missed.size);
    assert.ok(count > 0, stop);
    // Some boxes that scroll take the focus too, and so does the browser's own bar.
    let missed = [stop];
    for (let times = 0; missed.length > 0 && times < count + 10; times++) {
      await user.key("Tab");
      missed = await user.page.evaluate(() => window.noteFocus());
    }
    assert.deepEqual(missed, [], stop);
  }
});
