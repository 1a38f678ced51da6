//! For each cell, the directions in which it has an open neighbour.
//!
//! The grid is compared with itself shifted by each of the six steps, 64 cells at a time. That also
//! links the end of a row to the start of the next, so those links are then cut. A search that
//! follows links needs no padding and no test for the edge, and never looks at rock.

use wide::u8x16;

use super::Space;
use crate::Direction;
use crate::grid::cells::ROCK;
use crate::grid::lanes::{self, Block};

pub struct Links {
    /// A byte for each cell, with a bit for each direction. The top two bits are free.
    pub(super) bits: Vec<u8>,
    /// What each direction adds to an index. With eight entries, a 3-bit index needs no check.
    pub(super) steps: [isize; 8],
}

impl Links {
    #[inline(never)]
    pub fn of(Space { size, cells }: Space) -> Self {
        let [level, row, _] = size.strides().map(|stride| stride as isize);
        let steps = [-level, level, -row, row, -1, 1, 0, 0];

        let (rock, all_six) = (lanes::splat(ROCK), lanes::splat(0x3f));
        let mut bits = vec![0; cells.len().next_multiple_of(lanes::WIDTH)];
        for (number, block) in bits.as_chunks_mut::<{ lanes::WIDTH }>().0.iter_mut().enumerate() {
            let mut links = Block([u8x16::ZERO; 4]);
            for &step in steps[..6].iter().rev() {
                let shifted = Block::load(cells, (number * lanes::WIDTH).wrapping_add_signed(step));
                // Shifts left, and brings in a 1 for rock: a lane that compares equal holds -1.
                links = Block::from_fn(|at| links.0[at] + links.0[at] - shifted.0[at].simd_eq(rock));
            }
            for (chunk, walls) in block.as_chunks_mut().0.iter_mut().zip(links.0) {
                *chunk = (walls ^ all_six).to_array();
            }
        }
        let mut cut = |cell: usize, direction: Direction| bits[cell] &= !(1 << direction as u8);
        let [level, row, _] = size.strides();
        for west in (0..cells.len()).step_by(row) {
            cut(west, Direction::West);
            cut(west + row - 1, Direction::East);
        }
        for first in (level..cells.len()).step_by(level) {
            for north in first..first + row {
                cut(north, Direction::North);
                cut(north - row, Direction::South);
            }
        }
        Self { bits, steps }
    }

    /// The open neighbour in a direction, if there is one.
    #[inline(always)]
    pub fn follow(&self, cell: usize, direction: Direction) -> Option<usize> {
        let linked = self.bits[cell] & (1 << direction as u8) != 0;
        linked.then(|| self.beside(cell, direction))
    }

    /// The neighbour in a direction where there is known to be one.
    #[inline(always)]
    pub fn beside(&self, cell: usize, direction: Direction) -> usize {
        cell.wrapping_add_signed(self.steps[direction as usize])
    }
}
