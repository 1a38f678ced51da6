//! Reorders the axes of a grid so that its rows are long, because each row has a fixed cost in the searches.
//!
//! A side of 1 moves to the front without a copy: 1000×1000×1 and 1×1000×1000 store their cells in the same order.
//! Any other change needs a copy of the grid, so it is made only if the rows become much longer.

use std::borrow::Cow;

use super::GridView;
use crate::{Direction, Grid, Size};

/// A copy takes time for every cell, so it must make the rows at least this many times as long.
const MIN_GAIN: usize = 16;
/// Rows with fewer cells than this are so slow that new rows of [`MIN_NEW_COLUMNS`] cells already repay the copy.
const SHORT_ROW: usize = 8;
const MIN_NEW_COLUMNS: usize = 16;
/// A copy along the levels reads cells that lie far apart. It is chosen only if the grid has more than this many
/// times as many levels as rows.
const LEVELS_TO_ROWS: usize = 4;

pub struct Transposed<'a> {
    size: Size,
    cells: Cow<'a, [u8]>,
    /// Axis `n` of this grid is axis `axes[n]` of the original grid.
    axes: [usize; 3],
    pub start: usize,
    pub exits: Cow<'a, [usize]>,
}

impl<'a> Transposed<'a> {
    pub fn new(grid: &'a Grid, start: usize, exits: &'a [usize]) -> Self {
        let [levels, rows, columns] = grid.size.sides();
        let min_side_to_copy = if columns < SHORT_ROW { MIN_NEW_COLUMNS } else { MIN_GAIN * columns };
        // Only a grid with one exit is copied, because only such a grid can be flooded.
        let axes = match ([levels, rows, columns], exits) {
            ([_, 1, 1], _) => [1, 2, 0],
            (_, &[exit]) if levels > LEVELS_TO_ROWS * rows && levels >= min_side_to_copy => {
                return Self::copied(grid, [1, 2, 0], start, exit);
            }
            ([_, _, 1], _) => [2, 0, 1],
            (_, &[exit]) if rows >= min_side_to_copy => return Self::copied(grid, [0, 2, 1], start, exit),
            ([_, 1, _], _) => [1, 0, 2],
            _ => [0, 1, 2],
        };
        let (size, cells) = (grid.size.rearranged(axes), grid.cells[..].into());
        Self { size, cells, axes, start, exits: exits.into() }
    }

    #[inline(never)]
    fn copied(grid: &Grid, axes: [usize; 3], start: usize, exit: usize) -> Self {
        let size = grid.size.rearranged(axes);
        let [level_stride, row_stride, stride] = axes.map(|axis| grid.size.strides()[axis]);
        let mut cells = vec![0; size.cells()];
        for (number, row) in cells.chunks_mut(size.columns()).enumerate() {
            let first = number / size.rows() * level_stride + number % size.rows() * row_stride;
            for (column, cell) in row.iter_mut().enumerate() {
                *cell = grid.cells[first + column * stride];
            }
        }
        let [start, exit] =
            [start, exit].map(|cell| size.index(axes.map(|axis| grid.size.coordinates(cell)[axis])));
        Self { size, cells: cells.into(), axes, start, exits: vec![exit].into() }
    }

    pub fn view(&self) -> GridView<'_> {
        GridView { size: self.size, cells: &self.cells }
    }

    pub fn original_direction(&self, direction: Direction) -> Direction {
        Direction::ALL[2 * self.axes[direction.axis()] + direction as usize % 2]
    }
}
