// The packed package in other people's tools.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ANSWER, CALL, countModules, html, openSite, showing } from "../package/consumer.js";
import { copyPackage, install, scratchFolder, tool } from "../package/installed.js";

const { folder, tarball, write, run } = install();
const textOf = await openSite(folder);
write({ "src/index.js": showing("dungeon-escape") });

const readAll = (path) =>
  readdirSync(join(folder, path))
    .map((name) => readFileSync(join(folder, path, name), "utf8"))
    .join("");

test("Vite bundles the solver alone", async () => {
  write({ "index.html": html('type="module" src="/src/index.js"') });
  run(tool("vite"), "build", "--base=./", "--outDir=vite");
  assert.equal(await textOf("vite/"), ANSWER);
  assert.equal(countModules(readAll("vite/assets")), 1);
});

test("webpack bundles the solver alone, without a warning", async () => {
  const { default: webpack } = await import("webpack");
  // `performance` is its advice on any bundle past 244 KiB before compression. The benchmark reports our size.
  const options = {
    mode: "production",
    context: folder,
    output: { path: join(folder, "webpack") },
    performance: false,
  };
  const stats = await new Promise((resolve, reject) =>
    webpack(options, (error, found) => (error ? reject(error) : resolve(found))),
  );
  assert.equal(stats.toString("errors-warnings"), "webpack compiled successfully");
  write({ "webpack/index.html": html('src="main.js"') });
  assert.equal(await textOf("webpack/"), ANSWER);
  assert.equal(countModules(readAll("webpack")), 1);
});

test("publint and attw find nothing", () => {
  assert.match(run(tool("publint"), "run", tarball, "--strict"), /All good/);
  assert.match(run(tool("attw"), tarball, "--no-definitely-typed"), /No problems found/);
});

test("the folder of an unpacked tarball installs", () => {
  const [consumer, unpacked] = [scratchFolder(), scratchFolder()];
  copyPackage(unpacked.folder);
  consumer.run("npm", "install", "--offline", "--no-audit", unpacked.folder);
  assert.equal(
    consumer.run(process.execPath, "--input-type=commonjs", "-p", `require("dungeon-escape").${CALL}`),
    `${ANSWER}\n`,
  );
});
