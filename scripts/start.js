// npm start: builds the page, serves it, and builds it again whenever a source file changes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import "./build.js";
import { fail, ROOT, say } from "./commands.js";
import { serve } from "./serve.js";
import { SITE } from "./site.js";

const SOURCES = ["www", "src", "Cargo.toml"];

/** Settles when every build that has been asked for has ended. */
let building = Promise.resolve();
let isBuildQueued = false;

/** Queues one build for all the changes that arrive before that build starts. */
function queueBuild() {
  if (isBuildQueued) return;
  isBuildQueued = true;
  building = building.then(async () => {
    isBuildQueued = false;
    // The build is a process of its own, so that its failure does not end the server.
    const build = spawn(process.execPath, ["scripts/build.js"], { cwd: ROOT, stdio: "inherit" });
    const [status] = await once(build, "close");
    if (status !== 0) say("The build failed. The server keeps the last page that was built.");
  });
}

// build.js has installed the npm packages by now.
const { watch } = await import("chokidar");
const watcher = watch(SOURCES, { cwd: ROOT, ignored: SITE, ignoreInitial: true }).on("all", queueBuild);
await once(watcher, "ready");

// A request waits for the build, so that an early reload does not get the old page.
const serveOn = (/** @type {number} */ port) => serve(SITE, port, () => building);
const { PORT } = process.env;
const { url } = await serveOn(Number(PORT || 8532))
  .catch((error) => (error.code === "EADDRINUSE" && !PORT ? serveOn(0) : Promise.reject(error)))
  .catch((error) => fail(`Cannot serve on port ${PORT}; choose another with PORT. ${error.message}`));
console.log(`\nThe page is at ${url}\nAfter you change a file, reload the page. Ctrl+C stops the server.`);
