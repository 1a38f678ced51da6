//! What can be wrong with an argument. A fault in a judge's input is a [`Diagnostic`](crate::Diagnostic).

use crate::MAX_CELLS;
use crate::Position;
use crate::text::numbers::grouped;

/// Why a size, some cells or a position cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A side is 0.
    #[error("levels, rows and columns must each be at least 1")]
    EmptySide,
    /// There are more cells than the limit.
    #[error("levels, rows and columns make more than the limit of {} cells", grouped(MAX_CELLS))]
    TooLarge,
    /// The cells do not fill the size.
    #[error("levels, rows and columns make {expected} cells, but there are {found}")]
    CellCount {
        /// Levels × rows × columns.
        expected: usize,
        /// How many were given.
        found: usize,
    },
    /// The cell at this index is not one of `#.SE`.
    #[error("the cell at index {0} is not one of # . S E")]
    BadCell(usize),
    /// A dungeon has no `S`.
    #[error("there is no S")]
    NoStart,
    /// A dungeon has a second `S`.
    #[error("there is more than one S")]
    ManyStarts,
    /// A position is not in the grid.
    #[error("{0} is outside the grid")]
    Outside(Position),
    /// A position is in rock.
    #[error("{0} is rock")]
    InRock(Position),
    /// A dungeon of the kind asked for needs at least this many cells.
    #[error("this kind of dungeon needs at least {0} cells")]
    TooSmall(usize),
}

/// A text is none of the spellings that `Display` gives the type.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct SpellingError(pub(crate) &'static str);
