//! The one byte that the walk keeps for each cell.
//!
//! Until a wave arrives, the low six bits hold the cell's [`Links`](crate::search::links::Links). From then on, the
//! top two bits say which wave visited the cell, and the low bits hold the direction of the move into the cell.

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
    /// The cells at which a wave begins have this value in place of a direction.
    const ORIGIN: u8 = 7;

    pub fn origin(side: Side) -> Self {
        Self(side as u8 | Self::ORIGIN)
    }

    pub fn entered(side: Side, direction: usize) -> Self {
        Self(side as u8 | direction as u8)
    }

    /// The mark of an unvisited cell whose only links are in this direction and in the opposite direction.
    pub fn straight_corridor(direction: usize) -> Self {
        Self(0b11 << (direction & !1))
    }

    pub fn is_unvisited(self) -> bool {
        self.0 & Self::SIDES == 0
    }

    pub fn is_visited_by_other(self, side: Side) -> bool {
        self.0 & (Self::SIDES ^ side as u8) != 0
    }

    /// For an unvisited cell, returns a bit for each direction in which the cell has an open neighbour.
    pub fn links(self) -> u8 {
        self.0 & !Self::SIDES
    }

    /// For a visited cell, returns the move into the cell, or `None` if the wave began there.
    pub fn entry(self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.0 & !Self::SIDES)).copied()
    }
}
