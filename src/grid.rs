//! A block of rock and open cells, with no start or exit of its own.
//!
//! Cells are kept as the characters that the judge writes, so reading and writing them is a copy.

use crate::{Position, Size, lanes};

pub(crate) const ROCK: u8 = b'#';
pub(crate) const OPEN: u8 = b'.';
pub(crate) const START: u8 = b'S';
pub(crate) const EXIT: u8 = b'E';

/// Why a size, some cells or a position cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A side is 0.
    #[error("levels, rows and columns must each be at least 1")]
    EmptySide,
    /// There are more cells than the limit.
    #[error("levels, rows and columns make more than the limit of 16,777,216 cells")]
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
    #[error("level {}, row {}, column {} is outside the grid", .0.level, .0.row, .0.column)]
    Outside(Position),
    /// A position is in rock.
    #[error("level {}, row {}, column {} is rock", .0.level, .0.row, .0.column)]
    InRock(Position),
    /// A dungeon of the kind asked for needs at least this many cells.
    #[error("this kind of dungeon needs at least {0} cells")]
    TooSmall(usize),
}

/// A 3D grid to search. Searching never changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) size: Size,
    /// One of `#.SE` each.
    pub(crate) cells: Vec<u8>,
}

impl Grid {
    /// Takes a byte for each cell, at `(level * rows + row) * columns + column`: 0 is open, and
    /// anything else is rock. Fails if their number does not fit the size.
    pub fn new(size: Size, mut cells: Vec<u8>) -> Result<Self, GridError> {
        check_count(size, cells.len())?;
        for cell in &mut cells {
            *cell = if *cell == 0 { OPEN } else { ROCK };
        }
        Ok(Self { size, cells })
    }

    /// Takes one of `#.SE` for each cell.
    pub(crate) fn from_characters(size: Size, cells: Vec<u8>) -> Result<Self, GridError> {
        lanes::each_letter(&cells, |cell| match cells[cell] {
            START | EXIT => Ok(()),
            _ => Err(GridError::BadCell(cell)),
        })?;
        check_count(size, cells.len())?;
        Ok(Self { size, cells })
    }

    /// The grid's sides.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The index of a position that is inside the grid and not in rock.
    pub(crate) fn open_cell(&self, position: Position) -> Result<usize, GridError> {
        let coordinates = [position.level, position.row, position.column];
        if coordinates.iter().zip(self.size.sides()).any(|(&at, side)| at >= side) {
            return Err(GridError::Outside(position));
        }
        let cell = self.size.index(coordinates);
        if self.cells[cell] == ROCK { Err(GridError::InRock(position)) } else { Ok(cell) }
    }
}

pub(crate) fn check_count(size: Size, found: usize) -> Result<(), GridError> {
    let expected = size.cells();
    if found == expected { Ok(()) } else { Err(GridError::CellCount { expected, found }) }
}
