//! Shortest paths through 3D grids: a solver for "Dungeon Master" (UVa 532, POJ 2251).
//!
//! A dungeon is a stack of levels whose cells are rock (`#`) or open (`.`). One move north, south,
//! west, east, up or down takes a minute. How soon can you get from the start `S` to the exit `E`?
//!
//! ```
//! let input = "2 1 3\nS.#\n\n#.E\n\n0 0 0\n";
//! assert_eq!(dungeon_escape::solve(input)?, "Escaped in 3 minute(s).\n");
//! # Ok::<(), dungeon_escape::Diagnostic>(())
//! ```
//!
//! | You have | Use |
//! |---|---|
//! | A judge's input | [`solve`], [`solve_with_path`], [`parse()`], [`read`] |
//! | A grid of your own | [`Grid`], [`shortest_path`], [`distances`], [`Pathfinder`] |
//! | A need for test data | [`generate()`], [`format()`], [`test_set()`], [`validate()`] |
//! | A program that gets Wrong Answer | [`checkup`], [`compare()`], [`simplify()`] |
//! | A lesson on breadth-first search | [`trace()`] |
//!
//! Built for WebAssembly, the crate also exports its functions to JavaScript. A crate with exports of
//! its own leaves those out, and wasm-bindgen with them, by turning off the default feature `wasm`.

mod answer;
mod check;
mod generate;
mod grid;
mod parse;
mod search;
mod solution;
mod text;
mod trace;
#[cfg(all(target_arch = "wasm32", any(feature = "wasm-solver", feature = "wasm-grids")))]
#[doc(hidden)]
pub mod wasm;

pub use answer::Answer;
pub use check::{
    Case, Comparison, Fault, Quote, Suspect, TestInput, Verdict, Violation, checkup, compare, simplify,
    test_set, validate,
};
pub use generate::{Kind, generate};
pub use grid::{
    Direction, Dungeon, Grid, GridError, MAX_BYTES, MAX_CELLS, Position, Size, SpellingError, format,
};
pub use parse::{Code, Diagnostic, Input, Parsed, Place, parse, read};
pub use search::{Pathfinder, distances, shortest_path};
pub use solution::{Solution, solve, solve_with_path};
pub use trace::{Entry, Search, Trace, trace};
