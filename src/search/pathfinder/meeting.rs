//! Bidirectional search: one [`Wave`] runs from the start and another from the goals, until the two waves meet.
//!
//! Each move has a *cost* of 0, 1 or 2, which is the same for both waves ([`costs`](super::costs)). A move toward the
//! other end is free, and the cheapest path is the shortest path. In round `n`, a wave visits the cells that it can
//! reach at a total cost of `n`. It *expands* a *brick*, which is a block of 64 cells, in one step.
//!
//! ```text
//! loop:
//!     wave = the wave with the smaller frontier
//!     if its frontier is empty: return "trapped"
//!     expand a few of its bricks (one time slice)
//!     if both waves have visited a cell: return the path from the start to that cell, and on to a goal
//! ```
//!
//! In corridors the waves are slow, so they give up once the walk would have been faster (see [`budget`]).
//!
//! # Why the first meeting is on a shortest path
//!
//! Say that wave A is in round 3, and wave B is in round 2. A has finished every cell of cost 2 or less, and B every
//! cell of cost 1 or less. A wave starts a round with all the paid moves that lead from its finished cells into that
//! round. On a path that costs 4 or less, at most one paid move lies between the two finished areas, and one wave has
//! made that move. So if the waves have not met, every path costs at least 5. A meeting during these rounds gives a
//! path that costs at most 3 + 2, so no path is cheaper.
//!
//! When A starts round 4, its paid moves may meet B at many cells at once. Some of these paths cost 4 + 2. If B visited
//! the cell in an earlier round, the path costs only 5. So [`Wave::run_slice`] prefers such a cell.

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
/// The walk starts by copying each cell's open directions. We estimate that copying them for this many bricks takes
/// as long as expanding one brick.
const BRICKS_COPIED_PER_EXPANSION: usize = 48;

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
        // Costs are measured toward one target cell, so that cell stands for all the goals.
        let target = nearest_in_box(start, goals);
        (self.max_minutes, self.max_rounds) = (max, max.saturating_sub(manhattan(start, target)));
        self.from_start.restart(AxisCosts::between(start, target));
        self.from_start.add_origin(bricks.locate(start));
        self.from_goals.restart(AxisCosts::between(target, start));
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
    let set_up = WALK_START_BRICKS + bricks.open.len() / BRICKS_COPIED_PER_EXPANSION;
    set_up + (one.cells_expanded + other.cells_expanded) / WALKED_CELLS_PER_BRICK
}

/// Takes the smallest box that holds all the goals, and returns its cell that is nearest to the start. No goal is
/// nearer to the start than that cell, along any axis.
fn nearest_in_box(start: [usize; 3], goals: &[[usize; 3]]) -> [usize; 3] {
    let between = |one: usize, other: usize, place: usize| place.clamp(one.min(other), one.max(other));
    let nearer =
        |best: [usize; 3], goal: [usize; 3]| from_fn(|axis| between(best[axis], goal[axis], start[axis]));
    goals.iter().copied().reduce(nearer).unwrap_or(start)
}
