//! Shortest ways through a grid.
//!
//! No one search is fastest everywhere. [`flood`] moves up to 64 cells at a time and wins where there
//! is room; [`walk`] moves one, wastes nothing, and wins in corridors. So we flood for as long as that
//! pays, and otherwise walk; both on a grid that is [`turned`] to have long rows. [`tiny`] answers the
//! smallest dungeons before either could be set up.
//!
//! Those prepare the whole grid for one search. The [`pathfinder`] prepares it once for many, and
//! [`mod@distances`] goes to every cell. `naive` is the textbook search that they must all agree with.

mod distances;
mod flood;
mod links;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod naive;
mod pathfinder;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tiny;
mod turned;
mod walk;

use crate::grid::geometry::path;
use crate::{Direction, Grid, GridError, Position, Size};
use distances::minutes_from;
use links::Links;
pub use pathfinder::Pathfinder;
use turned::Turned;

/// Cells, and the size by which a search sees them.
#[derive(Clone, Copy)]
struct Space<'a> {
    size: Size,
    cells: &'a [u8],
}

impl<'a> Space<'a> {
    fn of(grid: &'a Grid) -> Self {
        Self { size: grid.size, cells: &grid.cells }
    }
}

/// How a search ends that may give up, and leave the work to the [`walk`].
#[derive(PartialEq)]
enum Outcome {
    Escaped,
    Trapped,
    GaveUp,
}

/// A finished search, which knows the minutes at once and can retrace the moves.
enum Found<'a> {
    Flooded(flood::Flood<'a>),
    Walked(walk::Meeting),
}

/// The start is none of the exits.
fn find<'a>(turned: &'a Turned) -> Option<Found<'a>> {
    let (space, start, exits) = (turned.space(), turned.start, &*turned.exits);
    if let [exit] = *exits
        && flood::suits(space.size)
    {
        let mut flood = flood::Flood::new(space, start, exit);
        match flood.run(flood::stops_paying) {
            Outcome::Escaped => return Some(Found::Flooded(flood)),
            Outcome::Trapped => return None,
            Outcome::GaveUp => {}
        }
    }
    walk::meet(Links::of(space), start, exits, |_| false).map(Found::Walked)
}

/// The length of a shortest way from `start` to one of the `exits`, which are other open cells.
pub(crate) fn minutes_between(grid: &Grid, start: usize, exits: &[usize]) -> Option<usize> {
    if grid.cells.len() <= tiny::MOST_CELLS {
        return tiny::minutes(Space::of(grid), start, exits);
    }
    Some(match find(&Turned::new(grid, start, exits))? {
        Found::Flooded(flood) => flood.minutes(),
        Found::Walked(meeting) => meeting.minutes,
    })
}

/// A shortest way from `start` to one of the `exits`. All are open cells.
pub(crate) fn moves_between(grid: &Grid, start: usize, exits: &[usize]) -> Option<Vec<Direction>> {
    if exits.contains(&start) {
        return Some(Vec::new());
    }
    let turned = Turned::new(grid, start, exits);
    let mut moves = match find(&turned)? {
        Found::Flooded(flood) => flood.moves(),
        Found::Walked(meeting) => meeting.moves(),
    };
    for direction in &mut moves {
        *direction = turned.turn_back(*direction);
    }
    Some(moves)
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
    Ok(shortest_moves(grid, from, to)?.map(|moves| path(from, &moves)))
}

pub(crate) fn shortest_moves(
    grid: &Grid,
    from: Position,
    to: &[Position],
) -> Result<Option<Vec<Direction>>, GridError> {
    Ok(moves_between(grid, grid.open_cell(from)?, &open_cells(grid, to)?))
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
    Ok(minutes_from(&Links::of(Space::of(grid)), &open_cells(grid, from)?, usize::MAX))
}

fn open_cells(grid: &Grid, positions: &[Position]) -> Result<Vec<usize>, GridError> {
    positions.iter().map(|&position| grid.open_cell(position)).collect()
}
