// Installs the programs that tests need from Debian's packages, where we may.

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { ask, fail, find, run, say } from "./commands.js";

const isRoot = process.getuid?.() === 0;
const mayInstall = () => find("apt-get") && (isRoot || ask("sudo", "-n", "true") !== null);

/** Returns true if we may install packages on Debian itself. Its relatives, such as Ubuntu, lack some packages. */
export const mayInstallOnDebian = () => mayInstall() && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

/**
 * @param {string[]} packages
 * @param {string} advice for machines where we cannot
 */
export async function installDebian(packages, advice) {
  if (!mayInstall()) fail(`${advice}\n  On Debian: sudo apt-get install ${packages.join(" ")}`);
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

/** The tests of `dungeon-escape test` build a program in each language. Rust and Node are there already. */
export async function setUpCompilers() {
  const missing = Object.entries({
    gcc: find("gcc", "clang"),
    "g++": find("g++", "clang++"),
    "default-jdk-headless": find("javac"),
    python3: find("python3", "python", "py"),
  }).flatMap(([name, file]) => (file ? [] : [name]));
  if (missing.length > 0) await installDebian(missing, "The tests need C and C++ compilers, a JDK and Python on PATH.");
}
