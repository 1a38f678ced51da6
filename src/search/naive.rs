//! The textbook breadth-first search. The tests compare every other search with this one, so it shares no code with
//! them, and it sees a grid only through `is_open`.

use std::collections::{HashSet, VecDeque};

/// The minutes from `start` to the nearest of `goals`. `is_open` must be false outside the grid.
pub fn minutes(
    is_open: impl Fn([usize; 3]) -> bool,
    start: [usize; 3],
    goals: &[[usize; 3]],
) -> Option<usize> {
    let mut visited = HashSet::new();
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((here, minutes)) = queue.pop_front() {
        if !is_open(here) || !visited.insert(here) {
            continue;
        } else if goals.contains(&here) {
            return Some(minutes);
        }
        for (axis, step) in [(0, -1), (0, 1), (1, -1), (1, 1), (2, -1), (2, 1)] {
            let mut next = here;
            next[axis] = here[axis].wrapping_add_signed(step);
            queue.push_back((next, minutes + 1));
        }
    }
    None
}
