//! The minutes to every cell, by breadth-first search over [`Links`].
//!
//! Cells leave a first-in, first-out queue in order of their distance, so the first visit to a cell
//! is by a shortest way.

use std::collections::VecDeque;

use super::Links;
use crate::Direction;

/// The minutes from the nearest of `starts` to each cell, or -1 where that is more than `most`.
pub fn minutes_from(links: &Links, starts: &[usize], most: usize) -> Vec<i32> {
    let mut minutes = vec![-1; links.size.cells()];
    let mut queue = VecDeque::new();
    for &start in starts {
        minutes[start] = 0;
        queue.push_back(start);
    }
    while let Some(here) = queue.pop_front()
        && (minutes[here] as usize) < most
    {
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
