//! Breadth-first search in a single word.
//!
//! A dungeon of at most 64 cells is one `u64`, and a minute of the search is six shifts of it. Nothing
//! is allocated, which is all that matters when an input holds thousands of such dungeons.

use super::Space;
use crate::grid::cells::ROCK;

pub const MOST_CELLS: usize = 64;

pub fn minutes(Space { size, cells }: Space, start: usize, exits: &[usize]) -> Option<usize> {
    let [level, row, _] = size.strides();
    let exits = exits.iter().fold(0, |bits, exit| bits | 1 << exit);
    let mut fresh = cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell != ROCK));
    let west_edge = repeat(1, row, cells.len());
    let north_edge = repeat(!0 >> (64 - row), level, cells.len());

    let mut front = 1u64 << start;
    let mut minutes = 0;
    while front & exits == 0 {
        fresh &= !front;
        // A move forward may not arrive at the first edge, and a move back may not leave from it.
        let along = |stride: usize, edge: u64| {
            front.unbounded_shl(stride as u32) & !edge | (front & !edge).unbounded_shr(stride as u32)
        };
        front = fresh & (along(1, west_edge) | along(row, north_edge) | along(level, 0));
        if front == 0 {
            return None;
        }
        minutes += 1;
    }
    Some(minutes)
}

fn repeat(mut pattern: u64, mut period: usize, length: usize) -> u64 {
    while period < length {
        pattern |= pattern << period;
        period *= 2;
    }
    pattern
}
