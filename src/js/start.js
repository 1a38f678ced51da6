// Starts the embedded WebAssembly module on first use, or says why this host cannot.

import { initSync } from "../../pkg/dungeon_escape.js";
import bytes from "../../pkg/dungeon_escape_bg.wasm";

let started = false;

export function start() {
  if (started) return;
  try {
    initSync({ module: bytes });
  } catch (cause) {
    throw new Error(`dungeon-escape needs WebAssembly with SIMD, and this host would not start it. ${cause}`, {
      cause,
    });
  }
  started = true;
}
