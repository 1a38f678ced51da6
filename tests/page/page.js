// Opens the built site in Chromium, under a sub-path, and acts on it as a user does.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { after } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { deflateSync } from "node:zlib";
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
export const LAPTOP = { viewport: { width: 1366, height: 640 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
/** A screen of 1280 × 720 at 150% zoom, less the browser's own bars. */
export const PROJECTOR = { viewport: { width: 853, height: 400 }, deviceScaleFactor: 1.5 };
export const SAMPLE_ANSWERS = ["Escaped in 11 minute(s).", "Trapped!"];

export const generated = (kind, levels, rows = levels, columns = rows) =>
  format([generate({ kind, levels, rows, columns })]);

/** A link of version 1, made without the page. Each of the other keys ends with `&`. */
export const linkTo = (text, keys = "") =>
  `${HOME}#v=1&dungeon=1&${keys}input=${deflateSync(text).toString("base64url")}`;

/** An input that takes so many minutes. */
export const corridor = (minutes) => `1 1 ${minutes + 1}\nS${".".repeat(minutes - 1)}E\n`;

/** An input of open cells, but for those that are given, such as `{ S: [[0, 0, 0]] }`. Places count from 0. */
export function hall(levels, rows, columns, contents) {
  const cells = Array(levels * rows * columns).fill(".");
  for (const [content, places] of Object.entries(contents))
    for (const [level, row, column] of places) cells[(level * rows + row) * columns + column] = content;
  return format([{ levels, rows, columns, cells: cells.join("") }]);
}

/** The random tests can be run on other seeds. */
export const SEED = Number(process.env.SEED ?? 1);

/** A function that gives whole numbers below its argument, the same ones for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Waits until `read` gives the expected value, or one that matches it. */
export async function eventually(read, expected = true) {
  const isMet = (found) => (expected instanceof RegExp ? expected.test(found) : isDeepStrictEqual(found, expected));
  let found = await read();
  for (const deadline = Date.now() + 20_000; !isMet(found) && Date.now() < deadline; found = await read()) {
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
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await prepare?.(context);
  return openTab(context, url);
}

/** Opens the page with an input, and waits until its search is drawn. */
export async function openWith(t, text, options) {
  const user = await open(t, { url: linkTo(text), ...options });
  await user.sees(/^(Route|Trapped): /);
  await user.frame();
  return user;
}

async function openTab(context, url) {
  const user = new User(await context.newPage());
  await user.page.goto(url);
  await user.solved();
  return user;
}

class User {
  requests = [];

  constructor(page) {
    this.page = page.on("request", (request) => this.requests.push(request.url()));
    this.editor = page.getByRole("textbox", { name: "Input", exact: true });
    this.output = page.getByRole("textbox", { name: "Your output" });
    this.slider = page.getByRole("slider", { name: "Minute" });
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
    this.levels = page.getByRole("img", { name: /^Level/ });
    this.model = page.getByRole("img", { name: "The dungeon in 3D" });
  }

  newTab = (url = HOME) => openTab(this.page.context(), url);
  button = (name) => this.page.getByRole("button", { name, exact: typeof name === "string" });
  press = (name) => this.button(name).click();
  key = (name) => this.page.keyboard.press(name);
  level = (number) => this.page.getByRole("img", { name: new RegExp(`^Level ${number}(,|$)`) });
  sees = (text) => this.page.getByText(text).filter({ visible: true }).first().waitFor();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  copy = (text) => this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  #answers = () => this.page.getByRole("region", { name: "Answers" }).getByRole("listitem");
  answers = () => this.#answers().allTextContents();
  choose = (number) =>
    this.#answers()
      .getByRole("button")
      .nth(number - 1)
      .click();
  solved = () => this.page.locator('#answers[aria-busy="false"]').waitFor({ state: "attached" });
  minutes = (count) =>
    eventually(async () => (await this.answers())[0], count === null ? "Trapped!" : `Escaped in ${count} minute(s).`);
  /** Of a short input only, since the editor renders just the lines in view. */
  text = () =>
    // In one step, because the editor may replace its lines between two.
    this.editor.evaluate((editor) =>
      Array.from(editor.querySelectorAll(".cm-line:not(:has(.cm-placeholder))"), (line) => line.textContent).join("\n"),
    );
  /** The words about the highlighted cell, or else the hint. */
  reading = () => this.page.locator("#reading").textContent();
  /** Waits until what the last action changed has been drawn. */
  frame = () =>
    this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

  /** Whether the middle of an element and both its upper and lower edge are on the screen, with nothing over them. */
  isInView = (locator) =>
    locator.evaluate((element) => {
      const { left, width, top, bottom } = element.getBoundingClientRect();
      const shown = (down) => element.contains(document.elementFromPoint(left + width / 2, down));
      return [top + 2, (top + bottom) / 2, bottom - 2].every(shown);
    });

  async paste(text) {
    await this.copy(text);
    await this.editor.press("ControlOrMeta+a");
    await this.editor.press("ControlOrMeta+v");
  }

  /** The editor's very text, however long it is and whatever characters it holds. */
  async copiedText() {
    await this.editor.press("ControlOrMeta+a");
    await this.editor.press("ControlOrMeta+c");
    return this.clipboard();
  }

  /** From now on no job reaches a worker. The function that is returned lets the last one through. */
  async holdWorkers() {
    await this.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        window.release = () => postMessage.call(this, message);
      };
    });
    return () => this.page.evaluate(() => window.release());
  }

  async reload() {
    await this.page.reload();
    await this.solved();
  }

  async openExample(name) {
    await this.press("Examples");
    await this.press(new RegExp(`^${name}`));
    await this.sees(`Opened “${name}”`);
  }

  async generate(fields = {}) {
    if (!(await this.dialog.isVisible())) await this.press("Generate");
    for (const [name, value] of Object.entries(fields)) await this.dialog.getByLabel(name).fill(String(value));
    await this.dialog.getByRole("button", { name: "Generate" }).click();
  }

  /** What the list of recent inputs says of each. */
  async recents() {
    await this.press("Recent inputs");
    await this.dialog.waitFor();
    const rows = await this.dialog.locator("li > :first-child").allTextContents();
    await this.key("Escape");
    return rows;
  }

  async openRecent(firstLine) {
    await this.press("Recent inputs");
    await this.dialog
      .getByRole("button")
      .filter({ has: this.page.getByText(firstLine, { exact: true }) })
      .first()
      .click();
    await eventually(async () => (await this.text()).split("\n")[0], firstLine);
  }

  /** Presses at the first point, moves straight to each of the others, and lets go. */
  async drag(first, ...others) {
    await this.page.mouse.move(...first);
    await this.page.mouse.down();
    for (const point of others) await this.page.mouse.move(...point);
    await this.page.mouse.up();
  }

  async openFile(name, content, button = "Open file") {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(button)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** The text is padded with spaces to the length. */
  async dropFile(target, name, text, length = 0) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, text, length]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text.padEnd(length)], name));
        return transfer;
      },
      [name, text, length],
    );
    await target.dispatchEvent("drop", { dataTransfer });
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
  }

  /**
   * The pixels on the screen, within an element, that have one of the theme's colours: how many there are, their
   * middle, and the box around them. Places are in CSS pixels of the window. Nothing is scrolled into view for this.
   */
  async find(colour, element = this.page.locator("#stage")) {
    await this.frame();
    const screenshot = await this.page.screenshot({ scale: "css" });
    const areas = await Promise.all([element, this.page.locator("#stage")].map((part) => part.boundingBox()));
    return this.findInPicture(colour, screenshot, areas);
  }

  /** As `find`, in a PNG. Only pixels that are in all the areas count. */
  findInPicture(colour, png, areas = []) {
    return this.page.evaluate(
      async ([colour, base64, areas]) => {
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        const image = await createImageBitmap(new Blob([bytes]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.fillStyle = getComputedStyle(document.body).getPropertyValue(`--${colour}`);
        context.fillRect(0, 0, 1, 1);
        const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
        let [count, sumAcross, sumDown] = [0, 0, 0];
        for (let at = 0; at < data.length; at += 4) {
          if (Math.abs(data[at] - red) + Math.abs(data[at + 1] - green) + Math.abs(data[at + 2] - blue) > 70) continue;
          const [across, down] = [((at / 4) % image.width) + 0.5, Math.floor(at / 4 / image.width) + 0.5];
          const holds = ({ x, y, width, height }) => across > x && across < x + width && down > y && down < y + height;
          if (!areas.every(holds)) continue;
          [count, sumAcross, sumDown] = [count + 1, sumAcross + across, sumDown + down];
          [box.left, box.right] = [Math.min(box.left, across - 0.5), Math.max(box.right, across + 0.5)];
          [box.top, box.bottom] = [Math.min(box.top, down - 0.5), Math.max(box.bottom, down + 0.5)];
        }
        return { count, middle: [sumAcross / count, sumDown / count], ...box };
      },
      [colour, png.toString("base64"), areas],
    );
  }

  pathPixels = (png) => this.findInPicture("path", png);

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
            const names = "open rock near middle far front beyond enclosed path casing start exit text".split(" ");
            return names.sort((one, other) => distance(one) - distance(other))[0];
          },
          [row / rows, column / columns],
        ),
    };
  }
}
