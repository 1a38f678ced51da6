// npm test: the tests in Rust, Node and Chromium. A flag runs other tests instead:
//
//   --slow      other people's tools, the other ways to build, huge inputs, and the page's long tests
//   --firefox   the WebAssembly tests and a short page test, in Firefox
//   --webkit    that page test in WebKit

import { readdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import "./build.js";
import { findChromium, findFirefox, setUpChromium, setUpFirefox, setUpWebKit } from "./browsers.js";
import { fail, ROOT, run, say } from "./commands.js";
import { setUpCompilers } from "./debian.js";

const output = process.stdout;

/**
 * @param {"chrome" | "firefox"} browser
 * @param {object} capabilities for its WebDriver
 */
async function testWasm(browser, capabilities) {
  say(`WebAssembly tests: wasm-pack test --headless --${browser}`);
  const settings = join(ROOT, "pkg/webdriver.json");
  writeFileSync(settings, JSON.stringify(capabilities));
  const env = { RUSTFLAGS: undefined, WASM_BINDGEN_TEST_WEBDRIVER_JSON: settings, WASM_BINDGEN_TEST_TIMEOUT: "120" };
  const args = ["test", "--headless", `--${browser}`, "--mode", "no-install", "--test", "browser"];
  // wasm-pack also succeeds when it has skipped everything.
  if (!/test result: ok\. [1-9]/.test(await run("wasm-pack", args, { env, output }))) fail("No WebAssembly test ran.");
}

/** @param {string[]} folders */
function testNode(...folders) {
  say(`Tests in ${folders.join(" and ")}`);
  const files = folders
    .flatMap((folder) => readdirSync(join(ROOT, folder)).map((name) => join(folder, name)))
    .filter((file) => file.endsWith(".test.js"));
  // By default, Node leaves one core unused. A test often waits for its browser, so we run one more file than cores.
  const options = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism() + 1}`];
  return run(process.execPath, [...options, ...files], { output });
}

if (process.argv.includes("--slow")) {
  await setUpChromium();
  await setUpCompilers();
  await testNode("tests/slow");
} else if (process.argv.includes("--firefox")) {
  await setUpFirefox();
  await testWasm("firefox", { "moz:firefoxOptions": { binary: findFirefox() } });
  await run(process.execPath, ["--test-reporter=spec", "tests/engines/firefox.js"], { output });
} else if (process.argv.includes("--webkit")) {
  await setUpWebKit();
  await run("xvfb-run", ["-a", process.execPath, "--test-reporter=spec", "tests/engines/webkit.js"], { output });
} else {
  await setUpChromium();
  await setUpCompilers();
  say("Rust tests: cargo test");
  await run("cargo", ["test", "--locked"], { output });
  const args = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--no-first-run"];
  await testWasm("chrome", { "goog:chromeOptions": { binary: findChromium(), args } });
  await testNode("tests/package", "tests/page");
}
say("All tests passed");
