//! Positions and directions.

use std::fmt;
use std::str::FromStr;

use crate::SpellingError;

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

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "level {}, row {}, column {}", self.level, self.row, self.column)
    }
}

/// One of the six moves. As text it is its [letter](Direction::letter).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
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
    /// All six directions, in the order up, down, north, south, west, east.
    pub const ALL: [Self; 6] = [Self::Up, Self::Down, Self::North, Self::South, Self::West, Self::East];

    /// The direction's initial: one of `UDNSWE`.
    pub fn letter(self) -> char {
        char::from(b"UDNSWE"[self as usize])
    }

    /// The move that undoes this move.
    pub fn opposite(self) -> Self {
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

impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.letter().fmt(formatter)
    }
}

impl FromStr for Direction {
    type Err = SpellingError;

    fn from_str(text: &str) -> Result<Self, SpellingError> {
        let found = Self::ALL.into_iter().find(|direction| text.chars().eq([direction.letter()]));
        found.ok_or(SpellingError("one of U, D, N, S, W and E"))
    }
}

/// The number of moves between two cells if there were no rock.
pub(crate) fn manhattan(from: [usize; 3], to: [usize; 3]) -> usize {
    (0..3).map(|axis| from[axis].abs_diff(to[axis])).sum()
}

/// Every position on a walk that stays inside the grid, `from` included.
pub(crate) fn path(from: Position, moves: &[Direction]) -> Vec<Position> {
    let mut here = [from.level, from.row, from.column];
    let rest = moves.iter().map(|&direction| {
        here = [0, 1, 2].map(|axis| {
            here[axis].wrapping_add_signed(if axis == direction.axis() { direction.sign() } else { 0 })
        });
        Position::from(here)
    });
    std::iter::once(from).chain(rest).collect()
}
