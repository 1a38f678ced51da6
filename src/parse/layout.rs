//! Catches a header whose levels and rows are swapped.
//!
//! `4 2 6` and `2 4 6` both ask for eight rows of six, so only the empty lines can tell them apart.
//! Those may fall anywhere, so we object only if they mark exactly the other header's levels.

use crate::Size;

pub struct Layout {
    /// The rows in a level, if the header is swapped.
    block: usize,
    /// The rows since a block began; 0 before the first row.
    rows: usize,
    /// Whether the line ends so far show such blocks, in single-spaced and in double-spaced text.
    single: bool,
    double: bool,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let can_show = size.levels() > 1 && size.rows() > 1 && size.levels() != size.rows();
        Self { block: size.levels(), rows: 0, single: can_show, double: can_show }
    }

    /// Notes a row, and the number of line ends between it and the row before.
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
