//! The minutes to every cell, by breadth-first search over [`Links`].
//!
//! Cells leave a first-in, first-out queue in order of their distance, so the first visit to a cell
//! is by a shortest way.

use std::collections::VecDeque;

use super::{Links, Space};
use crate::{Direction, Grid};

/// The minutes from the nearest of `starts` to each cell, or -1.
pub fn minutes_from(grid: &Grid, starts: &[usize]) -> Vec<i32> {
    let links = Links::of(Space::of(grid));
    let mut minutes = vec![-1; grid.cells.len()];
    let mut queue = VecDeque::new();
    for &start in starts {
        minutes[start] = 0;
        queue.push_back(start);
    }
    while let Some(here) = queue.pop_front() {
        for direction in Direction::ALL {
            if let Some(next) = links.follow(here, direction)
                && minutes[next] < 0
            {
                minutes[next] = minutes[here] + 1;
                queue.push_back(next);
            }
        }
    }
    minutes
}
