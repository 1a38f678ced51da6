// A plain `wasm-pack build`, with none of our scripts, gives a package that works.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as ours from "dungeon-escape";
import { ROOT } from "../../scripts/commands.js";
import { scratchFolder } from "../package/installed.js";

const INPUT = "2 1 2 S. #E  1 1 3 S#E";
const START = {
  web: 'api.initSync({ module: fs.readFileSync("pkg/dungeon_escape_bg.wasm") })',
  bundler: "",
  nodejs: "",
};

for (const [target, start] of Object.entries(START)) {
  test(`the target ${target} gives the documented results and types`, () => {
    const { folder, write, run } = scratchFolder();
    run(
      "wasm-pack",
      "build",
      ROOT,
      "--dev",
      "--mode=no-install",
      `--target=${target}`,
      `--out-dir=${join(folder, "pkg")}`,
    );
    write({
      "main.js": `import fs from "node:fs"; import * as api from "./pkg/dungeon_escape.js"; ${start};
        console.log(JSON.stringify([api.solve("${INPUT}"), api.solve_with_path("${INPUT}")]));`,
    });
    const results = JSON.parse(run(process.execPath, "--experimental-wasm-modules", "main.js"));
    assert.deepEqual(results, ["Escaped in 2 minute(s).\nTrapped!\n", ours.solve_with_path(INPUT)]);

    const types = readFileSync(join(folder, "pkg/dungeon_escape.d.ts"), "utf8");
    assert.match(
      types,
      /^export function solve_with_path\(text: Input \| readonly Dungeon\[\]\): \(EscapedSolution \| TrappedSolution\)\[\];/m,
    );
    for (const name of Object.keys(ours).filter((name) => name !== "ParseError")) {
      assert.match(types, new RegExp(`^export (function|class) ${name}\\b`, "m"));
    }
    assert.doesNotMatch(types, /^export function .*\bany\b/m);
  });
}
