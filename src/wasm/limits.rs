//! Running out of JavaScript heap cannot be caught, so one call makes only so many objects.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::{Argument, Thrown};
use super::results::plain;
use super::text::Text;
use crate::text::numbers::grouped;

#[derive(Serialize, Tsify)]
pub struct Limits {
    /// Of one input. A string counts as UTF-8.
    bytes: usize,
    /// In one dungeon or grid.
    cells: usize,
    /// In one call that returns something for each dungeon. `solve` takes any number.
    dungeons: usize,
    /// In the paths of one call. `solve` and `distances` take a route of any length.
    positions: usize,
}

const LIMITS: Limits =
    Limits { bytes: crate::MAX_BYTES, cells: crate::MAX_CELLS, dungeons: 2_000_000, positions: 5_000_000 };

/// The most that one call takes.
#[wasm_bindgen(unchecked_return_type = "Limits")]
pub fn limits() -> Thrown<JsValue> {
    plain(&LIMITS)
}

impl Argument<'_> {
    pub fn allow_dungeons(&self, count: usize) -> Thrown<()> {
        self.allow(count, LIMITS.dungeons, "dungeons")
    }

    /// Counts them first, unless the text is too short to hold too many.
    pub fn allow_dungeons_in(&self, text: &Text) -> Thrown<()> {
        let mut count = 0;
        if text.bytes.len() > LIMITS.dungeons * "1 1 1S".len() {
            // A fault is for the call itself to report.
            crate::read(text, |_| count += 1).ok();
        }
        self.allow_dungeons(count)
    }

    pub fn allow_positions(&self, count: usize) -> Thrown<()> {
        self.allow(count, LIMITS.positions, "positions on its paths")
    }

    fn allow(&self, count: usize, max: usize, things: &str) -> Thrown<()> {
        if count <= max {
            return Ok(());
        }
        Err(self.out_of_range(&format!(
            "has {} {things}, and the limit is {} at a time",
            grouped(count),
            grouped(max)
        )))
    }
}
