// What each import adds to a user's bundle.

import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { ROOT } from "../scripts/commands.js";
import { table } from "./measure.js";

const IMPORTS = {
  "The solver: `solve`": 'export { solve } from "dungeon-escape"',
  "The grids: `Pathfinder`": 'export { Pathfinder } from "dungeon-escape"',
  "The checker: `compare`": 'export { compare } from "dungeon-escape"',
  "All three parts": 'export * from "dungeon-escape"',
  "`dist/index.js`, which has every export": 'export * from "./dist/index.js"',
};

export async function sizes() {
  const rows = [];
  for (const [name, contents] of Object.entries(IMPORTS)) {
    const stdin = { contents, resolveDir: ROOT };
    const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: "esm", write: false });
    const bundle = outputFiles[0].contents;
    rows.push([name, Math.round(bundle.length / 1000), Math.round(gzipSync(bundle).length / 1000)]);
  }
  table("The size of an import", ["Import", "kB", "kB gzipped"], rows);
}
