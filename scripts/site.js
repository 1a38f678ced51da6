// Builds the page into www/dist: as a site, and as one file to hand out. Its scripts are classic ones with
// relative addresses, so it works from any folder of any host, and from file://.
//
//   main.js      the page, with a worker that solves
//   checker.js   a worker that also checks and generates; fetched on first use
//   3d.js        the 3D view; fetched on first use

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./commands.js";
import { licenseText } from "./licenses.js";
import { BROWSERS } from "./package.js";

export const SITE = join(ROOT, "www/dist");

/** @param {string} name */
const read = (name) => readFileSync(join(ROOT, "www", name), "utf8");

export async function buildSite() {
  const { build } = await import("esbuild");
  /** @type {import("esbuild").Metafile[]} */
  const metafiles = [];

  /** @type {(entry: string, options?: Pick<import("esbuild").BuildOptions, "alias" | "define">) => Promise<string>} */
  async function bundle(entry, options) {
    const { outputFiles, metafile } = await build({
      absWorkingDir: ROOT,
      entryPoints: [`www/${entry}`],
      bundle: true,
      minify: true,
      target: BROWSERS,
      legalComments: "none",
      metafile: true,
      write: false,
      ...options,
    });
    metafiles.push(metafile);
    return outputFiles[0].text;
  }

  const smallWorker = await bundle("worker/small-worker.js");
  // This one uses all three parts, and one module with every export is smaller than three.
  const fullWorker = await bundle("worker/full-worker.js", { alias: { "dungeon-escape": "./dist/index.js" } });
  const files = {
    // A large panel keeps its markup beside its code, and index.html names it in a comment.
    "index.html": read("index.html").replaceAll(/<!-- include (\S+) -->/g, (_, name) => read(name)),
    "icon.svg": read("icon.svg"),
    "style.css": await bundle("style.css"),
    "main.js": await bundle("main.js", { define: { WORKER_SOURCE: JSON.stringify(smallWorker) } }),
    "checker.js": `window.FULL_WORKER_SOURCE = ${JSON.stringify(fullWorker)};`,
    "3d.js": await bundle("render/three/view.js"),
    "licenses.txt": licenseText(metafiles),
  };
  // The single file holds the full worker anyway, so it does every job with that one.
  const main = await bundle("main.js", { define: { WORKER_SOURCE: "window.FULL_WORKER_SOURCE" } });
  const singleFile = inOneFile({ ...files, "main.js": main });

  rmSync(SITE, { recursive: true, force: true });
  mkdirSync(SITE);
  for (const [name, text] of Object.entries({ ...files, "dungeon-escape.html": singleFile })) {
    writeFileSync(join(SITE, name), text);
  }
}

/**
 * esbuild has already escaped any closing tag in the scripts and the styles.
 * @param {Record<string, string>} files
 */
function inOneFile(files) {
  const scripts = ["checker.js", "3d.js", "main.js"].map((name) => `<script>${files[name]}</script>`);
  // A browser refuses to open a link to a `data:` address, but it does download one.
  const licenses = encodeURIComponent(files["licenses.txt"]);
  return files["index.html"]
    .replaceAll("icon.svg", `data:image/svg+xml,${encodeURIComponent(files["icon.svg"])}`)
    .replace('<script defer src="main.js"></script>', "")
    .replace('<link rel="stylesheet" href="style.css">', () => `<style>${files["style.css"]}</style>`)
    .replace('href="licenses.txt"', () => `download="licenses.txt" href="data:text/plain;charset=utf-8,${licenses}"`)
    .replace("</body>", () => `${scripts.join("")}</body>`)
    .concat(`<!--\n${files["licenses.txt"]}-->\n`);
}
