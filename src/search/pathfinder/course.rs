//! What each move costs, as seen from one end of a way.
//!
//! Every way must cross the box between its two ends, so we count only the minutes on top of
//! that. Along each axis, a move ahead inside the box is free, and a move back inside it costs 2: its
//! own minute and the one that makes up for it. Any other move costs 1. A move costs the same when it
//! is made the other way from the other end, which is why two waves can share the work.

use std::ops::Range;

use crate::Direction;

/// The course along one axis.
#[derive(Clone)]
pub struct Course {
    pub ahead: Direction,
    /// The coordinates from which a move ahead is free.
    pub free: Range<usize>,
    /// Those from which a move back costs 2.
    pub costly: Range<usize>,
}

impl Course {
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
