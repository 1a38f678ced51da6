//! The one byte that the walk keeps for each cell.
//!
//! It holds the cell's [`Links`](crate::search::links::Links), in its low six bits, until a wave arrives.
//! From then on it says whose the cell is, in its top two bits, and by which direction it was entered.

use crate::Direction;

/// The end that a wave spreads from.
#[derive(Clone, Copy)]
pub enum Side {
    Start = 0x40,
    Exits = 0x80,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Mark(pub u8);

impl Mark {
    const SIDES: u8 = Side::Start as u8 | Side::Exits as u8;
    /// In place of a direction, for the cells that a wave begins at.
    const ORIGIN: u8 = 7;

    pub fn origin(side: Side) -> Self {
        Self(side as u8 | Self::ORIGIN)
    }

    pub fn entered(side: Side, direction: usize) -> Self {
        Self(side as u8 | direction as u8)
    }

    /// An unvisited cell with a link in this direction, one in the opposite, and no other.
    pub fn straight_corridor(direction: usize) -> Self {
        Self(0b11 << (direction & !1))
    }

    pub fn is_unvisited(self) -> bool {
        self.0 & Self::SIDES == 0
    }

    /// Whether the other wave, not that of `side`, has visited the cell.
    pub fn is_against(self, side: Side) -> bool {
        self.0 & (Self::SIDES ^ side as u8) != 0
    }

    /// Of an unvisited cell, a bit for each direction in which it has an open neighbour.
    pub fn links(self) -> u8 {
        self.0 & !Self::SIDES
    }

    /// Of a cell that was reached, the last move on the way there. An origin has none.
    pub fn entry(self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0 & !Self::SIDES)).copied()
    }
}
