import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findFirefox } from "../../scripts/browsers.js";
import { serve } from "../../scripts/serve.js";
import { SITE } from "../../scripts/site.js";

test("in Firefox the page solves, draws the path, follows typing and keeps the input", async (t) => {
  const [browser, server] = [
    await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() }),
    await serve(SITE, 0),
  ];
  t.after(() => {
    server.close();
    return browser.close();
  });
  const page = await browser.newPage();
  const sees = (text) => page.waitForFunction((text) => document.body.textContent.includes(text), {}, text);
  await page.goto(server.url);
  await sees("Escaped in 11 minute(s).");
  await page.waitForFunction(() => {
    const canvas = document.querySelector('canvas[aria-label^="Level 1"]');
    const [red, , blue] = canvas.getContext("2d").getImageData(0.3 * canvas.width, canvas.height / 8, 1, 1).data;
    return red > 200 && blue < 100;
  });

  await page.click('[aria-label="Input"]');
  await page.keyboard.down("Control");
  await page.keyboard.press("a");
  await page.keyboard.up("Control");
  await page.keyboard.type("1 1 4 S..E");
  await sees("Escaped in 3 minute(s).");
  await page.reload();
  await sees("Route: 3 east");
  assert.equal(await page.$eval('[aria-label="Input"]', (editor) => editor.textContent), "1 1 4 S..E");
});
