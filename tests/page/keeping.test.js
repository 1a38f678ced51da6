import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import { SITE } from "../../scripts/site.js";
import { eventually, generated, HOME, open, SAMPLE_ANSWERS } from "./page.js";

/** Links like this one are out in the world, so it must always open. */
const VERSION_1_LINK = "#v=1&dungeon=2&input=eJwzVDBUMOIKduUyVDBUMOZy1QvmMlAwUDDgAgA2IAQK";

test("a link carries the input and the chosen dungeon to another browser", async (t) => {
  const [sender, text] = [await open(t), "제목 😀\n1 1 2\nSE\n2 1 1\nE\nS\n"];
  await sender.paste(text);
  await sender.press(/^2 ?Escaped/);
  await sender.sees("Route: 1 up");
  await sender.press("Share");
  await sender.press("Copy link");
  await sender.sees("Copied the link");
  const receiver = await open(t, { url: await sender.clipboard() });
  await receiver.sees("Route: 1 up");
  assert.equal(await receiver.text(), text);
});

test("a link of version 1 opens", async (t) => {
  const user = await open(t, { url: HOME + VERSION_1_LINK });
  await user.sees("Route: 2 west");
  assert.equal(await user.text(), "1 1 2\nSE\n1 1 3\nE.S\n0 0 0\n");
});

test("saved input of version 1 opens", async (t) => {
  const user = await open(t);
  await user.page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("dungeon-escape", 1).onsuccess = ({ target }) => {
          const transaction = target.result.transaction("inputs", "readwrite");
          transaction.objectStore("inputs").put({ version: 1, text: "1 1 2 SE 1 1 4 E..S", chosen: 1 }, "own");
          transaction.oncomplete = resolve;
        };
      }),
  );
  await user.page.reload();
  await user.sees("Route: 3 west");
});

test("a reload keeps the input, even one too large for localStorage", async (t) => {
  const user = await open(t);
  await user.paste(`${"A long title\n".repeat(600_000)}1 1 7 S.....E`);
  await user.minutes(6);
  await user.page.reload();
  await user.minutes(6);
});

test("opening a link, and changing its input, leaves the user's own and the link's alone", async (t) => {
  const user = await open(t);
  await user.paste("1 1 6 S....E");
  await user.minutes(5);
  await user.page.goto(HOME + VERSION_1_LINK);
  await user.sees("Route: 2 west");
  await user.paste("1 1 8 S......E");
  await user.minutes(7);
  await user.page.reload();
  await user.minutes(7);
  await user.page.goto(HOME + VERSION_1_LINK);
  await user.minutes(1);
  await user.press("Back to my input");
  await user.minutes(5);
  await user.page.reload();
  await user.minutes(5);
});

test("a damaged, newer or oversized link gets a message, and the page still works", async (t) => {
  const bomb = deflateSync(Buffer.alloc(65 * 2 ** 20)).toString("base64url");
  for (const [fragment, message] of [
    [VERSION_1_LINK.slice(0, -5), /damaged/],
    ["#v=1&input=%%%", /damaged/],
    ["#v=1", /damaged/],
    [VERSION_1_LINK.replace("v=1", "v=2"), /newer version/],
    [`#v=1&input=${bomb}`, /limit of 64 MiB/],
  ]) {
    const user = await open(t, { url: HOME + fragment });
    assert.match(await user.alert.textContent(), message);
    assert.deepEqual(await user.answers(), SAMPLE_ANSWERS);
  }
});

test("an input too long for a link is offered as a file", async (t) => {
  const [user, text] = [await open(t), generated("random", 60)];
  await user.paste(text);
  await user.sees("60 levels");
  await user.press("Share");
  await user.sees("too long for a link");
  assert.equal(String((await user.download("Download the input")).content), text);
});

test("the input, its answers and the drawing download", async (t) => {
  const user = await open(t);
  await user.paste("Title\n1 1 3 S.E");
  await user.minutes(2);
  await user.press("Download");
  assert.deepEqual(await user.download(/dungeon\.in/), {
    name: "dungeon.in",
    content: Buffer.from("1 1 3\nS.E\n\n0 0 0\n"),
  });
  assert.deepEqual(await user.download(/dungeon\.out/), {
    name: "dungeon.out",
    content: Buffer.from("Escaped in 2 minute(s).\n"),
  });
  const { name, content } = await user.download(/dungeon\.png/);
  assert.equal(name, "dungeon.png");
  assert.ok((await user.pathPixels(content)).count > 500);
});

test("the dungeon that is shown can be downloaded alone", async (t) => {
  const user = await open(t);
  await user.press(/Trapped!/);
  await user.sees("1 level of 3 × 3");
  await user.press("Download");
  assert.deepEqual(await user.download(/Only the dungeon/), {
    name: "dungeon-2.in",
    content: Buffer.from("1 3 3\nS##\n#E#\n###\n\n0 0 0\n"),
  });
});

test("where storage is refused, the page works and warns", async (t) => {
  const user = await open(t, { prepare: () => Object.defineProperty(window, "indexedDB", { value: undefined }) });
  await user.paste("1 1 3 S.E");
  await user.minutes(2);
  await user.sees("not saving the input");
});

test("the site works offline from file://, 3D and saving included", async (t) => {
  const user = await open(t, { url: pathToFileURL(join(SITE, "index.html")).href, offline: true });
  await user.editor.fill("1 1 3 S.E");
  await user.minutes(2);
  await user.page.reload();
  await user.minutes(2);
  await user.press("3D");
  await user.page.getByRole("img", { name: "The dungeon in 3D" }).waitFor();
  assert.deepEqual(
    user.requests.filter((url) => !/^(file|blob):/.test(url)),
    [],
  );
});

test("the first load is under 250 kB gzipped, all from the site's own folder", async (t) => {
  const user = await open(t);
  await eventually(user.answers, SAMPLE_ANSWERS);
  const fetched = [...new Set(user.requests)].filter((url) => !url.startsWith("blob:"));
  assert.ok(fetched.every((url) => url.startsWith(HOME)));
  const sizes = fetched.map((url) => gzipSync(readFileSync(join(SITE, url.slice(HOME.length) || "index.html"))).length);
  assert.ok(sizes.length >= 3 && sizes.reduce((sum, size) => sum + size) < 250_000);
});
