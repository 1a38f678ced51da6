//! Sizes, positions and directions.
//!
//! Cells are stored flat: level after level, row after row. Inside the crate a cell is known by its
//! index in that order, so a move is one addition. A [`Position`] is the same cell as users see it.

use crate::GridError;

/// The most cells that one grid may hold: 256³. An index therefore fits in 24 bits.
pub(crate) const MAX_CELLS: usize = 1 << 24;

/// A cell's place, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// From the top down.
    pub level: usize,
    /// From north to south.
    pub row: usize,
    /// From west to east.
    pub column: usize,
}

impl From<[usize; 3]> for Position {
    /// Takes `[level, row, column]`.
    fn from([level, row, column]: [usize; 3]) -> Self {
        Self { level, row, column }
    }
}

/// One of the six moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Level − 1.
    Up,
    /// Level + 1.
    Down,
    /// Row − 1.
    North,
    /// Row + 1.
    South,
    /// Column − 1.
    West,
    /// Column + 1.
    East,
}

impl Direction {
    /// A direction's number is twice its axis, plus one if it leads forward.
    pub(crate) const ALL: [Self; 6] =
        [Self::Up, Self::Down, Self::North, Self::South, Self::West, Self::East];

    /// The direction's initial: one of `UDNSWE`.
    pub fn letter(self) -> char {
        char::from(b"UDNSWE"[self as usize])
    }

    pub(crate) fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// 0 for levels, 1 for rows, 2 for columns.
    pub(crate) fn axis(self) -> usize {
        self as usize / 2
    }

    /// What the move adds to the coordinate of its axis.
    pub(crate) fn sign(self) -> isize {
        self as isize % 2 * 2 - 1
    }
}

/// The three sides of a grid: each at least 1, and at most 16,777,216 cells in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size([usize; 3]);

impl Size {
    pub(crate) const ONE_CELL: Self = Self([1; 3]);

    /// Fails if a side is 0 or there would be too many cells.
    ///
    /// ```
    /// # use dungeon_escape::Size;
    /// assert_eq!(Size::new(3, 4, 5).unwrap().cells(), 60);
    /// assert!(Size::new(257, 256, 256).is_err());
    /// ```
    pub fn new(levels: usize, rows: usize, columns: usize) -> Result<Self, GridError> {
        match levels.saturating_mul(rows).saturating_mul(columns) {
            0 => Err(GridError::EmptySide),
            1..=MAX_CELLS => Ok(Self([levels, rows, columns])),
            _ => Err(GridError::TooLarge),
        }
    }

    /// The number of levels.
    pub fn levels(self) -> usize {
        self.0[0]
    }

    /// The number of rows in a level.
    pub fn rows(self) -> usize {
        self.0[1]
    }

    /// The number of cells in a row.
    pub fn columns(self) -> usize {
        self.0[2]
    }

    /// The number of cells in all.
    pub fn cells(self) -> usize {
        self.levels() * self.rows() * self.columns()
    }

    pub(crate) fn sides(self) -> [usize; 3] {
        self.0
    }

    pub(crate) fn rearranged(self, axes: [usize; 3]) -> Self {
        Self(axes.map(|axis| self.0[axis]))
    }

    /// How far apart neighbours are stored, along each axis.
    pub(crate) fn strides(self) -> [usize; 3] {
        [self.rows() * self.columns(), self.columns(), 1]
    }

    pub(crate) fn index(self, [level, row, column]: [usize; 3]) -> usize {
        (level * self.rows() + row) * self.columns() + column
    }

    pub(crate) fn coordinates(self, cell: usize) -> [usize; 3] {
        let row = cell / self.columns();
        [row / self.rows(), row % self.rows(), cell % self.columns()]
    }

    /// The coordinates one move away, or `None` past the edge.
    pub(crate) fn neighbour(self, mut coordinates: [usize; 3], direction: Direction) -> Option<[usize; 3]> {
        let axis = direction.axis();
        coordinates[axis] = coordinates[axis].wrapping_add_signed(direction.sign());
        (coordinates[axis] < self.0[axis]).then_some(coordinates)
    }

    /// Every position on a walk that stays inside the grid, `from` included.
    pub(crate) fn path(self, from: usize, moves: &[Direction]) -> Vec<Position> {
        let mut moves = moves.iter();
        std::iter::successors(Some(self.coordinates(from)), |&here| self.neighbour(here, *moves.next()?))
            .map(Position::from)
            .collect()
    }
}

/// The number of moves between two cells if there were no rock.
pub(crate) fn manhattan(from: [usize; 3], to: [usize; 3]) -> usize {
    (0..3).map(|axis| from[axis].abs_diff(to[axis])).sum()
}
