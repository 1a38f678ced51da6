//! Bidirectional breadth-first search, a move at a time.
//!
//! One [`wave`] spreads from the start and one from the exits, and the way is found when they touch. The
//! wave with the smaller frontier goes next, so if rock encloses either end in a small pocket, the search
//! ends as soon as that is explored.

mod marks;
mod moves;
mod wave;

use super::Links;
use crate::Direction;
use marks::{Mark, Side};
use moves::Move;
use wave::Wave;

pub struct Meeting {
    pub minutes: usize,
    links: Links,
    /// The move by which one wave touched the other.
    touch: Move,
}

/// How far a search has come.
#[derive(Clone, Copy)]
pub struct Progress {
    /// No way is shorter than this.
    pub minutes: usize,
    /// About how many moves it has made.
    pub moves: usize,
}

/// Finds a shortest way, unless there is none or `should_stop` says so after a turn.
pub fn meet(
    mut links: Links,
    start: usize,
    exits: &[usize],
    mut should_stop: impl FnMut(Progress) -> bool,
) -> Option<Meeting> {
    let mut waves = [Wave::new(&mut links, &[start], Side::Start), Wave::new(&mut links, exits, Side::Exits)];
    let mut progress = Progress { minutes: 1, moves: 0 };
    loop {
        let narrower = usize::from(waves[1].width < waves[0].width);
        let wave = &mut waves[narrower];
        if wave.width == 0 {
            return None;
        }
        progress.moves += wave.width.max(wave::TURN);
        if let Some(touch) = wave.take_turn(&mut links, &mut progress.minutes) {
            return Some(Meeting { minutes: progress.minutes, links, touch });
        } else if should_stop(progress) {
            return None;
        }
    }
}

impl Meeting {
    pub fn moves(&self) -> Vec<Direction> {
        let (mut cell, mut direction) = (self.touch.cell(), Direction::ALL[self.touch.direction()]);
        if Mark(self.links.bits[cell]).is_against(Side::Start) {
            (cell, direction) = (self.links.beside(cell, direction), direction.opposite());
        }
        let mut moves = Vec::with_capacity(self.minutes);
        moves.extend(self.entries(cell));
        moves.reverse();
        moves.push(direction);
        moves.extend(self.entries(self.links.beside(cell, direction)).map(Direction::opposite));
        moves
    }

    /// The moves by which a wave came to `cell`, last first.
    fn entries(&self, mut cell: usize) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let entry = Mark(self.links.bits[cell]).entry()?;
            cell = self.links.beside(cell, entry.opposite());
            Some(entry)
        })
    }
}
