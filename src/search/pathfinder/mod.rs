//! Answers many queries on one grid. The grid is prepared once, so a query pays only for the cells that it visits.
//!
//! The grid is stored as [`bricks`] of 64 cells, with a bit for each cell. A query tries up to three searches:
//!
//! 1. A [`greedy`] search steps straight toward the goal. Most short queries end here.
//! 2. A [`wave`] runs from each end until the two waves meet ([`meeting`]). This is the fastest search in open space.
//! 3. In long corridors the waves are slow, so the [`walk`] takes over. The walk and `distances` need [`Links`], so
//!    the grid is stored in that form too.

mod bricks;
mod costs;
mod greedy;
mod marks;
mod meeting;
mod wave;

use std::fmt;

use super::{GridView, Links, Outcome, minutes_from, walk};
use crate::grid::geometry::{manhattan, path};
use crate::{Direction, Grid, GridError, Position, Size};
use bricks::{Bricks, Cells};
use meeting::Waves;

/// While the walk runs, the waves may expand one more brick for this many of the walk's moves. A smaller number
/// would slow the walk down in a corridor. A larger number would delay the waves where they reach open space.
const WALKED_MOVES_PER_BRICK: usize = 64;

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
    waves: Waves,
    /// The goals of the current query. The vector is kept so that a query does not allocate.
    goals: Vec<[usize; 3]>,
}

impl Pathfinder {
    /// Takes about three bytes for each cell, and up to six in a grid that is only a few cells across.
    pub fn new(grid: &Grid) -> Self {
        let bricks = Bricks::of(grid);
        let (links, waves) = (Links::of(GridView::of(grid)), Waves::new(&bricks));
        Self { size: grid.size(), bricks, links, waves, goals: Vec::new() }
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
        self.links.update(cell, |cell| self.bricks.is_open(cell));
        Ok(())
    }

    /// A shortest path to the nearest of `to`, with both ends included. It is `None` if there is no
    /// path within `max_minutes`, or if `from` is rock. Goals in rock are left out.
    pub fn shortest_path(
        &mut self,
        from: Position,
        to: &[Position],
        max_minutes: Option<usize>,
    ) -> Result<Option<Vec<Position>>, GridError> {
        Ok(self.shortest_moves(from, to, max_minutes)?.map(|moves| path(from, moves)))
    }

    /// Returns the same path as a move for each minute. The next query reuses the memory of the moves.
    pub(crate) fn shortest_moves(
        &mut self,
        from: Position,
        to: &[Position],
        max_minutes: Option<usize>,
    ) -> Result<Option<&[Direction]>, GridError> {
        let Self { size, bricks, goals, .. } = self;
        let (start, max_minutes) = (size.inside(from)?, max_minutes.unwrap_or(usize::MAX));
        goals.clear();
        for &goal in to {
            let goal = size.inside(goal)?;
            if bricks.is_open(goal) && manhattan(start, goal) <= max_minutes {
                goals.push(goal);
            }
        }
        if goals.is_empty() || !bricks.is_open(start) {
            return Ok(None);
        }
        let is_found = match self.search_bricks(start, max_minutes) {
            Outcome::Escaped => true,
            Outcome::Trapped => false,
            Outcome::GaveUp => self.walk_beside_waves(start, max_minutes),
        };
        Ok(is_found.then_some(&self.waves.moves))
    }

    #[inline(always)]
    fn search_bricks(&mut self, start: [usize; 3], max_minutes: usize) -> Outcome {
        let Self { bricks, waves, goals, .. } = self;
        let distance = |&goal: &[usize; 3]| manhattan(start, goal);
        // Move the closest goal to the front, and take the Manhattan distance of the second closest goal.
        let second = (goals.len() > 1).then(|| distance(goals.select_nth_unstable_by_key(1, distance).1));
        // Goals on all sides give the waves no direction, so first look for the closest goal alone. If its path
        // takes at most `second` minutes, no other goal can be nearer.
        let reaches_closest = greedy::find(bricks, start, goals[0], &mut waves.moves)
            || second
                .is_some_and(|second| waves.find(bricks, start, &goals[..1], second) == Outcome::Escaped);
        if reaches_closest { Outcome::Escaped } else { waves.find(bricks, start, goals, max_minutes) }
    }

    /// Runs the walk after the waves have given up, and returns true if there is a path. The waves keep a small
    /// share of the time, because a corridor may lead into open space, where they are far faster than the walk.
    #[inline(never)]
    fn walk_beside_waves(&mut self, start: [usize; 3], max_minutes: usize) -> bool {
        let Self { size, bricks, links, waves, goals } = self;
        let goals = Vec::from_iter(goals.iter().map(|&goal| size.index(goal)));
        let mut outcome = Outcome::GaveUp;
        // The walk overwrites the links, so it gets a copy. It calls the closure after each of its time slices.
        let walked = walk::meet(links.clone(), size.index(start), &goals, |progress| {
            outcome = waves.resume(bricks, progress.moves / WALKED_MOVES_PER_BRICK);
            outcome != Outcome::GaveUp || progress.minutes > max_minutes
        });
        let Some(walked) = walked else { return outcome == Outcome::Escaped };
        waves.moves = walked.moves();
        walked.minutes <= max_minutes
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
