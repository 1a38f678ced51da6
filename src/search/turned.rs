//! A grid turned so that its rows are long, since the searches pay by the row.
//!
//! A side of 1 moves to the front for free, because no cell's index changes. Where rows have only a few
//! cells, or another side is far longer, that side takes their place at the price of a copy.

use std::borrow::Cow;

use super::Space;
use crate::{Direction, Grid, Size};

pub struct Turned<'a> {
    size: Size,
    cells: Cow<'a, [u8]>,
    /// The grid's axis for each of ours.
    axes: [usize; 3],
    pub start: usize,
    pub exits: Cow<'a, [usize]>,
}

impl<'a> Turned<'a> {
    pub fn new(grid: &'a Grid, start: usize, exits: &'a [usize]) -> Self {
        let [levels, rows, columns] = grid.size.sides();
        let is_worth_a_copy = |side: usize| side >= if columns < 8 { 16 } else { 16 * columns };
        let axes = match ([levels, rows, columns], exits) {
            ([_, 1, 1], _) => [1, 2, 0],
            (_, &[exit]) if levels > 4 * rows && is_worth_a_copy(levels) => {
                return Self::copied(grid, [1, 2, 0], start, exit);
            }
            ([_, _, 1], _) => [2, 0, 1],
            (_, &[exit]) if is_worth_a_copy(rows) => return Self::copied(grid, [0, 2, 1], start, exit),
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

    pub fn space(&self) -> Space<'_> {
        Space { size: self.size, cells: &self.cells }
    }

    /// The grid's name for one of our directions.
    pub fn turn_back(&self, direction: Direction) -> Direction {
        Direction::ALL[2 * self.axes[direction.axis()] + direction as usize % 2]
    }
}
