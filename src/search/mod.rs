//! Shortest ways through a grid.
//!
//! No one search is fastest everywhere. [`flood`] moves up to 64 cells at a time and wins where there
//! is room; [`walk`] moves one, wastes nothing, and wins in corridors. So we flood for as long as
//! that pays, and otherwise walk. [`plain`] is the textbook search that both must agree with.

mod flood;
mod links;
mod plain;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod walk;

use crate::{Direction, Grid, GridError, Position};
pub(crate) use links::Links;
pub(crate) use plain::minutes_from;

/// A finished search, which knows the minutes at once and can retrace the moves.
pub(crate) enum Found<'a> {
    Flooded(flood::Flood<'a>),
    Walked(walk::Meeting),
}

impl Found<'_> {
    pub fn minutes(&self) -> usize {
        match self {
            Self::Flooded(flood) => flood.minutes(),
            Self::Walked(meeting) => meeting.minutes,
        }
    }

    pub fn moves(&self) -> Vec<Direction> {
        match self {
            Self::Flooded(flood) => flood.moves(),
            Self::Walked(meeting) => meeting.moves(),
        }
    }
}

/// Searches from `start` to the nearest of `exits`. All are open cells, and `start` is no exit.
pub(crate) fn find<'a>(grid: &'a Grid, start: usize, exits: &[usize]) -> Option<Found<'a>> {
    match *exits {
        [] => return None,
        [exit] if flood::suits(grid.size) => {
            let mut flood = flood::Flood::new(grid, start, exit);
            match flood.run(flood::stops_paying) {
                flood::Outcome::Escaped => return Some(Found::Flooded(flood)),
                flood::Outcome::Trapped => return None,
                flood::Outcome::GaveUp => {}
            }
        }
        _ => {}
    }
    walk::meet(grid, start, exits).map(Found::Walked)
}

/// A shortest path to the nearest of `to`, with both ends included. It is `None` where there is no
/// way or `to` is empty, and an error where a position is outside the grid or in rock.
///
/// ```
/// use dungeon_escape::{Grid, Size, shortest_path};
///
/// let grid = Grid::new(Size::new(1, 2, 2)?, vec![0, 1, 0, 0])?;
/// let path = shortest_path(&grid, [0, 0, 0].into(), &[[0, 1, 1].into()])?;
/// assert_eq!(path.unwrap(), [[0, 0, 0].into(), [0, 1, 0].into(), [0, 1, 1].into()]);
/// # Ok::<(), dungeon_escape::GridError>(())
/// ```
pub fn shortest_path(
    grid: &Grid,
    from: Position,
    to: &[Position],
) -> Result<Option<Vec<Position>>, GridError> {
    let start = grid.open_cell(from)?;
    Ok(moves_between(grid, start, &open_cells(grid, to)?).map(|moves| grid.size.path(start, &moves)))
}

pub(crate) fn moves_between(grid: &Grid, start: usize, exits: &[usize]) -> Option<Vec<Direction>> {
    if exits.contains(&start) {
        Some(Vec::new())
    } else {
        find(grid, start, exits).map(|found| found.moves())
    }
}

/// The minutes from the nearest of `from` to every cell, in the grid's own order: -1 for rock and for
/// cells out of reach. It is an error where a position is outside the grid or in rock.
///
/// ```
/// use dungeon_escape::{Grid, Size, distances};
///
/// let grid = Grid::new(Size::new(1, 1, 4)?, vec![0, 0, 1, 0])?;
/// assert_eq!(distances(&grid, &[[0, 0, 0].into()])?, [0, 1, -1, -1]);
/// # Ok::<(), dungeon_escape::GridError>(())
/// ```
pub fn distances(grid: &Grid, from: &[Position]) -> Result<Vec<i32>, GridError> {
    Ok(minutes_from(grid, &open_cells(grid, from)?))
}

fn open_cells(grid: &Grid, positions: &[Position]) -> Result<Vec<usize>, GridError> {
    positions.iter().map(|&position| grid.open_cell(position)).collect()
}
