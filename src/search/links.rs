//! For each cell, the directions in which it has an open neighbour.
//!
//! The grid is compared with itself shifted by each of the six steps, sixteen cells at a time. That
//! also links the end of a row to the start of the next, so those links are then cut. A search that
//! follows links needs no padding and no test for the edge, and never looks at rock.

use wide::u8x16;

use crate::grid::ROCK;
use crate::{Direction, Grid, lanes};

pub struct Links {
    /// A byte for each cell, with a bit for each direction. The top two bits are free.
    pub(super) bits: Vec<u8>,
    /// What each direction adds to an index. Eight entries, so three bits of index need no check.
    pub(super) steps: [isize; 8],
}

impl Links {
    pub fn of(grid: &Grid) -> Self {
        let cells = &grid.cells[..];
        let mut steps = [0; 8];
        for direction in Direction::ALL {
            steps[direction as usize] = grid.size.step(direction);
        }

        let mut bits = vec![0; cells.len().next_multiple_of(lanes::WIDTH)];
        let [levels, rows, columns] = grid.size.sides();
        for (axis, side) in [levels, rows, columns].into_iter().enumerate() {
            if side > 1 {
                let stride = grid.size.strides()[axis];
                link_along(cells, &mut bits, stride, 1 << (2 * axis));
                if axis > 0 {
                    cut_edges(&mut bits[..cells.len()], stride, side, 1 << (2 * axis));
                }
            }
        }
        Self { bits, steps }
    }

    /// The open neighbour in a direction, if there is one.
    pub fn follow(&self, cell: usize, direction: Direction) -> Option<usize> {
        let linked = self.bits[cell] & (1 << direction as u8) != 0;
        linked.then(|| cell.wrapping_add_signed(self.steps[direction as usize]))
    }
}

/// `back` is the bit of the axis's backward direction; the next bit is that of its forward one.
fn link_along(cells: &[u8], bits: &mut [u8], stride: usize, back: u8) {
    let open = |at: usize, bit: u8| match at {
        _ if at.wrapping_add(lanes::WIDTH) > cells.len() + lanes::WIDTH => u8x16::splat(0),
        _ => !lanes::equal(lanes::load(cells, at), ROCK) & u8x16::splat(bit),
    };
    for (number, chunk) in bits.as_chunks_mut().0.iter_mut().enumerate() {
        let at = number * lanes::WIDTH;
        *chunk =
            (u8x16::from_array(*chunk) | open(at.wrapping_sub(stride), back) | open(at + stride, back << 1))
                .to_array();
    }
}

fn cut_edges(bits: &mut [u8], stride: usize, side: usize, back: u8) {
    for block in bits.chunks_exact_mut(stride * side) {
        for first in 0..stride {
            block[first] &= !back;
            block[first + stride * (side - 1)] &= !(back << 1);
        }
    }
}
