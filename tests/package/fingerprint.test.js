// The build skips the WebAssembly only if nothing that it is made from has changed.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/commands.js";
import { fingerprint } from "../../scripts/fingerprint.js";
import { scratchFolder } from "./installed.js";

const { folder, write } = scratchFolder();
const SETTINGS = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/wasm.js"];
for (const name of ["src", ...SETTINGS]) cpSync(join(ROOT, name), join(folder, name), { recursive: true });

function isNoticed(change) {
  const before = fingerprint(folder, "tools");
  change();
  return fingerprint(folder, "tools") !== before;
}
const edit = (name) => () => appendFileSync(join(folder, name), "\n");

test("a change of a source, a setting or a tool is noticed", () => {
  for (const name of ["src/lib.rs", "src/search/walk/mod.rs", "src/wasm/path.js", ...SETTINGS]) {
    assert.ok(isNoticed(edit(name)), name);
  }
  assert.ok(isNoticed(() => write({ "src/new.rs": "" })));
  assert.ok(isNoticed(() => renameSync(join(folder, "src/new.rs"), join(folder, "src/newer.rs"))));
  assert.ok(isNoticed(() => rmSync(join(folder, "src/newer.rs"))));
  assert.ok(isNoticed(() => Object.assign(process.env, { CARGO_PROFILE_RELEASE_OPT_LEVEL: "z" })));
  assert.notEqual(fingerprint(folder, "tools"), fingerprint(folder, "newer tools"));
});

test("a change of other JavaScript, or of the folder alone, is not noticed", () => {
  assert.ok(!isNoticed(edit("src/cli/main.js")));
  const copy = scratchFolder().folder;
  cpSync(folder, copy, { recursive: true });
  assert.equal(fingerprint(copy, "tools"), fingerprint(folder, "tools"));
});
