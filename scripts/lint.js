// npm run lint: formatting, lints and types. The types need the built package.

import "./build.js";
import { ask, run, say } from "./commands.js";

if (!ask("cargo", "fmt", "--version") || !ask("cargo", "clippy", "--version")) {
  say("Adding rustfmt and clippy");
  await run("rustup", ["component", "add", "rustfmt", "clippy"]);
}
for (const command of [
  "cargo fmt --check",
  "cargo fmt --check --manifest-path fuzz/Cargo.toml",
  "cargo clippy --locked --all-targets -- -D warnings",
  "cargo clippy --locked --all-targets --target wasm32-unknown-unknown -- -D warnings",
  "cargo clippy --locked --no-default-features --target wasm32-unknown-unknown -- -D warnings",
  "cargo clippy --locked --no-default-features --features wasm-solver --target wasm32-unknown-unknown -- -D warnings",
  "cargo clippy --locked --no-default-features --features wasm-grids --target wasm32-unknown-unknown -- -D warnings",
  "cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings",
  "cargo doc --locked --no-deps",
  "biome ci --error-on-warnings",
  "tsc",
]) {
  say(command);
  const [program, ...args] = command.split(" ");
  await run(program, args, { env: { RUSTDOCFLAGS: "-D warnings" } });
}
