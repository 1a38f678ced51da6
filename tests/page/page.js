// Opens the built site in Chromium, under a sub-path, and acts on it as a user does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { after } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { format, generate } from "dungeon-escape";
import { launchChromium } from "../../scripts/browsers.js";
import { serve } from "../../scripts/serve.js";
import { SITE } from "../../scripts/site.js";

const [browser, server] = [await launchChromium(), await serve(dirname(SITE), 0)];
after(() => {
  server.close();
  return browser.close();
});

export const HOME = `${server.url}dist/`;
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const SAMPLE_ANSWERS = ["Escaped in 11 minute(s).", "Trapped!"];

export const generated = (kind, levels, rows = levels, columns = rows) =>
  format([generate({ kind, levels, rows, columns })]);

/** Waits until `read` gives the expected value, or one that matches it. */
export async function eventually(read, expected = true) {
  const isMet = (found) => (expected instanceof RegExp ? expected.test(found) : isDeepStrictEqual(found, expected));
  let found = await read();
  for (const deadline = Date.now() + 30_000; !isMet(found) && Date.now() < deadline; found = await read()) {
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  if (expected instanceof RegExp) assert.match(found, expected);
  else assert.deepEqual(found, expected);
}

export async function open(t, { url = HOME, prepare, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1360, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const [page, errors, requests] = [await context.newPage(), [], []];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("request", (request) => requests.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url);
  const user = new User(page, requests);
  await user.level(1).waitFor();
  return user;
}

class User {
  constructor(page, requests) {
    Object.assign(this, { page, requests });
    this.editor = page.getByRole("textbox", { name: "Input", exact: true });
    this.slider = page.getByRole("slider", { name: "Minute" });
    this.alert = page.getByRole("alert");
  }

  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  press = (name) => this.button(name).click();
  level = (number) => this.page.getByRole("img", { name: new RegExp(`^Level ${number}(,|$)`) });
  sees = (text) => this.page.getByText(text).first().waitFor();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  answers = () => this.page.getByRole("region", { name: "Answers" }).getByRole("listitem").allTextContents();
  minutes = (count) =>
    eventually(async () => (await this.answers())[0], count === null ? "Trapped!" : `Escaped in ${count} minute(s).`);
  /** Of a short input only, since the editor renders just the lines in view. */
  text = async () => (await this.editor.locator(".cm-line").allTextContents()).join("\n");

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.editor.press("ControlOrMeta+a");
    await this.editor.press("ControlOrMeta+v");
  }

  async openFile(name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Open file")]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer });
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
  }

  /** In a picture of the light theme: how many pixels have the path's colour, and their mean distance from the left. */
  pathPixels(png) {
    return this.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        const places = [];
        for (let at = 0; at < data.length; at += 4)
          if (data[at] > 190 && data[at + 2] < 40) places.push((at / 4) % image.width);
        return { count: places.length, mean: places.reduce((sum, place) => sum + place, 0) / places.length };
      },
      [...png],
    );
  }

  /** A level of the given size, on which places count in cells from 0, so 0.5 is the first cell's middle. */
  grid(number, rows, columns) {
    const canvas = this.level(number);
    return {
      point: async (row, column) => {
        const box = await canvas.boundingBox();
        return [box.x + (column / columns) * box.width, box.y + (row / rows) * box.height];
      },
      /** The name of the theme's colour that is nearest to the pixel there. */
      colour: (row, column) =>
        canvas.evaluate(
          (canvas, [down, across]) => {
            if (!canvas.width) return "nothing";
            const pixel = canvas.getContext("2d").getImageData(across * canvas.width, down * canvas.height, 1, 1).data;
            const distance = (name) => {
              const probe = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), {
                fillStyle: getComputedStyle(canvas).getPropertyValue(`--${name}`),
              });
              probe.fillRect(0, 0, 1, 1);
              return Math.hypot(...[...probe.getImageData(0, 0, 1, 1).data].map((value, at) => value - pixel[at]));
            };
            const names = [
              "open",
              "rock",
              "near",
              "middle",
              "far",
              "pocket",
              "path",
              "casing",
              "start",
              "exit",
              "text",
            ];
            return names.sort((one, other) => distance(one) - distance(other))[0];
          },
          [row / rows, column / columns],
        ),
    };
  }
}
