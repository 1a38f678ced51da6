// Makes the WebAssembly module small.
//
// In WebAssembly a panic formats a message that nobody can read, and then traps. Trapping at once keeps
// every check and drops the message, as Rust's `panic = "immediate-abort"` does on nightly.

import binaryen from "binaryen";

/**
 * Parts of Binaryen's API that its declarations leave out.
 * @typedef {{ Function: { setBody(func: number, body: number): void } }} Functions
 * @typedef {{ getDataSegmentInfo(segment: number): { offset: number, data: ArrayBuffer } }} Segments
 */
const { setBody } = /** @type {typeof binaryen & Functions} */ (binaryen).Function;

/** The functions that start a panic, and the formatting that only panics use. */
const PANICKING = [
  /^(core|std)::panicking::/,
  /^core::.*_(fail|failed|fail_rt)$/,
  /^alloc::(raw_vec::(handle_error|capacity_overflow)|alloc::handle_alloc_error)$/,
  /fmt::(Debug|LowerHex)>::fmt$|fmt::builders::PadAdapter/,
];

/** @param {Buffer} bytes a module that still has its function names */
export function shrink(bytes) {
  const module = binaryen.readBinary(withoutSourceLocations(bytes));
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const name = binaryen.getFunctionInfo(func).name.replace(/\[[0-9a-f]+\]|::h[0-9a-f]{16}$/g, "");
    if (PANICKING.some((pattern) => pattern.test(name))) setBody(func, module.unreachable());
  }
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  // V8 optimises a function only between calls, so one huge function would stay slow in the first call.
  binaryen.setOneCallerInlineMaxSize(20);
  module.optimize();
  module.runPasses(["reorder-functions-by-name", "strip-producers", "strip-target-features"]);
  return module.emitBinary();
}

/**
 * Blanks the file, line and column that each panic would have named. They hold the builder's own paths.
 * @param {Buffer} bytes
 */
function withoutSourceLocations(bytes) {
  const module = /** @type {binaryen.Module & Segments} */ (binaryen.readBinary(bytes));
  const constants = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const [original, copy] = [Buffer.from(constants.data), Buffer.from(bytes)];
  const blanked = copy.subarray(bytes.indexOf(original)).subarray(0, original.length);
  // A location is four aligned words: the address of a path, its length, the line and the column.
  for (let at = 0; at + 16 <= original.length; at += 4) {
    const start = original.readUInt32LE(at) - constants.offset;
    const end = start + original.readUInt32LE(at + 4);
    if (start >= 0 && end < original.length && original.toString("latin1", end - 3, end + 1) === ".rs\0") {
      blanked.fill(0, start, end).fill(0, at, at + 16);
    }
  }
  return copy;
}
