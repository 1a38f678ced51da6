//! Breadth-first search in a single `u64`, for a dungeon of at most 64 cells.
//!
//! The frontier has a bit for each cell, so one minute of the search is six shifts. [`minutes`] allocates nothing,
//! which matters most when an input holds thousands of such dungeons.

use super::GridView;
use crate::Direction;
use crate::grid::cells::ROCK;

pub const MAX_CELLS: usize = 64;

/// Returns the minutes to the nearest exit. Calls `record` with the frontier of each minute before the last.
pub fn minutes(grid: GridView, start: usize, exits: &[usize], mut record: impl FnMut(u64)) -> Option<usize> {
    let GridView { size, cells } = grid;
    let [level, row, _] = size.strides();
    let exits = exits.iter().fold(0, |bits, exit| bits | 1 << exit);
    let mut unvisited = cells.iter().rev().fold(0, |bits, &cell| bits << 1 | u64::from(cell != ROCK));
    let west_edge = repeat(1, row, cells.len());
    let north_edge = repeat(!0 >> (64 - row), level, cells.len());

    let mut frontier = 1u64 << start;
    let mut minutes = 0;
    while frontier & exits == 0 {
        record(frontier);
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

/// Returns the same route as the [`walk`](super::walk). That route begins at the end with fewer open neighbours, and
/// always takes the first direction that leads one minute nearer to the other end.
pub fn moves(grid @ GridView { size, cells }: GridView, start: usize, exit: usize) -> Option<Vec<Direction>> {
    let steps = |here| Direction::ALL.into_iter().filter_map(move |to| Some((to, size.neighbour(here, to)?)));
    let links =
        |end| steps(size.coordinates(end)).filter(|&(_, next)| cells[size.index(next)] != ROCK).count();
    let (from, to) = if links(exit) < links(start) { (exit, start) } else { (start, exit) };
    // Search from the other end, and then step through its frontiers in reverse order.
    let mut frontiers = Vec::with_capacity(MAX_CELLS);
    let mut moves = Vec::with_capacity(minutes(grid, to, &[from], |frontier| frontiers.push(frontier))?);
    let mut here = size.coordinates(from);
    for frontier in frontiers.iter().rev() {
        let (direction, next) = steps(here).find(|&(_, next)| frontier >> size.index(next) & 1 == 1)?;
        moves.push(if from == start { direction } else { direction.opposite() });
        here = next;
    }
    if from == exit {
        moves.reverse();
    }
    Some(moves)
}

/// Repeats `pattern` every `period` bits, over at least `length` bits.
fn repeat(mut pattern: u64, mut period: usize, length: usize) -> u64 {
    while period < length {
        pattern |= pattern << period;
        period *= 2;
    }
    pattern
}
