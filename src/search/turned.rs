//! A grid turned so that its rows are long, since the searches pay by the row.
//!
//! A side of 1 moves to the front for free, because no cell's index changes. Where there are many
//! rows of only a few cells, rows and columns trade places, at the price of a copy.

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
        let axes = match grid.size.sides() {
            [_, 1, 1] => [1, 2, 0],
            [_, _, 1] => [2, 0, 1],
            [_, 1, _] => [1, 0, 2],
            [_, (16..), 2..6] if exits.len() == 1 => return Self::transposed(grid, start, exits[0]),
            _ => [0, 1, 2],
        };
        let (size, cells) = (grid.size.rearranged(axes), grid.cells[..].into());
        Self { size, cells, axes, start, exits: exits.into() }
    }

    #[inline(never)]
    fn transposed(grid: &Grid, start: usize, exit: usize) -> Self {
        let [_, rows, columns] = grid.size.sides();
        let axes = [0, 2, 1];
        let size = grid.size.rearranged(axes);
        let mut cells = vec![0; grid.cells.len()];
        for (old, new) in grid.cells.chunks(rows * columns).zip(cells.chunks_mut(rows * columns)) {
            for (column, line) in new.chunks_mut(rows).enumerate() {
                for (row, cell) in line.iter_mut().enumerate() {
                    *cell = old[row * columns + column];
                }
            }
        }
        let [start, exit] = [start, exit].map(|cell| {
            let [level, row, column] = grid.size.coordinates(cell);
            size.index([level, column, row])
        });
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
