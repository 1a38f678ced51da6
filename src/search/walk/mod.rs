//! The walk: bidirectional breadth-first search, one move at a time. It is the fastest search in corridors.
//!
//! A *wave* is a breadth-first search from one end. One wave begins at the start, and another at all the exits:
//!
//! ```text
//! loop:
//!     wave = the wave with the smaller frontier
//!     if its frontier is empty: return "trapped"
//!     minutes += 1
//!     for each move from its frontier:
//!         if the move reaches a cell of the other wave: return minutes
//!         if the move reaches an unvisited cell: mark the cell, and add it to the next frontier
//! ```
//!
//! The real code adds four optimisations:
//!
//! 1. One byte holds a cell's [`Links`] and later its visited mark ([`marks`]), so a move reads only that byte.
//! 2. The queue holds moves instead of cells. One table look-up queues all the moves from a cell, without a branch
//!    for each direction, and leaves out the moves that cannot help ([`moves`]).
//! 3. Corridors and wide halls each have a simpler loop of their own ([`wave`]).
//! 4. A wave runs for a *time slice* of one or more whole minutes, so that the waves do not swap after every move.

mod marks;
mod moves;
mod wave;

use super::Links;
use crate::Direction;
use marks::{Mark, Side};
use moves::Move;
use wave::Wave;

/// The result of a walk that found a path.
pub struct Meeting {
    pub minutes: usize,
    /// The waves have replaced the links of each visited cell with a [`Mark`].
    links: Links,
    /// The move by which one wave reached a cell of the other wave.
    touch: Move,
}

/// How far a search has come.
#[derive(Clone, Copy)]
pub struct Progress {
    /// No path is shorter than this.
    pub minutes: usize,
    /// An estimate of the number of moves that the search has made.
    pub moves: usize,
}

/// Finds a shortest path. Returns `None` if there is no path, or if `should_stop` returns true after a time slice.
pub fn meet(
    mut links: Links,
    start: usize,
    exits: &[usize],
    mut should_stop: impl FnMut(Progress) -> bool,
) -> Option<Meeting> {
    let mut waves = [Wave::new(&mut links, &[start], Side::Start), Wave::new(&mut links, exits, Side::Exits)];
    let mut progress = Progress { minutes: 1, moves: 0 };
    loop {
        let smaller = usize::from(waves[1].frontier_len < waves[0].frontier_len);
        let wave = &mut waves[smaller];
        // A wave with no frontier has visited every cell that it can reach, without meeting the other wave.
        if wave.frontier_len == 0 {
            return None;
        }
        progress.moves += wave.frontier_len.max(wave::MOVES_PER_SLICE);
        if let Some(touch) = wave.run_slice(&mut links, &mut progress.minutes) {
            return Some(Meeting { minutes: progress.minutes, links, touch });
        } else if should_stop(progress) {
            return None;
        }
    }
}

impl Meeting {
    pub fn moves(&self) -> Vec<Direction> {
        // If the wave from the exits made the last move, reverse that move, so that it leads away from the start.
        let (mut cell, mut direction) = (self.touch.cell(), Direction::ALL[self.touch.direction()]);
        if Mark(self.links.bits[cell]).is_visited_by_other(Side::Start) {
            (cell, direction) = (self.links.beside(cell, direction), direction.opposite());
        }
        // Join the three parts: from the start to `cell`, the last move, and from there to an exit.
        let mut moves = Vec::with_capacity(self.minutes);
        moves.extend(self.entries(cell));
        moves.reverse();
        moves.push(direction);
        moves.extend(self.entries(self.links.beside(cell, direction)).map(Direction::opposite));
        moves
    }

    /// Returns the moves by which a wave came to `cell`, in reverse order.
    fn entries(&self, mut cell: usize) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let entry = Mark(self.links.bits[cell]).entry()?;
            cell = self.links.beside(cell, entry.opposite());
            Some(entry)
        })
    }
}
