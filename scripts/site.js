// Builds the page into www/dist. Its scripts are classic ones with relative addresses, so it works from
// any folder of any host, and from file://.

import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./commands.js";

export const SITE = join(ROOT, "www/dist");

export async function buildSite() {
  const { build } = await import("esbuild");
  /** @type {import("esbuild").BuildOptions} */
  const options = {
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    target: ["chrome110", "firefox115", "safari16.4"],
  };
  const worker = await build({ ...options, entryPoints: ["www/solving/worker.js"], write: false });
  /** @type {import("esbuild").Plugin} */
  const embedWorker = {
    name: "embed-worker",
    setup(build) {
      build.onResolve({ filter: /^embedded:worker$/ }, () => ({ path: "worker", namespace: "embedded" }));
      build.onLoad({ filter: /^/, namespace: "embedded" }, () => ({
        contents: worker.outputFiles?.[0].text,
        loader: "text",
      }));
    },
  };

  rmSync(SITE, { recursive: true, force: true });
  const entryPoints = { main: "www/main.js", solid: "www/solid/stack.js", style: "www/style.css" };
  await build({ ...options, entryPoints, outdir: SITE, plugins: [embedWorker] });
  for (const name of ["index.html", "icon.svg"]) copyFileSync(join(ROOT, "www", name), join(SITE, name));
}
