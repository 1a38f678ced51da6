//! A grid with one start and any number of exits.

use super::cells::{EXIT, START};
use super::lanes;
use crate::{Grid, GridError, Position, Size};

/// A grid that holds exactly one `S`. With no `E` it is trapped; with several, the nearest counts.
///
/// As text it is its header and rows, as in a judge's input:
///
/// ```
/// let dungeon: dungeon_escape::Dungeon = "1 2 2  S. #E".parse()?;
/// assert_eq!(dungeon.to_string(), "1 2 2\nS.\n#E\n\n");
/// assert_eq!(dungeon.exits().map(|exit| dungeon.cell(exit)).collect::<Vec<_>>(), [Some('E')]);
/// # Ok::<(), dungeon_escape::Diagnostic>(())
/// ```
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
        Self::try_from(Grid::from_characters(size, cells)?)
    }

    /// Returns the smallest dungeon. The parser overwrites it with each dungeon that it reads.
    pub(crate) fn blank() -> Self {
        Self { grid: Grid { size: Size::ONE_CELL, cells: vec![START] }, start: 0, exits: Vec::new() }
    }

    /// Finds `S` and every `E`, and checks that every byte is a cell. Call this after any change of the grid.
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

    /// Where each `E` is, in the order of the cells.
    pub fn exits(&self) -> impl ExactSizeIterator<Item = Position> {
        self.exits.iter().map(|&exit| self.size().coordinates(exit).into())
    }

    /// One of `#.SE`, or `None` for a position outside the dungeon.
    pub fn cell(&self, position: Position) -> Option<char> {
        Some(self.grid.cells[self.size().index_of(position)?].into())
    }

    /// The dungeon as a grid, in which `S` and `E` are open cells like any other.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }
}

impl TryFrom<Grid> for Dungeon {
    type Error = GridError;

    /// Fails unless the grid was made from characters, with exactly one `S` among them.
    fn try_from(grid: Grid) -> Result<Self, GridError> {
        let mut dungeon = Self { grid, start: 0, exits: Vec::new() };
        dungeon.find_ends()?;
        Ok(dungeon)
    }
}
