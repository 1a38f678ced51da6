// Builds the npm package into dist: the crate as WebAssembly, embedded in one ESM and one CommonJS file.

import { copyFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { ask, fail, ROOT, run, say } from "./commands.js";

export const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/** A panic names its source file. These flags keep this machine's folders out of those names. */
function remapPaths() {
  const metadata = ask("cargo", "metadata", "--format-version=1", "--locked") ?? fail("cargo cannot fetch the crates.");
  /** @type {{ source: string | null, manifest_path: string }[]} */
  const crates = JSON.parse(metadata).packages;
  const folders = crates.filter((crate) => crate.source).map((crate) => dirname(dirname(crate.manifest_path)));
  const flags = [...new Set([ask("rustc", "--print=sysroot"), ...folders])].map((at) => `--remap-path-prefix=${at}=`);
  return ["--config", `target.wasm32-unknown-unknown.rustflags=${JSON.stringify(flags)}`];
}

export async function buildPackage() {
  say("Compiling the crate to WebAssembly");
  const cargo = ["--locked", ...remapPaths()];
  const wasmPack = ["build", "--no-pack", "--mode=no-install"];
  // RUSTFLAGS would replace the flags above and SIMD.
  const env = { RUSTFLAGS: undefined };
  await run("wasm-pack", [...wasmPack, "--target=web", "--", ...cargo], { env });
  // This target's declarations have no `init`, which the package hides and which would need the DOM's types.
  await run("wasm-pack", [...wasmPack, "--target=nodejs", "--no-opt", "--out-dir=pkg/types", "--", ...cargo], { env });

  const { build } = await import("esbuild");
  /** @type {import("esbuild").BuildOptions} */
  const options = {
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    target: ["node20", ...BROWSERS],
    loader: { ".wasm": "binary" },
    entryPoints: ["src/js/index.js"],
  };
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  await build({ ...options, format: "esm", outfile: "dist/index.js" });
  await build({ ...options, format: "cjs", platform: "node", outfile: "dist/index.cjs" });
  await build({
    ...options,
    entryPoints: ["src/cli/main.js"],
    minify: false,
    format: "esm",
    platform: "node",
    external: ["dungeon-escape"],
    outfile: "dist/cli.js",
  });
  copyFileSync(join(ROOT, "pkg/types/dungeon_escape.d.ts"), join(ROOT, "dist/exports.d.cts"));
  for (const name of ["index.d.ts", "index.d.cts"])
    copyFileSync(join(ROOT, "src/js/api.d.ts"), join(ROOT, "dist", name));
}
