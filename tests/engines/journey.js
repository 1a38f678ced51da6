// What differs most between browser engines: pasting, saving, links and downloads.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { By, Key } from "selenium-webdriver";
import { serve } from "../../scripts/serve.js";
import { SITE } from "../../scripts/site.js";

const PATIENCE_MS = 60_000;

/** `launch` starts a browser that downloads into the given folder, and gives its WebDriver. */
export async function journey(t, launch) {
  const folder = mkdtempSync(join(tmpdir(), "dungeon-escape-"));
  const driver = await launch(folder);
  const server = await serve(SITE, 0);
  t.after(async () => {
    server.close();
    await driver.quit();
    rmSync(folder, { recursive: true, maxRetries: 5 });
  });

  const until = (script, ...values) =>
    driver.wait(() => driver.executeScript(script, ...values), PATIENCE_MS, `Never held: ${script} ${values}`);
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not count
  const sees = (text) => until((text) => document.querySelector("main").innerText.includes(text), text);
  const withControl = (key) => driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
  const editor = () => driver.findElement(By.css('[aria-label="Input"]'));

  async function press(name) {
    const find = (name) =>
      [...document.querySelectorAll("button:enabled")].find(
        (one) => one.offsetParent && one.textContent.startsWith(name),
      );
    await (await until(find, name)).click();
  }

  async function paste(text) {
    await driver.get("data:text/html,<textarea></textarea>");
    await driver.findElement(By.css("textarea")).sendKeys(text);
    await withControl("a");
    await withControl("c");
    await driver.get(server.url);
    await sees("Escaped in 11 minute(s).");
    await editor().click();
    await withControl("v");
  }

  await t.test("a paste replaces the sample, and is solved and drawn", async () => {
    await paste("Mine\n1 1 4\nS..E");
    await sees("Route: 3 east");
    await until(() => {
      const canvas = document.querySelector('canvas[aria-label^="Level 1"]');
      const [red, , blue] = canvas.getContext("2d").getImageData(0.3 * canvas.width, canvas.height / 2, 1, 1).data;
      return red > 200 && blue < 100;
    });
  });

  await t.test("a replaced input is still there after a reload", async () => {
    await withControl("a");
    await driver.actions().sendKeys("1 1 6 S....E").perform();
    await sees("Route: 5 east");
    await driver.navigate().refresh();
    await sees("Route: 5 east");
    await press("Recent inputs");
    await press("Mine");
    await sees("Route: 3 east");
  });

  await t.test("Ctrl+Z reopens the previous input, and Ctrl+Y the next", async () => {
    await editor().click();
    await withControl("z");
    await sees("Route: 5 east");
    await withControl("y");
    await sees("Route: 3 east");
  });

  await t.test("a link opens what was shared", async () => {
    await press("Share");
    const link = await until(() => document.querySelector('[aria-label="Link"]').value);
    await press("Close");
    await press("Clear");
    await driver.get(link);
    await sees("This came from a link.");
    await sees("Route: 3 east");
  });

  await t.test("the answers download", async () => {
    await press("Download");
    await press("dungeon.out");
    const file = join(folder, "dungeon.out");
    await driver.wait(() => statSync(file, { throwIfNoEntry: false })?.size, PATIENCE_MS, "Nothing was saved");
    assert.equal(readFileSync(file, "utf8"), "Escaped in 3 minute(s).\n");
  });

  await t.test("the one file works from disk", async () => {
    await driver.get(pathToFileURL(join(SITE, "dungeon-escape.html")).href);
    await sees("Escaped in 11 minute(s).");
  });
}
