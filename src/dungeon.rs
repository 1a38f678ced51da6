//! A grid with one start and any number of exits.

use crate::grid::{EXIT, START};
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
        let mut dungeon = Self { grid, start: 0, exits: Vec::new() };
        dungeon.find_ends()?;
        Ok(dungeon)
    }

    /// The smallest dungeon, for the reader to overwrite.
    pub(crate) fn blank() -> Self {
        Self { grid: Grid { size: Size::ONE_CELL, cells: vec![START] }, start: 0, exits: Vec::new() }
    }

    /// Must follow any change of the grid. It also proves that every byte is a cell.
    pub(crate) fn find_ends(&mut self) -> Result<(), GridError> {
        let (cells, mut start) = (&self.grid.cells, None);
        self.exits.clear();
        lanes::each_letter(cells, |cell| {
            match cells[cell] {
                EXIT => self.exits.push(cell),
                START if start.is_none() => start = Some(cell),
                START => return Err(GridError::ManyStarts),
                _ => return Err(GridError::BadCell(cell)),
            }
            Ok(())
        })?;
        self.start = start.ok_or(GridError::NoStart)?;
        Ok(())
    }

    /// The dungeon's sides.
    pub fn size(&self) -> Size {
        self.grid.size
    }

    /// The cells, as [`Dungeon::new`] takes them.
    pub fn cells(&self) -> &str {
        std::str::from_utf8(&self.grid.cells).unwrap_or_default()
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
