// Builds the page into www/dist: as a site, and as one file to hand out. Its scripts are classic ones with
// relative addresses, so it works from any folder of any host, and from file://.

import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./commands.js";
import { licenseText } from "./licenses.js";
import { BROWSERS } from "./package.js";

export const SITE = join(ROOT, "www/dist");

export async function buildSite() {
  const { build } = await import("esbuild");
  /** @satisfies {import("esbuild").BuildOptions} */
  const options = {
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    target: BROWSERS,
    metafile: /** @type {const} */ (true),
    legalComments: "none",
  };
  // The page uses all three parts, and one module with every export is smaller than three.
  const alias = { "dungeon-escape": "./dist/index.js" };
  const worker = await build({ ...options, entryPoints: ["www/worker/main.js"], alias, write: false });
  const define = { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) };

  rmSync(SITE, { recursive: true, force: true });
  const entryPoints = { main: "www/main.js", "3d": "www/render/three/view.js", style: "www/style.css" };
  const page = await build({ ...options, entryPoints, outdir: SITE, define });
  copyFileSync(join(ROOT, "www/icon.svg"), join(SITE, "icon.svg"));
  writeFileSync(join(SITE, "index.html"), withPanels());
  writeFileSync(join(SITE, "licenses.txt"), licenseText([worker.metafile, page.metafile]));
  writeFileSync(join(SITE, "dungeon-escape.html"), inOneFile());
}

/** A large panel keeps its markup beside its code, and index.html names it in a comment. */
function withPanels() {
  const read = (/** @type {string} */ name) => readFileSync(join(ROOT, "www", name), "utf8");
  return read("index.html").replaceAll(/<!-- include (\S+) -->/g, (_, name) => read(name));
}

/** esbuild has already escaped any closing tag in the scripts and the styles. */
function inOneFile() {
  const read = (/** @type {string} */ name) => readFileSync(join(SITE, name), "utf8");
  return read("index.html")
    .replaceAll("icon.svg", `data:image/svg+xml,${encodeURIComponent(read("icon.svg"))}`)
    .replace('<script defer src="main.js"></script>', "")
    .replace('<link rel="stylesheet" href="style.css">', () => `<style>${read("style.css")}</style>`)
    .replace("</body>", () => `<script>${read("3d.js")}</script><script>${read("main.js")}</script></body>`)
    .concat(`<!--\n${read("licenses.txt")}-->\n`);
}
