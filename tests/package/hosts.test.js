// The package in Node, in a browser, and in a bundle.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import * as api from "dungeon-escape";
import { ROOT } from "../../scripts/commands.js";
import { ANSWER, CALL, countModules, html, openSite, showing } from "./consumer.js";
import { copyPackage, scratchFolder } from "./installed.js";

const { folder, write, run } = scratchFolder();
copyPackage(join(folder, "node_modules/dungeon-escape"));
const textOf = await openSite(folder);

const DIST = join(folder, "node_modules/dungeon-escape/dist");
/** dist/index.js, copied alone. */
const BUNDLE = "copied.js";
copyFileSync(join(DIST, "index.js"), join(folder, BUNDLE));
write({ "src/index.js": showing("dungeon-escape"), "plain.js": showing(`./${BUNDLE}`) });

const node = (...args) => run(process.execPath, ...args);

test("Node imports it and requires it", () => {
  assert.equal(
    node("--input-type=module", "-e", `import { solve } from "dungeon-escape"; process.stdout.write(${CALL})`),
    ANSWER,
  );
  assert.equal(node("--input-type=commonjs", "-e", `process.stdout.write(require("dungeon-escape").${CALL})`), ANSWER);
});

test("an ES module imports names from a CommonJS file that passes the package on", () => {
  write({ "wrapper.cjs": 'module.exports = require("dungeon-escape");' });
  const script = `import { solve } from "./wrapper.cjs"; process.stdout.write(${CALL})`;
  assert.equal(node("--input-type=module", "-e", script), ANSWER);
});

test("a plain module script runs it", async () => {
  write({ "plain.html": html('type="module" src="plain.js"') });
  assert.equal(await textOf("plain.html"), ANSWER);
});

test("a worker runs it", async () => {
  write({
    "worker.js": `import { solve } from "./${BUNDLE}"; postMessage(${CALL});`,
    "starter.js": 'new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => document.body.append(data);',
    "worker.html": html('src="starter.js"'),
  });
  assert.equal(await textOf("worker.html"), ANSWER);
});

test("esbuild bundles it without a warning", async () => {
  const { build } = await import("esbuild");
  const { warnings } = await build({
    absWorkingDir: folder,
    entryPoints: ["src/index.js"],
    bundle: true,
    outdir: "esbuild",
  });
  assert.deepEqual(warnings, []);
  write({ "esbuild/index.html": html('src="index.js"') });
  assert.equal(await textOf("esbuild/"), ANSWER);
});

test("a bundle that requires it works in a browser that has neither Buffer nor Uint8Array.fromBase64", async () => {
  const { build } = await import("esbuild");
  write({
    "src/required.cjs": `delete Uint8Array.fromBase64;
      try { document.body.append(require("dungeon-escape").${CALL}); } catch (error) { document.body.append(error.message); }`,
  });
  await build({ absWorkingDir: folder, entryPoints: ["src/required.cjs"], bundle: true, outdir: "required" });
  write({ "required/index.html": html('src="required.js"') });
  assert.equal(await textOf("required/"), ANSWER);
});

test("a bundle for a browser or for Node holds only the part that is imported", async () => {
  const { build } = await import("esbuild");
  const parts = {
    solver: "solve, solve_with_path, parse, format, limits, ParseError",
    grids: "Pathfinder, shortest_path, distances",
    all: "compare, checkup, test_set, simplify, validate, generate, trace",
  };
  for (const platform of ["browser", "node"]) {
    for (const [part, names] of Object.entries(parts)) {
      const stdin = { contents: `export { ${names} } from "dungeon-escape";`, resolveDir: folder };
      const [{ text }] = (await build({ stdin, platform, bundle: true, write: false })).outputFiles;
      assert.equal(countModules(text), 1);
      assert.ok(text.includes(readFileSync(join(ROOT, "pkg", part, "dungeon_escape_bg.wasm"), "base64")), part);
    }
  }
});

test("Node compiles a part on its first use, and only once", () => {
  const sizeOf = (part) => readFileSync(join(ROOT, "pkg", part, "dungeon_escape_bg.wasm")).length;
  for (const load of ['await import("dungeon-escape")', 'createRequire(import.meta.url)("dungeon-escape")']) {
    write({
      "lazy.js": `import { createRequire } from "node:module";
        const { Module } = WebAssembly;
        WebAssembly.Module = function (bytes) { console.log(bytes.length); return new Module(bytes); };
        const api = ${load};
        for (const use of [() => api.${CALL}, () => new api.Pathfinder([[0]]), () => api.checkup()]) {
          console.log("next"); use(); use();
        }`,
    });
    assert.equal(node("lazy.js"), ["solver", "grids", "all"].map((part) => `next\n${sizeOf(part)}\n`).join(""));
  }
});

test("an uncaught error is short, and its message arrives through a pipe", () => {
  write({
    "uncaught.mjs": 'import { solve } from "dungeon-escape"; solve("1 1 3 S?E");',
    "uncaught.cjs": 'require("dungeon-escape").solve("1 1 3 S?E");',
    "copied.mjs": `import { solve } from "./${BUNDLE}"; solve("1 1 3 S?E");`,
  });
  for (const script of ["uncaught.mjs", "uncaught.cjs", "copied.mjs"]) {
    const { stderr } = spawnSync(process.execPath, [script], { cwd: folder, encoding: "utf8" });
    assert.ok(stderr.includes(api.parse("1 1 3 S?E").error.message));
    assert.ok(stderr.length < 3000, `${script} printed ${stderr.length} characters`);
  }
});

test("whatever is handed out carries the licences of what it bundles", () => {
  const crates = [/^wasm-bindgen \d/m, /^strsim \d/m, /Danny Guo/, /The Rust Project Contributors/];
  const packages = [/^three \d/m, /three\.js authors/, /^@codemirror\/view \d/m, /^crelt \d/m, /Jake Archibald/];
  for (const [file, notices] of [
    [join(DIST, "licenses.txt"), crates],
    [join(DIST, "index.js"), crates],
    [join(ROOT, "www/dist/licenses.txt"), [...crates, ...packages]],
    [join(ROOT, "www/dist/dungeon-escape.html"), [...crates, ...packages]],
  ]) {
    for (const notice of notices) assert.ok(notice.test(readFileSync(file, "utf8")), `${file} lacks ${notice}`);
  }
});

test("a Content-Security-Policy needs only 'wasm-unsafe-eval', and is named when it forbids that", async () => {
  const guarded = (sources) =>
    html('type="module" src="plain.js"').replace(
      "<body>",
      `<meta http-equiv="Content-Security-Policy" content="default-src ${sources}"><body>`,
    );
  write({ "allowed.html": guarded("'self' 'wasm-unsafe-eval'"), "forbidden.html": guarded("'self'") });
  assert.equal(await textOf("allowed.html"), ANSWER);
  assert.match(await textOf("forbidden.html"), /Content Security Policy/i);
});

test("a host that will not start the module has its own reason said first", () => {
  const messageAfter = (code) =>
    node(
      "--input-type=commonjs",
      "-e",
      `${code}; try { require("dungeon-escape").${CALL} } catch (error) { console.log(error.message) }`,
    );
  assert.match(messageAfter("delete globalThis.WebAssembly"), /^WebAssembly is not defined/);
  const message = messageAfter(
    "WebAssembly.Module = function () { throw new RangeError('too large for the main thread') }",
  );
  assert.match(message, /^too large for the main thread/);
  assert.doesNotMatch(message, /Policy|SIMD/);
});

test("the bundle holds no path of the builder's", () => {
  const modules = ["solver", "grids", "all"].map((part) => join(ROOT, "pkg", part, "dungeon_escape_bg.wasm"));
  const bundles = readdirSync(DIST, { recursive: true }).filter((name) => name.includes("."));
  for (const file of [...modules, ...bundles.map((name) => join(DIST, name))]) {
    for (const path of [ROOT, homedir(), ".cargo", "registry"]) assert.ok(!readFileSync(file).includes(path), path);
  }
});
