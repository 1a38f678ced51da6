// The package's entry. Each part has its own file and its own WebAssembly module, so that a user's bundler can
// leave out the parts that are not imported. src/wasm documents the functions.

export { checkup, compare, generate, simplify, test_set, trace, validate } from "./checker.js";
export { distances, Pathfinder, shortest_path } from "./grids.js";
export { ParseError } from "./module.js";
export { format, limits, parse, solve, solve_with_path } from "./solver.js";
