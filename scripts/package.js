// Builds the npm package into dist: the crate as WebAssembly, embedded in one ESM and one CommonJS file.

import { createHash } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ask, ROOT, run, say } from "./commands.js";
import { wasmEnvironment } from "./setup.js";

/** @type {import("esbuild").Plugin} */
const embedWasm = {
  name: "embed-wasm",
  setup(build) {
    build.onResolve({ filter: /^embedded:wasm$/ }, () => ({ path: join(ROOT, "pkg/dungeon_escape_bg.wasm") }));
    // The glue imports wasm-bindgen's copy of this file. Two copies would be two ParseError classes.
    build.onResolve({ filter: /\/boundary\.js$/ }, () => ({ path: join(ROOT, "src/js/boundary.js") }));
  },
};

export async function buildPackage() {
  await buildWasm();
  const { build } = await import("esbuild");
  /** @type {import("esbuild").BuildOptions} */
  const options = {
    absWorkingDir: ROOT,
    bundle: true,
    target: "es2022",
    // The glue lists boundary.js once for each import from it.
    logOverride: { "duplicate-object-key": "silent" },
    loader: { ".wasm": "base64" },
    plugins: [embedWasm],
  };
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  const entryPoints = ["src/js/index.js"];
  await build({ ...options, entryPoints, format: "esm", outfile: "dist/index.js" });
  await build({ ...options, entryPoints, format: "cjs", platform: "node", outfile: "dist/index.cjs" });
  await build({
    ...options,
    entryPoints: ["src/js/cli.js"],
    format: "esm",
    platform: "node",
    external: ["dungeon-escape"],
    outfile: "dist/cli.js",
  });
  chmodSync(join(ROOT, "dist/cli.js"), 0o755);
  for (const name of ["index.d.ts", "index.d.cts"]) copyFileSync(join(ROOT, "src/js/api.d.ts"), join(ROOT, "dist", name));
}

/** wasm-opt takes seconds even when nothing changed, so the build is skipped if its inputs are the same. */
async function buildWasm() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs"))
    .map((name) => join("src", name));
  const hash = createHash("sha256").update(`${ask("rustc", "--version")} ${process.env.RUSTFLAGS}`);
  for (const name of ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", ...sources.sort()]) {
    hash.update(readFileSync(join(ROOT, name)));
  }
  const [stamp, inputs] = [join(ROOT, "pkg/inputs.sha256"), hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;

  say("Compiling the crate to WebAssembly");
  rmSync(join(ROOT, "pkg"), { recursive: true, force: true });
  await run("wasm-pack", ["build", "--target", "web", "--no-pack", "--mode", "no-install"], { env: wasmEnvironment() });
  writeFileSync(stamp, inputs);
}
