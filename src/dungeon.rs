//! A grid with one start and any number of exits.

use crate::grid::{EXIT, START};
use crate::{Grid, GridError, Position, Size, lanes};

/// A grid that holds exactly one `S`. With no `E` it is trapped; with several, the nearest counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    pub(crate) grid: Grid,
    pub(crate) start: usize,
    exits: Exits,
}

/// The usual single exit takes no allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Exits {
    One([usize; 1]),
    Other(Vec<usize>),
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
        let (mut start, mut exits) = (None, Exits::Other(Vec::new()));
        lanes::each_letter(&grid.cells, |cell| {
            match grid.cells[cell] {
                EXIT => match &mut exits {
                    Exits::One([first]) => exits = Exits::Other(vec![*first, cell]),
                    Exits::Other(all) if all.is_empty() => exits = Exits::One([cell]),
                    Exits::Other(all) => all.push(cell),
                },
                START if start.is_none() => start = Some(cell),
                START => return Err(GridError::ManyStarts),
                _ => return Err(GridError::BadCell(cell)),
            }
            Ok(())
        })?;
        Ok(Self { grid, start: start.ok_or(GridError::NoStart)?, exits })
    }

    pub(crate) fn exits(&self) -> &[usize] {
        match &self.exits {
            Exits::One(exit) => exit,
            Exits::Other(all) => all,
        }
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
