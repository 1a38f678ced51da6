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
    /// The most that the two waves' rounds may add up to.
    most_rounds: usize,
    most_minutes: usize,
    /// The way that was found last.
    pub moves: Vec<Direction>,
}

impl Meeting {
    pub fn new(bricks: &Bricks) -> Self {
        let (from_start, from_goals) = (Wave::new(bricks), Wave::new(bricks));
        Self { from_start, from_goals, most_rounds: 0, most_minutes: 0, moves: Vec::new() }
    }

    /// Looks for a way of at most `most` minutes. The start and the goals are open cells.
    pub fn find(&mut self, bricks: &Bricks, start: [usize; 3], goals: &[[usize; 3]], most: usize) -> Outcome {
        let corner = nearest_corner(start, goals);
        (self.most_minutes, self.most_rounds) = (most, most.saturating_sub(manhattan(start, corner)));
        self.from_start.restart(Course::between(start, corner));
        self.from_start.add_origin(bricks.locate(start));
        self.from_goals.restart(Course::between(corner, start));
        for &goal in goals {
            self.from_goals.add_origin(bricks.locate(goal));
        }
        self.go_on(bricks, 0)
    }

    /// Goes on with the search, also after it has given up. It may then expand `extra` more bricks.
    pub fn go_on(&mut self, bricks: &Bricks, extra: usize) -> Outcome {
        let (mut wave, mut other) = (&mut self.from_start, &mut self.from_goals);
        let touch = loop {
            if wave.width() > other.width() {
                (wave, other) = (other, wave);
            }
            if wave.width() == 0 || wave.round + other.round > self.most_rounds {
                return Outcome::Trapped;
            } else if wave.bricks_expanded + other.bricks_expanded > budget(bricks, wave, other) + extra {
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
        if self.moves.len() <= self.most_minutes { Outcome::Escaped } else { Outcome::Trapped }
    }
}

/// How many bricks the waves may expand before the [`walk`](crate::search::walk) would be quicker.
///
/// A brick is worth its time if about four cells move in it. We accept a loss until it is about what the
/// walk needs to set up, so a short query never pays for the size of the world.
fn budget(bricks: &Bricks, one: &Wave, other: &Wave) -> usize {
    let set_up = 32 + bricks.open.len() / 48;
    set_up + (one.cells_expanded + other.cells_expanded) / 4
}

/// Of the box around the goals, the cell nearest to the start. Every way goes at least that far.
fn nearest_corner(start: [usize; 3], goals: &[[usize; 3]]) -> [usize; 3] {
    let between = |one: usize, other: usize, place: usize| place.clamp(one.min(other), one.max(other));
    let nearer =
        |corner: [usize; 3], goal: [usize; 3]| from_fn(|axis| between(corner[axis], goal[axis], start[axis]));
    goals.iter().copied().reduce(nearer).unwrap_or(start)
}
