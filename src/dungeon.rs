//! A grid with one start and any number of exits.

use crate::grid::START;
use crate::{Grid, GridError, Position, Size, lanes};

/// A grid that holds exactly one `S`. With no `E` it is trapped; with several, the nearest counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    pub(crate) grid: Grid,
    pub(crate) start: usize,
    pub(crate) exits: Vec<usize>,
}

impl Dungeon {
    /// Takes one of `#.SE` for each cell, at `(level * rows + row) * columns + column`.
    ///
    /// ```
    /// # use dungeon_escape::{Dungeon, Size};
    /// let dungeon = Dungeon::new(Size::new(1, 2, 2)?, "S.#E")?;
    /// assert_eq!(dungeon.answer().minutes(), Some(2));
    /// # Ok::<(), dungeon_escape::GridError>(())
    /// ```
    pub fn new(size: Size, cells: &str) -> Result<Self, GridError> {
        Self::from_grid(Grid::from_characters(size, cells.into())?)
    }

    pub(crate) fn from_grid(grid: Grid) -> Result<Self, GridError> {
        let (mut start, mut exits) = (None, Vec::new());
        for cell in lanes::positions(&grid.cells, lanes::letters) {
            if grid.cells[cell] != START {
                exits.push(cell);
            } else if start.replace(cell).is_some() {
                return Err(GridError::ManyStarts);
            }
        }
        Ok(Self { grid, start: start.ok_or(GridError::NoStart)?, exits })
    }

    /// The dungeon's sides.
    pub fn size(&self) -> Size {
        self.grid.size
    }

    /// The cells, as [`Dungeon::new`] takes them.
    pub fn cells(&self) -> &str {
        std::str::from_utf8(&self.grid.cells).expect("cells are ASCII")
    }

    /// Where `S` is.
    pub fn start(&self) -> Position {
        self.size().coordinates(self.start).into()
    }

    /// The dungeon as a grid, in which `S` and `E` are open cells like any other.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }
}
