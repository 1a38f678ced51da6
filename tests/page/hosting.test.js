import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { eventually, HOME, open } from "./page.js";

const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const [forSite, forOneFile] = manual.match(/^default-src .*/gm);

for (const [file, policy] of Object.entries({ "index.html": forSite, "dungeon-escape.html": forOneFile })) {
  test(`${file} works under the Content-Security-Policy that the manual gives for it`, async (t) => {
    const refusals = [];
    async function prepare(context) {
      context.on(
        "console",
        (message) => /Content.Security.Policy/.test(message.text()) && refusals.push(message.text()),
      );
      await context.route(HOME + file, async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
      });
    }
    const user = await open(t, { url: HOME + file, prepare });
    await user.minutes(11);
    await user.openFile("small.in", "1 1 3\nS?E");
    await user.alert.waitFor();
    await user.paste("1 1 3\nS.E");
    await user.minutes(2);
    await user.press("Download");
    assert.ok((await user.pathPixels((await user.download(/^dungeon-1-solution\.png/)).content)).count > 100);
    await user.key("Escape");
    await user.press("Check my program");
    await user.output.fill("Trapped!");
    await user.press("3D");
    await user.model.waitFor();
    await eventually(async () => (await user.find("path")).count > 100);
    assert.ok(await user.page.locator("h1 img").evaluate((icon) => icon.naturalWidth > 0));
    assert.deepEqual(refusals, []);
  });
}
