//! A quick attempt before the real search: step toward the goal, and never step away from it.
//!
//! If this reaches the goal, the path has the length of the Manhattan distance, so no path is shorter. Each step
//! takes the axis with the most distance left, which saves the other axes for stepping around rock.

use std::array::from_fn;

use super::bricks::Bricks;
use crate::Direction;

/// Returns true if the steps reach the goal. `moves` then holds the path.
pub fn find(bricks: &Bricks, start: [usize; 3], goal: [usize; 3], moves: &mut Vec<Direction>) -> bool {
    let ahead: [_; 3] = from_fn(|axis| Direction::ALL[2 * axis + usize::from(start[axis] < goal[axis])]);
    let mut left: [_; 3] = from_fn(|axis| start[axis].abs_diff(goal[axis]));
    let mut here = bricks.locate(start);
    moves.clear();
    while left != [0; 3] {
        let next = ahead.map(|direction| bricks.step(direction).of_one(here));
        let score = |axis: usize| left[axis] * usize::from(bricks.has_open(next[axis]));
        let Some(axis) = (0..3).max_by_key(|&axis| score(axis)).filter(|&axis| score(axis) > 0) else {
            return false;
        };
        here = next[axis];
        left[axis] -= 1;
        moves.push(ahead[axis]);
    }
    true
}
