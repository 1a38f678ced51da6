// Measures how much of the package's WebAssembly memory is in use. Import it before the package's first call.
//
// A WebAssembly memory never shrinks, so its size also counts what has been freed. To leave that out, we fill the free
// space with blocks of our own until the memory has to grow, and subtract those blocks.

/** The allocator adds a header to each block, and the two together take this much. */
const BLOCK_BYTES = 1024;
const HEADER_BYTES = 4;

/** @typedef {{ memory: WebAssembly.Memory, __wbindgen_malloc: (bytes: number, align: number) => number }} Exports */

/** @type {Exports} */
let wasm;
let blocks = 0;

// The package does not export its instance, so we catch it as it is made.
WebAssembly.Instance = class extends WebAssembly.Instance {
  /** @param {ConstructorParameters<typeof WebAssembly.Instance>} values */
  constructor(...values) {
    super(...values);
    wasm = /** @type {Exports} */ (this.exports);
  }
};

/** The bytes that the module has taken from the host: those in use, and those that it has freed. */
export const bytesTaken = () => wasm.memory.buffer.byteLength - blocks * BLOCK_BYTES;

/** The bytes in use. */
export function bytesHeld() {
  const size = wasm.memory.buffer.byteLength;
  while (wasm.memory.buffer.byteLength === size) {
    wasm.__wbindgen_malloc(BLOCK_BYTES - HEADER_BYTES, 1);
    blocks++;
  }
  // The last block did not fit.
  return size - (blocks - 1) * BLOCK_BYTES;
}
