// Compiles the crate to WebAssembly with wasm-pack: once for each of the two small parts, and once with every export.

import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ask, fail, ROOT, run, say } from "./commands.js";
import { fingerprint } from "./fingerprint.js";

/** Each folder of pkg, and the Cargo feature that it is built with. */
const BUILDS = { solver: "wasm-solver", grids: "wasm-grids", all: "wasm" };

/**
 * The part of `cargo metadata` that we use.
 * @typedef {object} Crate
 * @property {string} id
 * @property {string} name
 * @property {string} version
 * @property {string | null} source `null` for our own
 * @property {string} manifest_path
 * @property {{ kind: string[] }[]} targets
 *
 * @typedef {{ id: string, deps: { pkg: string, dep_kinds: { kind: string | null }[] }[] }} Node
 */

/** @type {Crate[] | undefined} */
let crates;

/** The crates whose code can be in the WebAssembly: none that only tests, build scripts or macros use. */
export function linkedCrates() {
  crates ??= askCargoForCrates();
  return crates;
}

function askCargoForCrates() {
  const json = ask("cargo", "metadata", "--format-version=1", "--locked", "--filter-platform=wasm32-unknown-unknown");
  /** @type {{ packages: Crate[], resolve: { root: string, nodes: Node[] } }} */
  const { packages, resolve } = JSON.parse(json ?? fail("cargo cannot fetch the crates."));
  const macros = packages.filter(({ targets }) => targets.some(({ kind }) => kind.includes("proc-macro")));

  // A set's loop also visits what is added during it.
  const linked = new Set([resolve.root]);
  for (const id of linked) {
    for (const { pkg, dep_kinds } of resolve.nodes.find((node) => node.id === id)?.deps ?? []) {
      const isNormal = dep_kinds.some(({ kind }) => kind === null);
      if (isNormal && !macros.some((macro) => macro.id === pkg)) linked.add(pkg);
    }
  }
  return packages.filter(({ id, source }) => source && linked.has(id));
}

/** A panic names its source file. These flags keep this machine's folders out of those names. */
function remapPaths() {
  const folders = linkedCrates().map((crate) => dirname(dirname(crate.manifest_path)));
  const flags = [...new Set([ask("rustc", "--print=sysroot"), ...folders])].map((at) => `--remap-path-prefix=${at}=`);
  return ["--config", `target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`];
}

/** Compiles the crate, unless pkg already holds a whole build of the same inputs. */
export async function buildWasm() {
  // The fingerprint is taken before compiling, so that the next build notices a file that is edited meanwhile.
  const inputs = fingerprint(ROOT, toolVersions());
  const stamps = [...Object.keys(BUILDS), "types"].map((folder) => join(ROOT, "pkg", folder, "fingerprint.txt"));
  if (stamps.every((stamp) => existsSync(stamp) && readFileSync(stamp, "utf8") === inputs)) return;

  for (const stamp of stamps) rmSync(stamp, { force: true });
  await compile();
  for (const stamp of stamps) writeFileSync(stamp, inputs);
}

/** Starting wasm-opt takes a second, so its version is read from its npm package. */
function toolVersions() {
  const versions = ["rustc", "wasm-pack", "wasm-bindgen"].map((tool) => ask(tool, "--version"));
  const binaryen = JSON.parse(readFileSync(join(ROOT, "node_modules/binaryen/package.json"), "utf8"));
  return [...versions, binaryen.version].join("\n");
}

async function compile() {
  const cargo = ["--locked", "--no-default-features", ...remapPaths()];
  /** @type {(feature: string, ...options: string[]) => Promise<string>} */
  const wasmPack = (feature, ...options) =>
    run("wasm-pack", ["build", "--no-pack", "--mode=no-install", ...options, "--", `--features=${feature}`, ...cargo], {
      // RUSTFLAGS would replace the flags above, and the one for SIMD in .cargo/config.toml.
      env: { RUSTFLAGS: undefined },
    });

  for (const [folder, feature] of Object.entries(BUILDS)) {
    say(`Compiling the crate to WebAssembly, into pkg/${folder}`);
    await wasmPack(feature, "--target=web", `--out-dir=pkg/${folder}`);
    // We import the module's file as base64, and this would give the import another type.
    rmSync(join(ROOT, "pkg", folder, "dungeon_escape_bg.wasm.d.ts"));
  }
  // This target's declarations have no `init`, which the package hides and which would need the DOM's types.
  await wasmPack(BUILDS.all, "--target=nodejs", "--no-opt", "--out-dir=pkg/types");
}
