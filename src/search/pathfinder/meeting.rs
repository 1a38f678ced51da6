//! Bidirectional search: one [`Wave`] runs from the start and another from the goals, until the two waves meet.
//!
//! A path's *cost* is its minutes minus the Manhattan distance between its ends ([`costs`](super::costs)). In round
//! `n`, a wave visits the cells that it can reach at cost `n`. The waves *meet* at a cell that both have visited.
//!
//! ```text
//! loop:
//!     wave = the wave with the smaller frontier
//!     if its frontier is empty: return "trapped"
//!     run the wave for a short time slice
//!     if the waves meet: return the path from the start to that cell, and from that cell to a goal
//! ```
//!
//! In corridors the waves are slow, so they give up when they have used their [`budget`]. They can be resumed.
//!
//! # Why the first meeting is on a shortest path
//!
//! Say that one wave is in round 3 and the other is in round 2. The first wave has visited every cell of cost 2 or
//! less, and every cell that is one move further and costs 3. The second wave has done the same for costs 1 and 2.
//! Any path that costs 4 or less has a cell in both of these sets. So if the waves have not met, every path costs
//! at least 5. A meeting during these rounds gives a path that costs at most 3 + 2, so no path is shorter.
//!
//! When a wave starts its next round, the sum grows to 6, and the waves may meet at many cells at once. If the other
//! wave visited such a cell in an earlier round, the path costs only 5. So [`Wave::run_slice`] prefers those cells.

use std::array::from_fn;

use super::bricks::{Bricks, Cells};
use super::costs::AxisCosts;
use super::wave::Wave;
use crate::Direction;
use crate::grid::geometry::manhattan;
use crate::search::Outcome;

/// We estimate that the walk visits this many cells in the time that a wave needs to expand one brick.
const WALKED_CELLS_PER_BRICK: usize = 4;
/// We estimate that starting the walk takes as long as expanding this many bricks, even in a small grid.
const WALK_START_BRICKS: usize = 32;
/// The walk starts by copying the links of the whole grid. We estimate that copying the links of this many bricks
/// takes as long as expanding one brick.
const COPIED_BRICKS_PER_BRICK: usize = 48;

/// The state of a search. Each query reuses the memory of the query before it.
#[derive(Clone)]
pub struct Waves {
    from_start: Wave,
    from_goals: Wave,
    /// If the rounds of the two waves add up to more than this, every path takes more than `max_minutes`.
    max_rounds: usize,
    max_minutes: usize,
    /// The last path that was found.
    pub moves: Vec<Direction>,
}

impl Waves {
    pub fn new(bricks: &Bricks) -> Self {
        let (from_start, from_goals) = (Wave::new(bricks), Wave::new(bricks));
        Self { from_start, from_goals, max_rounds: 0, max_minutes: 0, moves: Vec::new() }
    }

    /// Looks for a path of at most `max` minutes. `Trapped` means that there is no such path. The start and the
    /// goals must be open cells.
    pub fn find(&mut self, bricks: &Bricks, start: [usize; 3], goals: &[[usize; 3]], max: usize) -> Outcome {
        // The costs need a single cell as the other end, so one cell stands in for all the goals.
        let corner = nearest_corner(start, goals);
        (self.max_minutes, self.max_rounds) = (max, max.saturating_sub(manhattan(start, corner)));
        self.from_start.restart(AxisCosts::between(start, corner));
        self.from_start.add_origin(bricks.locate(start));
        self.from_goals.restart(AxisCosts::between(corner, start));
        for &goal in goals {
            self.from_goals.add_origin(bricks.locate(goal));
        }
        self.resume(bricks, 0)
    }

    /// Continues the search, even after it has given up. `extra` is added to the budget of bricks.
    pub fn resume(&mut self, bricks: &Bricks, extra: usize) -> Outcome {
        let (mut wave, mut other) = (&mut self.from_start, &mut self.from_goals);
        let shared = loop {
            // Choose the wave with the smaller frontier.
            if wave.frontier_len() > other.frontier_len() {
                (wave, other) = (other, wave);
            }
            if wave.frontier_len() == 0 || wave.round + other.round > self.max_rounds {
                // The wave has visited all that it can reach, or every path that is left is too long.
                return Outcome::Trapped;
            } else if wave.bricks_expanded + other.bricks_expanded > budget(bricks, wave, other) + extra {
                return Outcome::GaveUp;
            } else if let Some(shared) = wave.run_slice(bricks, other) {
                break shared;
            }
        };
        // Take one of the shared cells, and retrace both waves from it. The half that leads to the start is reversed.
        let cell = Cells { bits: 1 << shared.bits.trailing_zeros(), ..shared };
        self.moves.clear();
        self.moves.extend(self.from_start.retrace(bricks, cell).map(Direction::opposite));
        self.moves.reverse();
        self.moves.extend(self.from_goals.retrace(bricks, cell));
        if self.moves.len() <= self.max_minutes { Outcome::Escaped } else { Outcome::Trapped }
    }
}

/// Returns the time that the [`walk`](crate::search::walk) would need to start and to visit the same cells. The
/// unit is the time to expand one brick. A short query ends within this budget, so it never pays for the walk's
/// copy of the whole grid.
fn budget(bricks: &Bricks, one: &Wave, other: &Wave) -> usize {
    let set_up = WALK_START_BRICKS + bricks.open.len() / COPIED_BRICKS_PER_BRICK;
    set_up + (one.cells_expanded + other.cells_expanded) / WALKED_CELLS_PER_BRICK
}

/// Takes the smallest box that holds all the goals, and returns its cell that is nearest to the start. No goal is
/// nearer to the start than that cell, along any axis.
fn nearest_corner(start: [usize; 3], goals: &[[usize; 3]]) -> [usize; 3] {
    let between = |one: usize, other: usize, place: usize| place.clamp(one.min(other), one.max(other));
    let nearer =
        |corner: [usize; 3], goal: [usize; 3]| from_fn(|axis| between(corner[axis], goal[axis], start[axis]));
    goals.iter().copied().reduce(nearer).unwrap_or(start)
}
