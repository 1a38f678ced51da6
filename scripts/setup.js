// Installs whatever is missing. Cargo's tools go in a per-user cache, so every clone shares them.

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { addToPath, ask, fail, ROOT, run, say } from "./commands.js";

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "dungeon-escape");
const TARGET = "wasm32-unknown-unknown";
const WASM_PACK = "0.15.1";

/** Everything that building needs. */
export async function setUp() {
  if (!ask("cargo", "--version")) fail("Rust is needed to build. Install it from https://rustup.rs and try again.");
  await installPackages();
  if (!existsSync(ask("rustc", "--print", "target-libdir", "--target", TARGET) ?? "")) {
    say("Adding Rust's WebAssembly target");
    await run("rustup", ["target", "add", TARGET]);
  }

  const bindgen = /^wasm-bindgen = .*"=([\d.]+)"/m.exec(readFileSync(join(ROOT, "Cargo.toml"), "utf8"))?.[1] ?? "";
  const isPinned = (/** @type {string} */ tool) => versionOf(tool) === bindgen;
  await installTool("wasm-pack", WASM_PACK, () => Number(versionOf("wasm-pack")?.split(".")[1]) >= 13);
  await installTool("wasm-bindgen-cli", bindgen, () => ["wasm-bindgen", "wasm-bindgen-test-runner"].every(isPinned));

  if (process.env.WASM_PACK_CACHE) mkdirSync(process.env.WASM_PACK_CACHE, { recursive: true });
}

/** @param {string} tool */
function versionOf(tool) {
  return ask(tool, "--version")?.split(" ")[1];
}

async function installPackages() {
  /** @param {string} path */
  const read = (path) => (existsSync(join(ROOT, path)) ? JSON.parse(readFileSync(join(ROOT, path), "utf8")) : {});
  const wanted = Object.entries(read("package.json").devDependencies);
  if (wanted.some(([name, version]) => read(`node_modules/${name}/package.json`).version !== version)) {
    say("Installing npm packages");
    // The flags undo what an outer `npm pack --dry-run` or `npm install --global` hands down.
    await run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global"]);
  }
  addToPath(join(ROOT, "node_modules", ".bin"));
}

/**
 * @param {string} crate
 * @param {string} version
 * @param {() => boolean} isOnPath whether a fitting version can be run
 */
async function installTool(crate, version, isOnPath) {
  if (isOnPath()) return;
  const folder = join(CACHE, `${crate}-${version}`);
  addToPath(join(folder, "bin"));
  if (isOnPath()) return;
  say(`Building ${crate} ${version} into ${folder}. This happens once, and takes a minute or two.`);
  await run("cargo", ["install", crate, "--version", version, "--locked", "--debug", "--force", "--root", folder], {
    env: { CARGO_PROFILE_DEV_DEBUG: "false" },
  });
}
