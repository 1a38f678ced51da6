//! The minutes to every cell, by breadth-first search over [`Links`].

use std::collections::VecDeque;

use super::Links;
use crate::Direction;

/// Returns the minutes from the nearest of `starts` to each cell, or -1 if they are more than `max_minutes`.
pub fn minutes_from(links: &Links, starts: &[usize], max_minutes: usize) -> Vec<i32> {
    let mut minutes = vec![-1; links.size.cells()];
    let mut queue = VecDeque::new();
    for &start in starts {
        minutes[start] = 0;
        queue.push_back(start);
    }
    while let Some(here) = queue.pop_front()
        && (minutes[here] as usize) < max_minutes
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
