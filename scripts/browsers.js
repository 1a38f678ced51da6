// Finds the browsers that the tests and the benchmark drive, and installs Debian's where we may.

import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ask, fail, find, run, say } from "./commands.js";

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
  if (findChromium() && find("chromedriver")) return;
  await installDebian(
    ["chromium", "chromium-driver"],
    "Install Chrome or Chromium, and put its chromedriver on PATH. CHROMIUM can name the browser's file.",
  );
}

export async function setUpFirefox() {
  if (!findFirefox())
    await installDebian(["firefox-esr"], "Install Firefox, and put it on PATH or name it in FIREFOX.");
  if (!find("geckodriver")) fail("Put geckodriver on PATH: `cargo install geckodriver`, or conda-forge's package.");
}

export async function setUpWebKit() {
  if (find("WebKitWebDriver") && find("xvfb-run")) return;
  await installDebian(["webkit2gtk-driver", "xvfb", "xauth"], "This test needs Linux, WebKitGTK's driver and Xvfb.");
}

/**
 * @param {string[]} packages
 * @param {string} advice for machines where we cannot
 */
export async function installDebian(packages, advice) {
  const isRoot = process.getuid?.() === 0;
  if (!find("apt-get") || (!isRoot && ask("sudo", "-n", "true") === null)) {
    fail(`A browser is needed. ${advice}\n  On Debian: sudo apt-get install ${packages.join(" ")}`);
  }
  say(`Installing ${packages.join(" and ")} with apt-get`);
  const [command, ...prefix] = [...(isRoot ? [] : ["sudo", "-n"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  // Another apt may hold a lock. `install` can wait for its own, but `update` has no such option.
  for (let tries = 0; tries < 30 && ask(command, ...prefix, "update") === null; tries++) await setTimeout(5000);
  await run(command, [
    ...prefix,
    "-o",
    "DPkg::Lock::Timeout=600",
    "install",
    "-y",
    "--no-install-recommends",
    ...packages,
  ]);
}

/** @param {string[]} [args] more command-line switches */
export async function launchChromium(args = []) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic", ...args] });
}
