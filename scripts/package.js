// Bundles the npm package into dist, with the WebAssembly of pkg embedded as base64.
//
//   parts/      for users' bundlers: a file for each part, so that they can leave some out
//   node.js     for Node's `import`: the same three parts in one file, which loads sooner than five
//   index.cjs   the same, for `require`
//   index.js    for a page with no bundler, and for our page's checker: one file, with one module that has every export
//   cli.js      the command

import { appendFileSync, copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./commands.js";
import { licenseText } from "./licenses.js";

/** @import { BuildOptions, Plugin } from "esbuild" */

export const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

const PARTS = ["index", "solver", "grids", "checker", "module"];

/** Makes every part use the build with every export. @type {Plugin} */
const oneModule = {
  name: "one module",
  setup(build) {
    build.onResolve({ filter: /\/pkg\/(solver|grids)\// }, ({ path, resolveDir }) => ({
      path: join(resolveDir, path.replace(/solver|grids/, "all")),
    }));
  },
};

export async function buildPackage() {
  const { build } = await import("esbuild");
  /**
   * Nothing is minified: Node prints the source line of an uncaught error, so each line must be short.
   * @type {BuildOptions}
   */
  const options = {
    absWorkingDir: ROOT,
    bundle: true,
    format: "esm",
    target: ["node20", ...BROWSERS],
    loader: { ".wasm": "binary" },
    entryPoints: ["src/js/index.js"],
  };
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  await build({
    ...options,
    entryPoints: PARTS.map((name) => `src/js/${name}.js`),
    external: PARTS.map((name) => `./${name}.js`),
    outdir: "dist/parts",
  });
  await build({ ...options, platform: "node", outfile: "dist/node.js" });
  const library = await build({ ...options, plugins: [oneModule], outfile: "dist/index.js", metafile: true });
  // Bundlers for browsers also take the CommonJS file, so it must not use Buffer, as `platform: "node"` would.
  // Its last line never runs. Node reads the names of the exports from that line when an ES module imports the file.
  const names = library.metafile.outputs["dist/index.js"].exports.join(", ");
  const footer = { js: `0 && (module.exports = { ${names} });` };
  await build({ ...options, format: "cjs", footer, outfile: "dist/index.cjs" });
  const command = await build({
    ...options,
    entryPoints: ["src/cli/main.js"],
    platform: "node",
    external: ["dungeon-escape"],
    outfile: "dist/cli.js",
    metafile: true,
  });

  writeFileSync(join(ROOT, "dist/licenses.txt"), licenseText([library.metafile, command.metafile]));
  // Users copy this file alone.
  appendFileSync(join(ROOT, "dist/index.js"), `/*!\n${licenseText([library.metafile])}*/\n`);

  copyFileSync(join(ROOT, "pkg/types/dungeon_escape.d.ts"), join(ROOT, "dist/exports.d.cts"));
  for (const name of ["index.d.ts", "index.d.cts"]) {
    copyFileSync(join(ROOT, "src/js/api.d.ts"), join(ROOT, "dist", name));
  }
}
