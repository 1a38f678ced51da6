//! Two waves, one from the start and one from the goals, take turns until they touch.
//!
//! While they have not touched, any way costs at least the sum of their rounds. A cell that both have
//! seen costs no more than that, so the first touch is on a shortest way. The narrower wave goes next:
//! a pocket at either end is emptied first, and if it is sealed the search ends there.

use std::array::from_fn;

use super::bricks::{Bricks, Cells};
use super::course::Course;
use super::wave::Wave;
use crate::Direction;
use crate::grid::geometry::manhattan;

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

    /// Whether there is a way of at most `most` minutes. The start and the goals are open cells.
    pub fn find(&mut self, bricks: &Bricks, start: [usize; 3], goals: &[[usize; 3]], most: usize) -> bool {
        let corner = nearest_corner(start, goals);
        self.from_start.restart(Course::between(start, corner));
        self.from_start.add_origin(bricks.locate(start));
        self.from_goals.restart(Course::between(corner, start));
        for &goal in goals {
            self.from_goals.add_origin(bricks.locate(goal));
        }
        let Some(met) = most.checked_sub(manhattan(start, corner)).and_then(|spare| self.meet(bricks, spare))
        else {
            return false;
        };
        let cell = Cells { bits: 1 << met.bits.trailing_zeros(), ..met };
        self.moves.clear();
        self.moves.extend(self.from_start.retrace(bricks, cell).map(Direction::opposite));
        self.moves.reverse();
        self.moves.extend(self.from_goals.retrace(bricks, cell));
        self.moves.len() <= most
    }

    fn meet(&mut self, bricks: &Bricks, most_rounds: usize) -> Option<Cells> {
        let (mut wave, mut other) = (&mut self.from_start, &mut self.from_goals);
        loop {
            if wave.width() > other.width() {
                (wave, other) = (other, wave);
            }
            if wave.width() == 0 || wave.round + other.round > most_rounds {
                return None;
            } else if let Some(met) = wave.take_turn(bricks, other) {
                return Some(met);
            }
        }
    }
}

/// Of the box around the goals, the cell nearest to the start. Every way goes at least that far.
fn nearest_corner(start: [usize; 3], goals: &[[usize; 3]]) -> [usize; 3] {
    let between = |one: usize, other: usize, place: usize| place.clamp(one.min(other), one.max(other));
    let nearer =
        |corner: [usize; 3], goal: [usize; 3]| from_fn(|axis| between(corner[axis], goal[axis], start[axis]));
    goals.iter().copied().reduce(nearer).unwrap_or(start)
}
