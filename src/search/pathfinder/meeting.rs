//! Bidirectional search: two waves, one from the start and one from the goals, take turns until they touch.
//!
//! [`wave`](super::wave) explains why that is on a shortest way. The wave with the smaller frontier goes
//! next, so if rock encloses either end in a small pocket, the search ends as soon as that is explored.

use std::array::from_fn;

use super::bricks::{Bricks, Cells};
use super::course::Course;
use super::wave::Wave;
use crate::Direction;
use crate::grid::geometry::manhattan;
use crate::search::Outcome;

/// The memory of a search, which serves one after another.
#[derive(Clone)]
pub struct Meeting {
    from_start: Wave,
    from_goals: Wave,
    /// The way that was found last.
    pub moves: Vec<Direction>,
}

impl Meeting {
    pub fn new(bricks: &Bricks) -> Self {
        Self { from_start: Wave::new(bricks), from_goals: Wave::new(bricks), moves: Vec::new() }
    }

    /// Looks for a way of at most `most` minutes. The start and the goals are open cells.
    pub fn find(&mut self, bricks: &Bricks, start: [usize; 3], goals: &[[usize; 3]], most: usize) -> Outcome {
        let corner = nearest_corner(start, goals);
        let Some(most_rounds) = most.checked_sub(manhattan(start, corner)) else { return Outcome::Trapped };
        self.from_start.restart(Course::between(start, corner));
        self.from_start.add_origin(bricks.locate(start));
        self.from_goals.restart(Course::between(corner, start));
        for &goal in goals {
            self.from_goals.add_origin(bricks.locate(goal));
        }

        let (mut wave, mut other) = (&mut self.from_start, &mut self.from_goals);
        let touch = loop {
            if wave.width() > other.width() {
                (wave, other) = (other, wave);
            }
            if wave.width() == 0 || wave.round + other.round > most_rounds {
                return Outcome::Trapped;
            } else if stops_paying(bricks, wave, other) {
                return Outcome::GaveUp;
            } else if let Some(touch) = wave.take_turn(bricks, other) {
                break touch;
            }
        };
        let cell = Cells { bits: 1 << touch.bits.trailing_zeros(), ..touch };
        self.moves.clear();
        self.moves.extend(self.from_start.retrace(bricks, cell).map(Direction::opposite));
        self.moves.reverse();
        self.moves.extend(self.from_goals.retrace(bricks, cell));
        if self.moves.len() <= most { Outcome::Escaped } else { Outcome::Trapped }
    }
}

/// Whether the [`walk`](crate::search::walk) would now be quicker. To expand a brick costs as much as to
/// walk several cells, so bricks pay only while they hold that many. We put up with the loss until it is
/// about what the walk needs to set up, so a short query never pays for the size of the world.
fn stops_paying(bricks: &Bricks, one: &Wave, other: &Wave) -> bool {
    let set_up = 32 + bricks.open.len() / 48;
    let cells = one.cells_expanded + other.cells_expanded;
    one.bricks_expanded + other.bricks_expanded > set_up + cells / 4
}

/// Of the box around the goals, the cell nearest to the start. Every way goes at least that far.
fn nearest_corner(start: [usize; 3], goals: &[[usize; 3]]) -> [usize; 3] {
    let between = |one: usize, other: usize, place: usize| place.clamp(one.min(other), one.max(other));
    let nearer =
        |corner: [usize; 3], goal: [usize; 3]| from_fn(|axis| between(corner[axis], goal[axis], start[axis]));
    goals.iter().copied().reduce(nearer).unwrap_or(start)
}
