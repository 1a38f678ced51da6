// Finds the browsers that the tests and the benchmark drive, and installs Debian's where we may.

import { ask, fail, find, run, say } from "./commands.js";

export function findChromium() {
  return process.env.CHROMIUM || find("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");
}

export function findFirefox() {
  return process.env.FIREFOX || find("firefox", "firefox-esr");
}

export async function setUpChromium() {
  if (findChromium() && find("chromedriver")) return;
  await installDebian(
    ["chromium", "chromium-driver"],
    "Install Chromium or Chrome and its chromedriver, and put both on PATH (or name the browser in CHROMIUM).",
  );
}

export async function setUpFirefox() {
  if (!findFirefox())
    await installDebian(["firefox-esr"], "Install Firefox, and put it on PATH or name it in FIREFOX.");
  if (!find("geckodriver")) fail("Put geckodriver on PATH: `cargo install geckodriver`, or conda-forge's package.");
}

/**
 * @param {string[]} packages
 * @param {string} advice for machines where we cannot
 */
async function installDebian(packages, advice) {
  const isRoot = process.getuid?.() === 0;
  if (!find("apt-get") || (!isRoot && ask("sudo", "-n", "true") === null)) {
    fail(`A browser is needed. ${advice}\n  On Debian: sudo apt-get install ${packages.join(" ")}`);
  }
  say(`Installing ${packages.join(" and ")} with apt-get`);
  const [command = "", ...apt] = [
    ...(isRoot ? [] : ["sudo", "-n"]),
    "env",
    "DEBIAN_FRONTEND=noninteractive",
    "apt-get",
  ];
  await run(command, [...apt, "update"]);
  await run(command, [...apt, "install", "--yes", "--no-install-recommends", ...packages]);
}

/** @param {string[]} [args] more command-line switches */
export async function launchChromium(args = []) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: findChromium(), args: ["--disable-quic", ...args] });
}
