// Tells whether anything has changed that the WebAssembly is built from.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

const SETTINGS = ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "scripts/wasm.js"];

/** The environment variables with which Cargo changes how it compiles. */
const COMPILER_VARIABLE = /^CARGO_(PROFILE_|BUILD_RUST|ENCODED_RUSTFLAGS|TARGET_WASM32)/;

/**
 * Returns a hash of the Rust sources, the JavaScript that they embed, the settings and the tools' versions.
 * The hash covers the contents of files and not their times, so switching branches cannot mislead it.
 * @param {string} root The project's folder.
 * @param {string} toolVersions
 */
export function fingerprint(root, toolVersions) {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".rs") || (name.startsWith(`wasm${sep}`) && name.endsWith(".js")))
    .map((name) => join("src", name));
  const files = [...SETTINGS, ...sources.sort()].map((name) => [name, readFileSync(join(root, name), "utf8")]);
  const variables = Object.entries(process.env).filter(([name]) => COMPILER_VARIABLE.test(name));
  const inputs = JSON.stringify([files, variables.sort(), toolVersions]);
  return createHash("sha256").update(inputs).digest("hex");
}
