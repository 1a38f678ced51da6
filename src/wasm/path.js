// Builds a path for results.rs: setting each property from Rust takes about twice as long, and serde longer still.

/** What each of the moves `UDNSWE` adds to a level, a row and a column. */
const LEVEL_STEPS = [-1, 1, 0, 0, 0, 0];
const ROW_STEPS = [0, 0, -1, 1, 0, 0];
const COLUMN_STEPS = [0, 0, 0, 0, -1, 1];

/** A view of the module's memory, which becomes empty when that grows. Making one takes a tenth of a short query. */
let bytes = new Uint8Array();

/**
 * @param {number} level
 * @param {number} row
 * @param {number} column
 * @param {WebAssembly.Memory} memory
 * @param {number} moves their address
 * @param {number} minutes
 */
export function positions(level, row, column, memory, moves, minutes) {
  if (bytes.length === 0) bytes = new Uint8Array(memory.buffer);
  const path = new Array(minutes + 1);
  path[0] = { level, row, column };
  for (let minute = 0; minute < minutes; minute++) {
    const move = bytes[moves + minute];
    level += LEVEL_STEPS[move];
    row += ROW_STEPS[move];
    column += COLUMN_STEPS[move];
    path[minute + 1] = { level, row, column };
  }
  return path;
}
