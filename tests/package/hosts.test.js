import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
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
const BUNDLE = "node_modules/dungeon-escape/dist/index.js";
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

test("Vite bundles it", async () => {
  write({ "index.html": html('type="module" src="/src/index.js"') });
  run(tool("vite"), "build", "--base=./", "--outDir=vite");
  assert.equal(await textOf("vite/"), ANSWER);
});

test("webpack bundles it without a warning", async () => {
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

test("a host that will not start the module has its own reason passed on", () => {
  const messageAfter = (code) =>
    node(
      "--input-type=commonjs",
      "-e",
      `${code}; try { require("dungeon-escape").${CALL} } catch (error) { console.log(error.message) }`,
    );
  assert.match(messageAfter("delete globalThis.WebAssembly"), /needs WebAssembly.*WebAssembly is not defined/);
  const message = messageAfter(
    "WebAssembly.Module = function () { throw new RangeError('too large for the main thread') }",
  );
  assert.match(message, /too large for the main thread/);
  assert.doesNotMatch(message, /Policy/);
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
  const bundles = ["index.js", "index.cjs", "cli.js"].map((name) => join(ROOT, "dist", name));
  for (const file of [join(ROOT, "pkg/all/dungeon_escape_bg.wasm"), ...bundles]) {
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

test("installing from a git URL builds it", () => {
  const [repository, consumer] = [scratchFolder(), scratchFolder()];
  // The working tree, so that uncommitted changes are tested too.
  const git = (...args) => repository.run("git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  git("init");
  git(`--work-tree=${ROOT}`, "add", "--all");
  git("commit", "--no-gpg-sign", "--message", "The working tree");
  // The crate's dependencies are then compiled only in the first run.
  process.env.CARGO_TARGET_DIR = join(ROOT, "target/from-git");
  consumer.run("npm", "install", "--no-audit", "--prefer-offline", `git+${pathToFileURL(repository.folder)}`);
  assert.equal(
    consumer.run(process.execPath, "--input-type=commonjs", "-p", `require("dungeon-escape").${CALL}`),
    `${ANSWER}\n`,
  );
});
