//! The types that all parts share: a size, a position, a grid of rock and open cells, and a dungeon.

pub mod cells;
mod dungeon;
mod error;
mod format;
pub mod geometry;
pub mod lanes;
mod limits;
mod size;

use cells::{EXIT, OPEN, ROCK, START};
pub use dungeon::Dungeon;
pub use error::{GridError, SpellingError};
pub use format::format;
pub use geometry::{Direction, Position};
pub use limits::{JUDGES_SIDE, MAX_BYTES, MAX_CELLS, STATEMENT_SIDE};
pub use size::Size;

/// A 3D grid to search. Searching never changes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub(crate) size: Size,
    /// Each cell is one of the characters `#.SE`.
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

    /// Like [`Grid::new`], from one of `#.SE` for each cell. `S` and `E` are open cells like any other.
    pub fn from_characters(size: Size, cells: impl Into<Vec<u8>>) -> Result<Self, GridError> {
        let cells = cells.into();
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

    /// Whether a cell is rock, or `None` for a position outside the grid.
    pub fn is_rock(&self, position: Position) -> Option<bool> {
        Some(self.cells[self.size.index_of(position)?] == ROCK)
    }

    /// The index of a position that is inside the grid and not in rock.
    pub(crate) fn open_cell(&self, position: Position) -> Result<usize, GridError> {
        let cell = self.size.index_of(position).ok_or(GridError::Outside(position))?;
        if self.cells[cell] == ROCK { Err(GridError::InRock(position)) } else { Ok(cell) }
    }
}

fn check_count(size: Size, found: usize) -> Result<(), GridError> {
    let expected = size.cells();
    if found == expected { Ok(()) } else { Err(GridError::CellCount { expected, found }) }
}
