//! Finds shortest paths through a grid. `docs/search.md` explains the ideas with a picture.
//!
//! No single search is the fastest on every grid, so this file chooses one:
//!
//! | Search | Used for | Idea |
//! |---|---|---|
//! | [`tiny`] | The minutes in a grid of at most 64 cells | The whole grid is one `u64`. |
//! | [`flood`] | One exit, in open space | It heads for the exit, 64 cells of a row at a time. |
//! | [`walk`] | All other cases, and when the flood gives up | It searches from both ends, a cell at a time. |
//! | [`pathfinder`] | Many queries on one grid | It prepares the grid only once. |
//! | [`mod@distances`] | The minutes to every cell | It is a plain breadth-first search. |
//!
//! The flood and the walk are faster on long rows, so the grid may first be [`transposed`]. Property tests compare
//! every search with the textbook search in `naive.rs`.

mod distances;
mod flood;
mod links;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod naive;
mod pathfinder;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tiny;
mod transposed;
mod walk;

use crate::grid::geometry::path;
use crate::{Direction, Grid, GridError, Position, Size};
use distances::minutes_from;
use links::Links;
pub use pathfinder::Pathfinder;
use transposed::Transposed;

/// The cells of a grid, borrowed. The size may have its sides in another order than the grid has.
#[derive(Clone, Copy)]
struct GridView<'a> {
    size: Size,
    cells: &'a [u8],
}

impl<'a> GridView<'a> {
    fn of(grid: &'a Grid) -> Self {
        Self { size: grid.size, cells: &grid.cells }
    }
}

/// The result of a search that may give up and leave the work to the [`walk`].
#[derive(PartialEq)]
enum Outcome {
    Escaped,
    Trapped,
    GaveUp,
}

/// A finished search, which knows the minutes. It rebuilds the moves only on request.
enum Found<'a> {
    Flooded(flood::Flood<'a>),
    Walked(walk::Meeting),
}

/// Tries the flood, and then the walk. The start must not be an exit.
fn find<'a>(transposed: &'a Transposed) -> Option<Found<'a>> {
    let (grid, start, exits) = (transposed.view(), transposed.start, &*transposed.exits);
    if let [exit] = *exits
        && flood::is_large_enough(grid.size)
    {
        let mut flood = flood::Flood::new(grid, start, exit);
        match flood.run(flood::should_fall_back) {
            Outcome::Escaped => return Some(Found::Flooded(flood)),
            Outcome::Trapped => return None,
            Outcome::GaveUp => {}
        }
    }
    walk::meet(Links::of(grid), start, exits, |_| false).map(Found::Walked)
}

/// Returns the length of a shortest path from `start` to one of the `exits`, which are other open cells.
pub(crate) fn minutes_between(grid: &Grid, start: usize, exits: &[usize]) -> Option<usize> {
    if grid.cells.len() <= tiny::MAX_CELLS {
        return tiny::minutes(GridView::of(grid), start, exits);
    }
    Some(match find(&Transposed::new(grid, start, exits))? {
        Found::Flooded(flood) => flood.minutes(),
        Found::Walked(meeting) => meeting.minutes,
    })
}

/// Returns the moves of a shortest path from `start` to one of the `exits`. All these cells must be open.
pub(crate) fn moves_between(grid: &Grid, start: usize, exits: &[usize]) -> Option<Vec<Direction>> {
    if exits.contains(&start) {
        return Some(Vec::new());
    }
    let transposed = Transposed::new(grid, start, exits);
    let mut moves = match find(&transposed)? {
        Found::Flooded(flood) => flood.moves(),
        Found::Walked(meeting) => meeting.moves(),
    };
    for direction in &mut moves {
        *direction = transposed.original_direction(*direction);
    }
    Some(moves)
}

/// A shortest path to the nearest of `to`, with both ends included. It is `None` if there is no
/// path or `to` is empty. It is an error if a position is outside the grid or in rock.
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
/// cells out of reach. It is an error if a position is outside the grid or in rock.
///
/// ```
/// use dungeon_escape::{Grid, Size, distances};
///
/// let grid = Grid::new(Size::new(1, 1, 4)?, vec![0, 0, 1, 0])?;
/// assert_eq!(distances(&grid, &[[0, 0, 0].into()])?, [0, 1, -1, -1]);
/// # Ok::<(), dungeon_escape::GridError>(())
/// ```
pub fn distances(grid: &Grid, from: &[Position]) -> Result<Vec<i32>, GridError> {
    distances_within(grid, from, usize::MAX)
}

/// Like [`distances()`], but a cell that is more than `max_minutes` away also gets -1.
pub(crate) fn distances_within(
    grid: &Grid,
    from: &[Position],
    max_minutes: usize,
) -> Result<Vec<i32>, GridError> {
    Ok(minutes_from(&Links::of(GridView::of(grid)), &open_cells(grid, from)?, max_minutes))
}

fn open_cells(grid: &Grid, positions: &[Position]) -> Result<Vec<usize>, GridError> {
    positions.iter().map(|&position| grid.open_cell(position)).collect()
}
