//! The cost of each move for one wave. These are the reduced costs of a bidirectional A* search.
//!
//! Every path must cross the box that has the two ends as its corners, which takes the Manhattan distance. So a
//! wave counts only the *extra* minutes. Along each axis, *ahead* is the direction toward the other end:
//!
//! | Move | Cost | Reason |
//! |---|---|---|
//! | Ahead, inside the box | 0 | The Manhattan distance already includes this minute. |
//! | Back, inside the box | 2 | The move takes a minute, and making up for it takes another. |
//! | Outside the box | 1 | The move out and the move that returns each pay for their own minute. |
//!
//! The wave from the other end pays the same cost for the reverse move. So the costs of the two waves can be added.

use std::ops::Range;

use crate::Direction;

/// The costs along one axis. Only the coordinate on this axis decides whether a move is inside the box.
#[derive(Clone)]
pub struct AxisCosts {
    pub ahead: Direction,
    /// The coordinates from which a move ahead is free.
    pub free: Range<usize>,
    /// The coordinates from which a move back costs 2.
    pub costly: Range<usize>,
}

impl AxisCosts {
    pub fn between(from: [usize; 3], to: [usize; 3]) -> [Self; 3] {
        let along = |axis: usize| {
            let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
            let forward = usize::from(from[axis] < to[axis]);
            Self {
                ahead: Direction::ALL[2 * axis + forward],
                free: low + 1 - forward..high + 1 - forward,
                costly: low + forward..high + forward,
            }
        };
        [along(0), along(1), along(2)]
    }
}
