// A small web page that uses the package, for the tests of hosts and bundlers.

import { after } from "node:test";
import { launchChromium } from "../../scripts/browsers.js";
import { serve } from "../../scripts/serve.js";

export const CALL = 'solve("1 1 3 S.E 0 0 0")';
export const ANSWER = "Escaped in 2 minute(s).\n";

export const html = (script) => `<!doctype html><body><script ${script}></script>`;

/** A script that writes the answer, or else the error, into its page. */
export const showing = (from) => `import { solve } from "${from}";
  try { document.body.append(${CALL}); } catch (error) { document.body.append(error.message); }`;

/** Each WebAssembly module begins with these bytes, here in base64. */
export const countModules = (code) => code.split("AGFzbQEAAAA").length - 1;

/** Serves a folder, and returns a function that reads the text of a page in it. */
export async function openSite(folder) {
  const [browser, server] = [await launchChromium(), await serve(folder, 0)];
  after(() => {
    server.close();
    return browser.close();
  });
  return async (path) => {
    const page = await browser.newPage();
    await page.goto(server.url + path);
    await page.waitForFunction(() => document.body.textContent);
    return page.textContent("body");
  };
}
