//! A guess before the search: walk toward the goal, and never turn back.
//!
//! No way is shorter than that, and most short queries end here. The walk takes the axis with the most
//! left to go, which keeps the others for stepping round rock.

use std::array::from_fn;

use super::bricks::Bricks;
use crate::Direction;

/// Whether the walk reaches the goal. If so, `moves` holds it.
pub fn walk(bricks: &Bricks, start: [usize; 3], goal: [usize; 3], moves: &mut Vec<Direction>) -> bool {
    let ahead: [_; 3] = from_fn(|axis| Direction::ALL[2 * axis + usize::from(start[axis] < goal[axis])]);
    let mut left: [_; 3] = from_fn(|axis| start[axis].abs_diff(goal[axis]));
    let mut here = bricks.locate(start);
    moves.clear();
    while left != [0; 3] {
        let next = ahead.map(|direction| bricks.step(direction).of_one(here));
        let merit = |axis: usize| left[axis] * usize::from(bricks.has_open(next[axis]));
        let Some(axis) = (0..3).max_by_key(|&axis| merit(axis)).filter(|&axis| merit(axis) > 0) else {
            return false;
        };
        here = next[axis];
        left[axis] -= 1;
        moves.push(ahead[axis]);
    }
    true
}
