//! Breadth-first search in a single `u64`, for a dungeon of at most 64 cells.
//!
//! The frontier has a bit for each cell, so one minute of the search is six shifts. Nothing is allocated, which
//! matters most when an input holds thousands of such dungeons.

use super::GridView;
use crate::grid::cells::ROCK;

pub const MAX_CELLS: usize = 64;

pub fn minutes(GridView { size, cells }: GridView, start: usize, exits: &[usize]) -> Option<usize> {
    let [level, row, _] = size.strides();
    let exits = exits.iter().fold(0, |bits, exit| bits | 1 << exit);
    let mut unvisited = cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell != ROCK));
    let west_edge = repeat(1, row, cells.len());
    let north_edge = repeat(!0 >> (64 - row), level, cells.len());

    let mut frontier = 1u64 << start;
    let mut minutes = 0;
    while frontier & exits == 0 {
        unvisited &= !frontier;
        // The edge stops a shift from wrapping around, as from the end of one row to the start of the next row.
        let along = |stride: usize, edge: u64| {
            frontier.unbounded_shl(stride as u32) & !edge | (frontier & !edge).unbounded_shr(stride as u32)
        };
        frontier = unvisited & (along(1, west_edge) | along(row, north_edge) | along(level, 0));
        if frontier == 0 {
            return None;
        }
        minutes += 1;
    }
    Some(minutes)
}

/// Repeats `pattern` every `period` bits, over at least `length` bits.
fn repeat(mut pattern: u64, mut period: usize, length: usize) -> u64 {
    while period < length {
        pattern |= pattern << period;
        period *= 2;
    }
    pattern
}
