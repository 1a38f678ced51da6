// Starts the embedded WebAssembly module on first use, or says why this host cannot.

import { decoder, text } from "embedded:wasm";
import { initSync } from "../../pkg/dungeon_escape.js";
import { toBytes } from "./embedding.js";

/** The smallest module that needs SIMD: it declares the type of a function that returns a v128. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

let started = false;

export function start() {
  if (started) return;
  initSync({ module: compile() });
  started = true;
}

function compile() {
  if (typeof WebAssembly !== "object") {
    throw new Error("dungeon-escape needs WebAssembly, which is missing or switched off here.");
  }
  try {
    return new WebAssembly.Module(toBytes(text, decoder));
  } catch (cause) {
    const need = WebAssembly.validate(new Uint8Array(SIMD_PROBE))
      ? "permission to compile WebAssembly: a Content-Security-Policy must have 'wasm-unsafe-eval' in script-src"
      : "WebAssembly SIMD: Chrome 96, Firefox 89, Safari 16.4, Node 20 or later";
    throw new Error(`dungeon-escape needs ${need}.`, { cause });
  }
}
