// The docs of the packed and installed package: their examples print what they say, and their links work.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { addToPath, ROOT } from "../../scripts/commands.js";
import { install } from "./installed.js";

const { folder, write, run } = install();
addToPath(join(folder, "node_modules/.bin"));

write({ "sol.cpp": readFileSync(join(ROOT, "tests/package/students/sol.cpp")) });

const PACKAGE = join(folder, "node_modules/dungeon-escape");
const read = (...path) => readFileSync(join(PACKAGE, ...path), "utf8");
const docs = readdirSync(join(PACKAGE, "docs")).filter((name) => name.endsWith(".md"));
const pages = ["README.md", ...docs.map((name) => `docs/${name}`)];
const manual = pages.map((page) => read(page)).join("\n");

function blocks(language) {
  const found = [...manual.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => code);
  assert.ok(found.length > 0);
  return found;
}

test("JavaScript prints its comments that begin with an arrow", () => {
  for (const code of blocks("js")) {
    write({ "example.js": code });
    const expected = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
    assert.deepEqual(run(process.execPath, "example.js").trim().split(/\n+/), expected);
  }
});

test("each command of a transcript prints the lines under it", () => {
  for (const transcript of blocks("console")) {
    for (const [, command, expected] of transcript.matchAll(/^\$ (.*)\n((?:[^$\n].*\n|\n)*)/gm)) {
      assert.equal(
        spawnSync(`${command} 2>&1`, { shell: true, cwd: folder, encoding: "utf8" }).stdout,
        expected,
        command,
      );
    }
  }
});

test("each link leads to a file, and to a heading in it", () => {
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  for (const page of pages) {
    for (const [link, file, part] of read(page).matchAll(/\]\(([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? read(page, "..", file) : read(page);
      const anchors = [...target.matchAll(/^#+ (.*)/gm)].map(([, heading]) => anchor(heading));
      assert.ok(!part || anchors.includes(part), `${page}: ${link}`);
    }
  }
});
