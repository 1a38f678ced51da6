// Finds the browsers that the tests and the benchmark drive, and installs Debian's where we may.

import { join } from "node:path";
import { fail, find } from "./commands.js";
import { installDebian, mayInstallOnDebian } from "./debian.js";

/** This is Chromium without its user interface. It opens a page in half the time, so the tests prefer it. */
const HEADLESS_SHELL = "chromium-headless-shell";

/**
 * Where macOS and Windows keep a browser, which is not on PATH there.
 * @param {string} mac within /Applications
 * @param {string} windows within a folder of programs
 */
function installedAt(mac, windows) {
  const folders = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"].flatMap((name) => process.env[name] ?? []);
  return [`/Applications/${mac}`, ...folders.map((folder) => join(folder, windows))];
}

export function findChromium() {
  const places = installedAt("Google Chrome.app/Contents/MacOS/Google Chrome", "Google/Chrome/Application/chrome");
  return process.env.CHROMIUM || find("chromium", "chromium-browser", "google-chrome", ...places);
}

export function findFirefox() {
  const places = installedAt("Firefox.app/Contents/MacOS/firefox", "Mozilla Firefox/firefox");
  return process.env.FIREFOX || find("firefox", "firefox-esr", ...places);
}

export async function setUpChromium() {
  const missing = findChromium() && find("chromedriver") ? [] : ["chromium", "chromium-driver"];
  if (!find(HEADLESS_SHELL) && mayInstallOnDebian()) missing.push(HEADLESS_SHELL);
  if (missing.length === 0) return;
  await installDebian(
    missing,
    "The tests need Chrome or Chromium. Install it, and put its chromedriver on PATH. CHROMIUM can name the browser's file.",
  );
}

export async function setUpFirefox() {
  if (!findFirefox())
    await installDebian(
      ["firefox-esr"],
      "This test needs Firefox. Install it, and put it on PATH or name it in FIREFOX.",
    );
  if (!find("geckodriver")) fail("Put geckodriver on PATH: `cargo install geckodriver`, or conda-forge's package.");
}

export async function setUpWebKit() {
  if (find("WebKitWebDriver") && find("xvfb-run")) return;
  await installDebian(["webkit2gtk-driver", "xvfb", "xauth"], "This test needs Linux, WebKitGTK's driver and Xvfb.");
}

export async function launchChromium(executablePath = process.env.CHROMIUM || find(HEADLESS_SHELL) || findChromium()) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}
