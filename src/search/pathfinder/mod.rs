//! Many searches in one world.
//!
//! The world is kept as [`bricks`] of bits. Where a [`beeline`] fails, a [`wave`] runs from each end,
//! steered by the costs of its [`course`] and leaving [`marks`], until their [`meeting`].

mod beeline;
mod bricks;
mod course;
mod marks;
mod meeting;
mod wave;

use std::fmt;

use crate::grid::geometry::{manhattan, path};
use crate::{Direction, Grid, GridError, Position, Size};
use bricks::{Bricks, Cells};
use meeting::Meeting;

/// Keeps its own copy of a grid, so that a query costs what its search costs, whatever the grid's size.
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
    meeting: Meeting,
    /// Those of the last query, kept for their memory.
    goals: Vec<[usize; 3]>,
}

impl Pathfinder {
    /// Takes about two bytes for each cell, and up to five in a grid that is only a few cells across.
    pub fn new(grid: &Grid) -> Self {
        let bricks = Bricks::of(grid);
        Self { size: grid.size(), meeting: Meeting::new(&bricks), bricks, goals: Vec::new() }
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
        let Cells { brick, bits } = self.bricks.locate(self.size.inside(position)?);
        let open = &mut self.bricks.open[brick];
        *open = if is_rock { *open & !bits } else { *open | bits };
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

    /// The same way as a move for each minute, lent from memory that the next query uses again.
    pub(crate) fn shortest_moves(
        &mut self,
        from: Position,
        to: &[Position],
        max_minutes: Option<usize>,
    ) -> Result<Option<&[Direction]>, GridError> {
        let Self { size, bricks, meeting, goals } = self;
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
        let distance = |&goal: &[usize; 3]| manhattan(start, goal);
        let second = (goals.len() > 1).then(|| distance(goals.select_nth_unstable_by_key(1, distance).1));
        // Goals on all sides leave nothing to steer by. So first we aim at the closest alone, for as
        // many minutes as no other could beat.
        let is_found = beeline::walk(bricks, start, goals[0], &mut meeting.moves)
            || second.is_some_and(|second| meeting.find(bricks, start, &goals[..1], second))
            || meeting.find(bricks, start, goals, most);
        Ok(is_found.then_some(&meeting.moves))
    }
}

impl fmt::Debug for Pathfinder {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Pathfinder").field("size", &self.size).finish_non_exhaustive()
    }
}
