import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import * as api from "dungeon-escape";
import { launchChromium } from "../../scripts/browsers.js";
import { ROOT } from "../../scripts/commands.js";
import { serve } from "../../scripts/serve.js";
import { install, scratchFolder, tool } from "./installed.js";

const { folder, tarball, unpacked, write, run } = install();
const [browser, server] = [await launchChromium(), await serve(folder, 0)];
after(() => {
  server.close();
  return browser.close();
});

const ANSWER = "Escaped in 2 minute(s).\n";
const CALL = 'solve("1 1 3 S.E 0 0 0")';
const DIST = join(folder, "node_modules/dungeon-escape/dist");
/** dist/index.js, copied alone. */
const BUNDLE = "copied.js";
copyFileSync(join(DIST, "index.js"), join(folder, BUNDLE));
const html = (script) => `<!doctype html><body><script ${script}></script>`;
const showing = (from) => `import { solve } from "${from}";
  try { document.body.append(${CALL}); } catch (error) { document.body.append(error.message); }`;
write({ "src/index.js": showing("dungeon-escape"), "plain.js": showing(`./${BUNDLE}`) });

async function textOf(path) {
  const page = await browser.newPage();
  await page.goto(server.url + path);
  await page.waitForFunction(() => document.body.textContent);
  return page.textContent("body");
}

/** Each WebAssembly module begins with these bytes, here in base64. */
const countModules = (code) => code.split("AGFzbQEAAAA").length - 1;
const readAll = (path) =>
  readdirSync(join(folder, path))
    .map((name) => readFileSync(join(folder, path, name), "utf8"))
    .join("");

const node = (...args) => run(process.execPath, ...args);

test("Node imports it and requires it", () => {
  assert.equal(
    node("--input-type=module", "-e", `import { solve } from "dungeon-escape"; process.stdout.write(${CALL})`),
    ANSWER,
  );
  assert.equal(node("--input-type=commonjs", "-e", `process.stdout.write(require("dungeon-escape").${CALL})`), ANSWER);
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

test("a bundle for a browser or for Node holds only the part that is imported", async () => {
  const { build } = await import("esbuild");
  const parts = {
    solver: "solve, solve_with_path, parse, format, limits, ParseError",
    grids: "Pathfinder, shortest_path, distances",
    all: "compare, checkup, test_set, simplify, validate, generate",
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

test("publint and attw find nothing", () => {
  assert.match(run(tool("publint"), "run", tarball, "--strict"), /All good/);
  assert.match(run(tool("attw"), tarball, "--no-definitely-typed"), /No problems found/);
});

test("the declared types are exactly those of real results, in strict TypeScript", () => {
  const input = "Title\n1 1 2 SE 1 1 3 S#E";
  const [grid, from] = [api.generate({ levels: 1, rows: 1, columns: 3 }), { level: 0, row: 0, column: 0 }];
  const results = {
    solve: api.solve(input),
    solve_with_path: api.solve_with_path(input),
    parse: api.parse(`${input} 1 1 2 S`),
    format: api.format([grid]),
    shortest_path: api.shortest_path(grid, from, from),
    generate: grid,
    checkup: api.checkup(),
    limits: api.limits(),
    test_set: api.test_set({ max_side: 2 }).slice(0, 1),
    simplify: api.simplify([grid, grid], 0),
    validate: api.validate(""),
    compare: api.compare(input, "debug\nEscaped in 2 minute(s).\ndebug\nTrapped!\n"),
  };
  // A literal fails to compile if it has a property too many or too few.
  const consumer = `import * as api from "dungeon-escape";
    export const results: { [Name in ${Object.keys(results)
      .map((name) => `"${name}"`)
      .join(" | ")}]: ReturnType<(typeof api)[Name]> } = ${JSON.stringify(results)};
    export const names: Record<keyof typeof api, 1> = ${JSON.stringify(Object.fromEntries(Object.keys(api).map((name) => [name, 1])))};
    export const minutes: Int32Array = api.distances(results.generate, []);
    export const line = (error: unknown) => error instanceof api.ParseError && error.line;
    export const path: api.Position[] | null = new api.Pathfinder([[0, true]]).shortest_path(${JSON.stringify(from)}, []);
    // @ts-expect-error
    api.solve(5);`;
  write({ "consumer.mts": consumer, "consumer.cts": consumer });
  assert.equal(
    run(tool("tsc"), "--strict", "--noEmit", "--module", "nodenext", "--lib", "es2020", "consumer.mts", "consumer.cts"),
    "",
  );
});

test("the bundle holds no path of the builder's", () => {
  const modules = ["solver", "grids", "all"].map((part) => join(ROOT, "pkg", part, "dungeon_escape_bg.wasm"));
  const bundles = readdirSync(DIST, { recursive: true }).filter((name) => name.includes("."));
  for (const file of [...modules, ...bundles.map((name) => join(DIST, name))]) {
    for (const path of [ROOT, homedir(), ".cargo", "registry"]) assert.ok(!readFileSync(file).includes(path), path);
  }
});

test("the folder of an unpacked tarball installs", () => {
  const consumer = scratchFolder();
  consumer.run("npm", "install", "--offline", "--no-audit", unpacked);
  assert.equal(
    consumer.run(process.execPath, "--input-type=commonjs", "-p", `require("dungeon-escape").${CALL}`),
    `${ANSWER}\n`,
  );
});
