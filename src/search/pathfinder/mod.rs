//! Many searches in one world.
//!
//! The world is kept as [`bricks`] of 64 cells, a bit for each. A query tries up to three searches:
//!
//! 1. A [`beeline`] goes straight toward the goal. Most short queries end here.
//! 2. A [`wave`] runs from each end until their [`meeting`]. This is the quickest search where there is room.
//! 3. In long corridors the waves are slow, and the [`walk`] takes over. For it, and for distances, the
//!    world is also kept as [`Links`].

mod beeline;
mod bricks;
mod course;
mod marks;
mod meeting;
mod wave;

use std::fmt;

use super::{Links, Outcome, Space, minutes_from, walk};
use crate::grid::geometry::{manhattan, path};
use crate::{Direction, Grid, GridError, Position, Size};
use bricks::{Bricks, Cells};
use meeting::Meeting;

/// Keeps its own copy of a grid, so that a short query is quick however large the grid is.
///
/// A query or a change fails where a position is outside the grid.
///
/// ```
/// use dungeon_escape::{Grid, Pathfinder, Size};
///
/// let mut finder = Pathfinder::new(&Grid::new(Size::new(1, 2, 3)?, vec![0; 6])?);
/// let (from, to) = ([0, 0, 0].into(), [[0, 0, 2].into()]);
/// assert_eq!(finder.shortest_path(from, &to, None)?.unwrap().len(), 3);
///
/// finder.set_rock([0, 0, 1].into(), true)?;
/// assert_eq!(finder.shortest_path(from, &to, None)?.unwrap().len(), 5);
/// assert_eq!(finder.shortest_path(from, &to, Some(3))?, None);
/// # Ok::<(), dungeon_escape::GridError>(())
/// ```
#[derive(Clone)]
pub struct Pathfinder {
    size: Size,
    bricks: Bricks,
    links: Links,
    meeting: Meeting,
    /// Those of the last query, kept for their memory.
    goals: Vec<[usize; 3]>,
}

impl Pathfinder {
    /// Takes about three bytes for each cell, and up to six in a grid that is only a few cells across.
    pub fn new(grid: &Grid) -> Self {
        let bricks = Bricks::of(grid);
        let (links, meeting) = (Links::of(Space::of(grid)), Meeting::new(&bricks));
        Self { size: grid.size(), bricks, links, meeting, goals: Vec::new() }
    }

    /// The bytes that [`Pathfinder::new`] takes for a grid of this size.
    #[cfg(all(target_arch = "wasm32", feature = "wasm-grids"))]
    pub(crate) fn bytes_for(size: Size) -> usize {
        size.cells() + bricks::count(size) * (size_of::<u64>() + 2 * size_of::<marks::Marks>())
    }

    /// The grid's sides.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a cell is rock, or `None` for a position outside the grid.
    pub fn is_rock(&self, position: Position) -> Option<bool> {
        Some(!self.bricks.is_open(self.size.inside(position).ok()?))
    }

    /// Fills or opens one cell, in constant time.
    pub fn set_rock(&mut self, position: Position, is_rock: bool) -> Result<(), GridError> {
        let cell = self.size.inside(position)?;
        let Cells { brick, bits } = self.bricks.locate(cell);
        let open = &mut self.bricks.open[brick];
        *open = if is_rock { *open & !bits } else { *open | bits };
        self.links.renew(cell, |cell| self.bricks.is_open(cell));
        Ok(())
    }

    /// A shortest path to the nearest of `to`, with both ends included. It is `None` where there is no
    /// way within `max_minutes`, or `from` is rock. Goals in rock are left out.
    pub fn shortest_path(
        &mut self,
        from: Position,
        to: &[Position],
        max_minutes: Option<usize>,
    ) -> Result<Option<Vec<Position>>, GridError> {
        Ok(self.shortest_moves(from, to, max_minutes)?.map(|moves| path(from, moves)))
    }

    /// The same way as a move for each minute, borrowed from memory that the next query uses again.
    pub(crate) fn shortest_moves(
        &mut self,
        from: Position,
        to: &[Position],
        max_minutes: Option<usize>,
    ) -> Result<Option<&[Direction]>, GridError> {
        let Self { size, bricks, goals, .. } = self;
        let (start, most) = (size.inside(from)?, max_minutes.unwrap_or(usize::MAX));
        goals.clear();
        for &goal in to {
            let goal = size.inside(goal)?;
            if bricks.is_open(goal) && manhattan(start, goal) <= most {
                goals.push(goal);
            }
        }
        if goals.is_empty() || !bricks.is_open(start) {
            return Ok(None);
        }
        let is_found = match self.search_bricks(start, most) {
            Outcome::Escaped => true,
            Outcome::Trapped => false,
            Outcome::GaveUp => self.walk_and_go_on(start, most),
        };
        Ok(is_found.then_some(&self.meeting.moves))
    }

    #[inline(always)]
    fn search_bricks(&mut self, start: [usize; 3], most: usize) -> Outcome {
        let Self { bricks, meeting, goals, .. } = self;
        let distance = |&goal: &[usize; 3]| manhattan(start, goal);
        let second = (goals.len() > 1).then(|| distance(goals.select_nth_unstable_by_key(1, distance).1));
        // Goals on all sides give no direction to steer in. So first we look for the closest goal alone,
        // with a limit that no other goal could beat: the distance to the second closest.
        let reaches_closest = beeline::walk(bricks, start, goals[0], &mut meeting.moves)
            || second
                .is_some_and(|second| meeting.find(bricks, start, &goals[..1], second) == Outcome::Escaped);
        if reaches_closest { Outcome::Escaped } else { meeting.find(bricks, start, goals, most) }
    }

    /// Whether there is a way. The walk does most of the work. But the waves keep a small share of the
    /// time, since a corridor may lead into the open, where they are far quicker.
    #[inline(never)]
    fn walk_and_go_on(&mut self, start: [usize; 3], most: usize) -> bool {
        const MOVES_PER_BRICK: usize = 64;
        let Self { size, bricks, links, meeting, goals } = self;
        let goals = Vec::from_iter(goals.iter().map(|&goal| size.index(goal)));
        let mut waves = Outcome::GaveUp;
        // The walk writes over its links, so it gets a copy.
        let walked = walk::meet(links.clone(), size.index(start), &goals, |progress| {
            waves = meeting.go_on(bricks, progress.moves / MOVES_PER_BRICK);
            waves != Outcome::GaveUp || progress.minutes > most
        });
        let Some(walked) = walked else { return waves == Outcome::Escaped };
        meeting.moves = walked.moves();
        walked.minutes <= most
    }

    /// The minutes from the nearest of `from` to every cell, as [`distances`](crate::distances) gives them.
    /// Cells past `max_minutes` have -1 too. Starts in rock are left out.
    ///
    /// ```
    /// use dungeon_escape::{Grid, Pathfinder, Size};
    ///
    /// let finder = Pathfinder::new(&Grid::new(Size::new(1, 1, 5)?, vec![1, 0, 0, 0, 0])?);
    /// assert_eq!(finder.distances(&[[0, 0, 1].into()], Some(2))?, [-1, 0, 1, 2, -1]);
    /// # Ok::<(), dungeon_escape::GridError>(())
    /// ```
    pub fn distances(&self, from: &[Position], max_minutes: Option<usize>) -> Result<Vec<i32>, GridError> {
        let mut starts = Vec::new();
        for &start in from {
            let start = self.size.inside(start)?;
            if self.bricks.is_open(start) {
                starts.push(self.size.index(start));
            }
        }
        Ok(minutes_from(&self.links, &starts, max_minutes.unwrap_or(usize::MAX)))
    }
}

impl fmt::Debug for Pathfinder {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Pathfinder").field("size", &self.size).finish_non_exhaustive()
    }
}
