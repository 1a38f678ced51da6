//! The sides of a grid, and where they put each cell.
//!
//! Cells are stored flat: level after level, row after row. Inside the crate a cell is known by its
//! index in that order, so a move is one addition. A [`Position`] is the same cell as users see it.

use std::fmt;

use crate::{Direction, GridError, MAX_CELLS, Position};

/// The three sides of a grid: each at least 1, and at most [`MAX_CELLS`] cells in all.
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

    /// The coordinates of a position, unless it is outside.
    pub(crate) fn inside(self, position: Position) -> Result<[usize; 3], GridError> {
        let Position { level, row, column } = position;
        let is_inside = level < self.levels() && row < self.rows() && column < self.columns();
        if is_inside { Ok([level, row, column]) } else { Err(GridError::Outside(position)) }
    }

    /// `None` for a position outside.
    pub(crate) fn index_of(self, position: Position) -> Option<usize> {
        Some(self.index(self.inside(position).ok()?))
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
}

impl fmt::Display for Size {
    /// Writes the header of a dungeon, such as `3 4 5`.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {} {}", self.levels(), self.rows(), self.columns())
    }
}
