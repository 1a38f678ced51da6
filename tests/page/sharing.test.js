import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { SITE } from "../../scripts/site.js";
import { corridor, eventually, generated, HOME, open, SAMPLE_ANSWERS } from "./page.js";

/** Links like this one are out in the world, so it must always open. */
const VERSION_1_LINK = "#v=1&dungeon=2&input=eJwzVDBUMOIKduUyVDBUMOZy1QvmMlAwUDDgAgA2IAQK";

test("a link carries the input and the chosen dungeon to another browser", async (t) => {
  const text = "제목 😀\n1 1 2\nSE\n2 1 1\nE\nS\n";
  const sender = await open(t);
  await sender.paste(text);
  await sender.minutes(1);
  await sender.choose(2);
  await sender.press("Share");
  await sender.press("Copy link");
  await sender.sees("Copied the link");
  const receiver = await open(t, { url: await sender.clipboard() });
  await receiver.sees("Route: 1 up");
  assert.equal(await receiver.text(), text);
});

test("a link of version 1 opens, and stays in the address only while the page shows its input", async (t) => {
  const user = await open(t, { url: HOME + VERSION_1_LINK });
  await user.sees("Route: 2 west");
  assert.equal(await user.text(), "1 1 2\nSE\n1 1 3\nE.S\n0 0 0\n");
  assert.equal(user.page.url(), HOME + VERSION_1_LINK);
  await user.editor.pressSequentially("Title ");
  await eventually(() => user.page.url(), HOME);
});

test("the page opens, and drops what is not a link, at an address with doubled slashes", async (t) => {
  const { origin } = new URL(HOME);
  const prepare = (context) =>
    context.route(`${origin}/**`, (route) => {
      const file = new URL(route.request().url()).pathname.split("/").at(-1);
      return route.fulfill({ path: join(SITE, file || "index.html") });
    });
  for (const path of ["/x//", "//x//", "//"]) {
    const user = await open(t, { prepare, url: `${origin}${path}#y` });
    assert.deepEqual([await user.answers(), user.page.url()], [SAMPLE_ANSWERS, origin + path]);
  }
});

test("a damaged link gets a message, which new input ends for good", async (t) => {
  const user = await open(t, { url: HOME + VERSION_1_LINK.slice(0, -5) });
  assert.match(await user.alert.textContent(), /damaged/);
  assert.deepEqual(await user.answers(), SAMPLE_ANSWERS);
  await user.paste(corridor(2));
  await user.reload();
  await user.minutes(2);
  assert.equal(await user.alert.count(), 0);
});

test("an input too long for a link is offered as a file", async (t) => {
  const text = generated("random", 60);
  const user = await open(t);
  await user.paste(text);
  await user.press("Share");
  await user.sees("too long for a link");
  assert.equal(String((await user.download("Download the input")).content), text);
});

test("the input and its answers download, with a word on what is left out", async (t) => {
  const user = await open(t);
  await user.paste("Title\n1 1 3 S.E");
  await user.press("Download");
  await user.sees("It leaves out the text that was not read, from line 1.");
  assert.deepEqual(await user.download(/dungeon\.in/), {
    name: "dungeon.in",
    content: Buffer.from("1 1 3\nS.E\n\n0 0 0\n"),
  });
  assert.deepEqual(await user.download(/dungeon\.out/), {
    name: "dungeon.out",
    content: Buffer.from("Escaped in 2 minute(s).\n"),
  });
});

test("with an error in the input, Copy all and Download say that the answers are incomplete", async (t) => {
  const text = `${corridor(2)}1 1 3\nS?E\n${corridor(3)}`;
  const user = await open(t);
  await user.paste(text);
  await user.minutes(2);
  await user.press("Copy all");
  await user.sees("Copied the answers. The answers stop after dungeon 1, because line 4 has an error.");
  await user.press("Download");
  await user.button(/dungeon\.out.*stop after/).waitFor();
  assert.equal(String((await user.download(/dungeon\.in.*just as it is/)).content), text);
});

test("the dungeon that is shown can be downloaded alone", async (t) => {
  const user = await open(t);
  await user.press(/Trapped!/);
  await user.press("Download");
  assert.deepEqual(await user.download(/Only the dungeon/), {
    name: "dungeon-2.in",
    content: Buffer.from("1 3 3\nS##\n#E#\n###\n\n0 0 0\n"),
  });
});

test("the site, and the one file by itself, work offline from disk, 3D and saving included", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "dungeon-escape-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const alone = join(folder, "dungeon-escape.html");
  copyFileSync(join(SITE, "dungeon-escape.html"), alone);
  for (const file of [join(SITE, "index.html"), alone]) {
    const user = await open(t, { url: pathToFileURL(file).href, offline: true });
    await user.editor.fill("1 1 3 S.E");
    await eventually(async () => (await user.recents()).length, 1);
    await (await user.newTab(user.page.url())).minutes(2);
    await user.press("3D");
    await eventually(async () => (await user.pathPixels(await user.model.screenshot())).count > 100);
    await user.press("Share");
    await user.sees("This link works only on this computer");
    const fetched = user.requests.filter((url) => !/^(blob|data):/.test(url));
    assert.ok(fetched.every((url) => (file === alone ? url === user.page.url() : url.startsWith("file:"))));
  }
});

test("all that the page fetches is in its own folder, and the documented policy lets it run", async (t) => {
  const policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; style-src 'self' 'unsafe-inline'";
  const serveWith = (policy) => (context) =>
    context.route(HOME, (route) =>
      route.fulfill({ path: join(SITE, "index.html"), headers: { "content-security-policy": policy } }),
    );
  const user = await open(t, { prepare: serveWith(policy) });
  assert.deepEqual(await user.answers(), SAMPLE_ANSWERS);
  assert.ok(user.requests.every((url) => url.startsWith(HOME) || url.startsWith("blob:")));

  await serveWith(policy.replace("blob:", "'self'"))(user.page.context());
  await user.page.reload();
  await eventually(() => user.alert.textContent(), /blob:/);
});
