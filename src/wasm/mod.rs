//! The WebAssembly exports. Only this module knows that JavaScript exists.
//!
//! Every export takes `JsValue`s and checks them, because the generated glue trusts its caller. The doc
//! comments of the exports become those of the TypeScript declarations.
//!
//! The linker keeps only the code that the exports reach. So a build with the feature of one part is small.

#![cfg_attr(not(feature = "wasm"), allow(dead_code, reason = "one part uses only some of the shared code"))]

// The exports of each part.
#[cfg(feature = "wasm")]
mod checker;
#[cfg(feature = "wasm-grids")]
mod grids;
#[cfg(feature = "wasm-grids")]
mod pathfinder;
#[cfg(feature = "wasm-solver")]
mod solver;
#[cfg(feature = "wasm")]
mod trace;

// What the parts share.
mod argument;
mod grid_arguments;
mod limits;
mod results;
mod text;

#[cfg(feature = "wasm")]
pub use checker::{checkup, compare, generate, simplify, test_set, validate};
#[cfg(feature = "wasm-grids")]
pub use grids::{distances, shortest_path};
pub use limits::limits;
#[cfg(feature = "wasm-solver")]
pub use solver::{format, parse, solve, solve_with_path};
#[cfg(feature = "wasm")]
pub use trace::trace;
