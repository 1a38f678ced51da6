//! Stores for each cell the directions in which it has an open neighbour. We call these the cell's *links*.
//!
//! A search that follows links needs no padding and no test for the edge, and it never looks at rock.

use wide::u8x16;

use super::GridView;
use crate::grid::cells::ROCK;
use crate::grid::lanes::{self, Block};
use crate::{Direction, Size};

#[derive(Clone)]
pub struct Links {
    pub(super) size: Size,
    /// A byte for each cell, with a bit for each direction. The byte of a rock cell has no meaning.
    /// The top two bits are left free for the walk.
    pub(super) bits: Vec<u8>,
    /// What each direction adds to an index. With eight entries, a 3-bit index needs no bounds check.
    pub(super) steps: [isize; 8],
}

impl Links {
    #[inline(never)]
    pub fn of(GridView { size, cells }: GridView) -> Self {
        let [level, row, _] = size.strides().map(|stride| stride as isize);
        let steps = [-level, level, -row, row, -1, 1, 0, 0];

        // Compare the grid with itself, shifted by each of the six steps, 64 cells at a time.
        let rock = lanes::splat(ROCK);
        let masks = Direction::ALL.map(|direction| lanes::splat(1 << direction as u8));
        let links_at = |first: usize| {
            let mut links = Block([u8x16::ZERO; 4]);
            // No search leaves rock, so solid rock needs no links.
            if Block::load(cells, first).equal(rock) != !0 {
                for (step, mask) in steps.into_iter().zip(masks) {
                    let neighbours = Block::load(cells, first.wrapping_add_signed(step));
                    links = Block::from_fn(|at| links.0[at] | mask & !neighbours.0[at].simd_eq(rock));
                }
            }
            links.0.map(u8x16::to_array)
        };
        let blocks: Vec<_> = (0..cells.len()).step_by(lanes::WIDTH).map(links_at).collect();
        let mut bits = blocks.into_flattened().into_flattened();

        // The shifts also linked each row to the next row and each level to the next level, end to start.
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
        Self { size, bits, steps }
    }

    /// Updates the links to and from a cell that has been filled or opened.
    pub fn update(&mut self, cell: [usize; 3], is_open: impl Fn([usize; 3]) -> bool) {
        let size = self.size;
        let mut link = |from, direction: Direction, to| {
            let (bits, mask) = (&mut self.bits[size.index(from)], 1 << direction as u8);
            *bits = if is_open(to) { *bits | mask } else { *bits & !mask };
        };
        for direction in Direction::ALL {
            if let Some(neighbour) = size.neighbour(cell, direction) {
                link(cell, direction, neighbour);
                link(neighbour, direction.opposite(), cell);
            }
        }
    }

    /// Returns the neighbour in a direction, if that neighbour is open.
    #[inline(always)]
    pub fn follow(&self, cell: usize, direction: Direction) -> Option<usize> {
        let linked = self.bits[cell] & (1 << direction as u8) != 0;
        linked.then(|| self.beside(cell, direction))
    }

    /// Returns the neighbour in a direction. The caller must know that the neighbour exists.
    #[inline(always)]
    pub fn beside(&self, cell: usize, direction: Direction) -> usize {
        cell.wrapping_add_signed(self.steps[direction as usize])
    }
}
