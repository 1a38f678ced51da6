// Builds the npm package into dist: the crate as WebAssembly, embedded in one ESM and one CommonJS file.

import { chmodSync, copyFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { toText } from "../src/js/embedding.js";
import { ROOT } from "./commands.js";
import { buildWasm, DECODER, WASM } from "./wasm.js";

/** @type {import("esbuild").Plugin} */
const embedWasm = {
  name: "embed-wasm",
  setup(build) {
    build.onResolve({ filter: /^embedded:wasm$/ }, () => ({ path: WASM }));
    build.onLoad({ filter: /\.wasm$/ }, () => ({
      contents: JSON.stringify({ text: toText(readFileSync(WASM)), decoder: [...readFileSync(DECODER)] }),
      loader: "json",
    }));
    // The glue imports wasm-bindgen's copy of this file. Two copies would be two ParseError classes.
    build.onResolve({ filter: /\/boundary\.js$/ }, () => ({ path: join(ROOT, "src/js/boundary.js") }));
    // It also repeats the key of that import, which every user's bundler would warn about.
    build.onLoad({ filter: /dungeon_escape\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(
        /^( +"[^"]+boundary\.js": \w+,\n)(?: +"[^"]+boundary\.js": \w+,\n)+/m,
        "$1",
      ),
    }));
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
    minify: true,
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
  for (const name of ["index.d.ts", "index.d.cts"])
    copyFileSync(join(ROOT, "src/js/api.d.ts"), join(ROOT, "dist", name));
}
