// Compiles the crate, and the decoder that unpacks it, to pkg.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ask, ROOT, run, say } from "./commands.js";
import { wasmEnvironment } from "./setup.js";

export const WASM = join(ROOT, "pkg/dungeon_escape_bg.wasm");
export const DECODER = join(ROOT, "pkg/decoder.wasm");

/** Optimising takes seconds even when nothing changed, so the build is skipped if its inputs are the same. */
export async function buildWasm() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs") || name.endsWith(".wat"))
    .map((name) => join("src", name));
  const hash = createHash("sha256").update(`${ask("rustc", "--version")} ${process.env.RUSTFLAGS}`);
  for (const name of ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/shrink.js", ...sources.sort()]) {
    hash.update(readFileSync(join(ROOT, name)));
  }
  const [stamp, inputs] = [join(ROOT, "pkg/inputs.sha256"), hash.digest("hex")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) return;

  say("Compiling the crate to WebAssembly");
  rmSync(join(ROOT, "pkg"), { recursive: true, force: true });
  await run("wasm-pack", ["build", "--target", "web", "--no-pack", "--mode", "no-install"], { env: wasmEnvironment() });
  say("Optimising the module");
  const { shrink } = await import("./shrink.js");
  writeFileSync(WASM, shrink(readFileSync(WASM)));
  const { default: binaryen } = await import("binaryen");
  writeFileSync(DECODER, binaryen.parseText(readFileSync(join(ROOT, "src/js/decoder.wat"), "utf8")).emitBinary());
  writeFileSync(stamp, inputs);
}
