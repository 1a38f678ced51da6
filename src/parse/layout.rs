//! Detects a header whose levels and rows are swapped.
//!
//! `3 2 1` and `2 3 1` both ask for six rows of one cell, so only the empty lines can tell them apart. Here are rows
//! under the header `3 2 1`, written side by side, with `/` for an empty line:
//!
//! ```text
//! S . / . . / . E    accepted
//! S / . . . . / E    accepted: empty lines may be anywhere
//! S . . / . . E      refused: these are exactly the levels of `2 3 1`
//! ```

use crate::Size;

pub struct Layout {
    /// How many rows a level has if the header is swapped.
    block: usize,
    /// The rows since a block began; 0 before the first row.
    rows: usize,
    /// Whether the empty lines so far show such blocks.
    single: bool,
    /// Whether they show such blocks in a double-spaced text, which has an empty line after every line.
    double: bool,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let can_show = size.levels() > 1 && size.rows() > 1 && size.levels() != size.rows();
        Self { block: size.levels(), rows: 0, single: can_show, double: can_show }
    }

    /// Records a row, and the number of line ends between it and the row before.
    #[inline(always)]
    pub fn add_row(&mut self, line_ends: usize) {
        if !self.shows_swapped_sides() {
            return;
        }
        if self.rows == self.block {
            self.rows = 0;
            self.single &= line_ends > 1;
            self.double &= line_ends == 4;
        } else if self.rows > 0 {
            self.single &= line_ends <= 1;
            self.double &= line_ends == 2;
        }
        self.rows += 1;
    }

    #[inline(always)]
    pub fn shows_swapped_sides(&self) -> bool {
        self.single || self.double
    }
}
