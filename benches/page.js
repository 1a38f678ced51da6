// The page in Chromium: how long a paste blocks it, and whether scrubbing keeps up. And its size.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { format, solve } from "dungeon-escape";
import { findChromium, launchChromium, setUpChromium } from "../scripts/browsers.js";
import { serve } from "../scripts/serve.js";
import { SITE } from "../scripts/site.js";
import { median, rounded, table } from "./measure.js";
import { CUBES, made } from "./workloads.js";

/** @import { Browser, Page } from "playwright-core" */

/**
 * The time that the main thread spends in tasks of 50 ms or more while `act` runs and just after.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 */
async function blocked(page, act) {
  const tasks = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const durations = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  await act();
  await page.waitForTimeout(700);
  return (await tasks.jsonValue()).reduce((sum, duration) => sum + duration, 0);
}

/**
 * @param {Browser} browser
 * @param {string} url
 * @param {string} text
 * @param {boolean} isBare whether a lone textarea takes the page's place
 */
async function paste(browser, url, text, isBare) {
  const page = await browser.newPage({
    viewport: { width: 1360, height: 820 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  page.setDefaultTimeout(120_000);
  if (isBare)
    await page.route(url, (route) =>
      route.fulfill({ contentType: "text/html", body: '<textarea aria-label="Input"></textarea>' }),
    );
  await page.goto(url);
  if (!isBare) await page.getByText("Trapped!").waitFor();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByRole("textbox", { name: "Input" }).press("ControlOrMeta+a");
  const ms = await blocked(page, async () => {
    await page.keyboard.press("ControlOrMeta+v");
    if (!isBare) await page.getByText(solve(text).split("\n")[0]).first().waitFor();
  });
  return { page, ms };
}

/** Returns the time from each frame to the next, with the slider moved in each frame. @param {Page} page */
async function scrub(page) {
  const frames = await page.getByRole("slider").evaluate(async (/** @type {HTMLInputElement} */ slider) => {
    const times = [];
    for (let step = 0; step <= 90; step++) {
      slider.valueAsNumber = Math.round((Number(slider.max) * step) / 90);
      slider.dispatchEvent(new Event("input"));
      times.push(await new Promise(requestAnimationFrame));
    }
    return times;
  });
  return frames.slice(1).map((time, at) => time - frames[at]);
}

/**
 * Scrubs through the largest traces of "Cell by cell". In an open 30 × 30 × 30 dungeon, late marking stops at the
 * limit of a million entries.
 * @type {(browser: Browser, url: string) => Promise<void>}
 */
async function cellByCell(browser, url) {
  const { page } = await paste(browser, url, format([made("open", [30, 30, 30], 0)]), false);
  const rows = [["Search", "", ...summary(await scrub(page))]];
  await page.getByRole("button", { name: "Cell by cell" }).click();
  for (const name of ["Breadth-first", "Depth-first", "Late marking"]) {
    await page.getByRole("button", { name }).click();
    await page.getByText("holds only S").waitFor();
    const steps = Number(await page.getByRole("slider").getAttribute("max"));
    rows.push([`Cell by cell: ${name}`, steps, ...summary(await scrub(page))]);
  }
  table("Scrubbing an open 30³ dungeon", ["Mode", "Steps", "Median frame", "Slowest frame"], rows);
  await page.close();
}

/** @type {(frames: number[]) => (number | string)[]} */
const summary = (frames) => [median(frames), Math.max(...frames)];

/** In kB. @param {string[]} names */
function gzipped(...names) {
  return Math.round(names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0) / 1000);
}

export async function page() {
  table(
    "The page's size",
    ["First load", "The checker", "The 3D view", "All in one file"],
    [
      [
        gzipped("index.html", "icon.svg", "style.css", "main.js"),
        ...["checker.js", "3d.js", "dungeon-escape.html"].map((name) => gzipped(name)),
      ],
    ],
  );
  await setUpChromium();
  // The headless shell draws in another way than the browser that users have.
  const [browser, server] = [await launchChromium(findChromium()), await serve(SITE, 0)];
  const inputs = {
    "caves, 100³": CUBES.caves(100),
    "maze, 100³": CUBES.maze(100),
    "10 MB: ten of caves": format(Array.from({ length: 10 }, (_, seed) => made("caves", [100, 100, 100], seed))),
  };
  const rows = [];
  for (const [name, text] of Object.entries(inputs)) {
    /** @type {number[][]} */
    const rounds = [];
    for (let round = 0; round < 3; round++) {
      const bare = await paste(browser, server.url, text, true);
      await bare.page.close();
      const { page, ms } = await paste(browser, server.url, text, false);
      rounds.push([ms, bare.ms, median(await scrub(page)), await blocked(page, () => page.keyboard.type("x"))]);
      await page.close();
    }
    const [ours, bare, frame, key] = [0, 1, 2, 3].map((at) => median(rounds.map((round) => round[at])));
    rows.push([name, ours, bare, rounded(ours / bare), frame, key]);
  }
  table("The page", ["Input", "Paste", "Paste in a textarea", "Ratio", "A frame of scrubbing", "A keystroke"], rows);
  await cellByCell(browser, server.url);
  server.close();
  await browser.close();
}
