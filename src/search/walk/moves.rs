//! A move in the queue of the breadth-first search, packed into 32 bits, and look-up tables that say
//! which moves follow it.
//!
//! ```text
//!   bits 31 to 8       7     6 5 4 3      2 1 0
//!  ┌────────────────┬──────┬───────────┬───────────┐
//!  │ cell it leaves │ free │  S N D U  │ direction │
//!  └────────────────┴──────┴───────────┴───────────┘
//!                          └─── the move's kind ───┘
//! ```
//!
//! `S N D U` says whether that cell has an open neighbour to the south, north, down and up. With it the
//! tables prune neighbours, as jump point search does: of two ways that differ only in the order of two
//! moves, we try one. Here the move from `a` east to `b` has the kind `1100 101`:
//!
//! ```text
//!   c d .     From b we need not turn north. The cell north of a is open, so the way a, c, d
//!   a b e     reaches d as soon as a, b, d would. The same holds for the south, and going back
//!   . . .     never helps. So the only move that follows is east again, to e.
//! ```

use wide::u32x4;

use super::marks::Mark;
use crate::Direction;

#[derive(Clone, Copy, Default)]
pub struct Move(u32);

const KINDS: usize = 1 << 7;

impl Move {
    /// The move from `cell`, which has this mark.
    #[inline(always)]
    pub fn new(cell: usize, mark: Mark, direction: usize) -> Self {
        Self((cell as u32) << 8 | u32::from(mark.links() & 0b1111) << 3 | direction as u32)
    }

    /// Writes a move from `cell` for each direction in the bit mask `ways`, and gives their number. All
    /// are written at once, which may overwrite the slots after them.
    #[inline(always)]
    pub fn write_all(cell: usize, mark: Mark, ways: u8, slots: &mut [Self; 8]) -> usize {
        let shared = u32x4::splat(Self::new(cell, mark, 0).0);
        let (directions, slots) = (DIRECTIONS[usize::from(ways)].as_chunks().0, slots.as_chunks_mut().0);
        slots[0] = (shared | u32x4::from(directions[0])).to_array().map(Self);
        if ways.count_ones() > 4 {
            slots[1] = (shared | u32x4::from(directions[1])).to_array().map(Self);
        }
        ways.count_ones() as usize
    }

    pub fn cell(self) -> usize {
        self.0 as usize >> 8
    }

    pub fn direction(self) -> usize {
        self.kind() % 8
    }

    pub fn kind(self) -> usize {
        self.0 as usize % KINDS
    }

    /// The same move, from the cell that is `step` further on.
    pub fn repeated(self, step: isize) -> Self {
        Self(self.0.wrapping_add_signed((step as i32) << 8))
    }

    /// A bit mask of the directions that are worth trying from where this move ends.
    pub fn onward(self) -> u8 {
        ONWARD[self.kind()]
    }

    /// The mark that it finds if it ends in the middle of a hall, where only the same move follows it.
    pub fn hall(self) -> Mark {
        HALL[self.kind()]
    }
}

/// For each bit mask of directions, their numbers: `0b100101` gives 0, 2 and 5.
static DIRECTIONS: [[u32; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    let mut entry = 0;
    while entry < 64 * 6 {
        let (ways, direction) = (entry / 6, entry % 6);
        table[ways][(ways & ((1 << direction) - 1)).count_ones() as usize] = direction as u32;
        entry += 1;
    }
    table
};

/// Leaves out the way back, and any turn onto an earlier axis that was already open before the move.
/// The order of the axes is level, row, column.
static ONWARD: [u8; KINDS] = {
    let mut table = [0; KINDS];
    let mut kind = 0;
    while kind < KINDS {
        let (links_before, direction) = (kind / 8, kind % 8);
        let earlier_axes = (1 << (direction & !1)) - 1;
        table[kind] = !(links_before & earlier_axes | 1 << (direction ^ 1)) as u8;
        kind += 1;
    }
    table
};

/// A hall is crossed west or east, with room to the north and south. Other kinds get a mark that no
/// cell has.
static HALL: [Mark; KINDS] = {
    let mut table = [Mark(u8::MAX); KINDS];
    let mut kind = 0;
    while kind < KINDS {
        let (links_before, direction) = (kind / 8, kind % 8);
        if links_before >= 0b1100 && direction >= Direction::West as usize {
            table[kind] = Mark(links_before as u8 | 0b11_0000);
        }
        kind += 1;
    }
    table
};
