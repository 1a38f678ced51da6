// Builds a path for results.rs: setting each property from Rust takes about twice as long, and serde longer still.
// It is `.mjs` so that wasm-pack's CommonJS target can load it too.

/** What each of the moves `UDNSWE` adds to a level, a row and a column. */
const LEVEL_STEPS = [-1, 1, 0, 0, 0, 0];
const ROW_STEPS = [0, 0, -1, 1, 0, 0];
const COLUMN_STEPS = [0, 0, 0, 0, -1, 1];

/** @type {(level: number, row: number, column: number, moves: Uint8Array) => object[]} */
export function positions(level, row, column, moves) {
  const path = new Array(moves.length + 1);
  path[0] = { level, row, column };
  for (let minute = 0; minute < moves.length; minute++) {
    const move = moves[minute];
    level += LEVEL_STEPS[move];
    row += ROW_STEPS[move];
    column += COLUMN_STEPS[move];
    path[minute + 1] = { level, row, column };
  }
  return path;
}
