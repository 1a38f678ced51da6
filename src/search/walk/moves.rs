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
//! `S N D U` says whether that cell has an open neighbour to the south, north, down and up. The tables use
//! these bits to prune moves, as jump point search does: if two paths differ only in the order of two
//! moves, we try only one path. Here the move from `a` east to `b` has the kind `1100 101`:
//!
//! ```text
//!   c d .     From b we need not turn north. The cell north of a is open, so the path a, c, d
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

    /// Writes a move from `cell` for each direction in the bit mask `directions`, and returns the number of
    /// moves. It writes four slots at once, so it may also overwrite the slots after the last move.
    #[inline(always)]
    pub fn write_all(cell: usize, mark: Mark, directions: u8, slots: &mut [Self; 8]) -> usize {
        let shared = u32x4::splat(Self::new(cell, mark, 0).0);
        let (numbers, slots) = (DIRECTIONS[usize::from(directions)].as_chunks().0, slots.as_chunks_mut().0);
        slots[0] = (shared | u32x4::from(numbers[0])).to_array().map(Self);
        if directions.count_ones() > 4 {
            slots[1] = (shared | u32x4::from(numbers[1])).to_array().map(Self);
        }
        directions.count_ones() as usize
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

    /// Returns the same move, from the cell that is `step` further on.
    pub fn repeated(self, step: isize) -> Self {
        Self(self.0.wrapping_add_signed((step as i32) << 8))
    }

    /// Returns a bit mask of the directions that are worth trying from the cell where this move ends.
    pub fn onward(self) -> u8 {
        ONWARD[self.kind()]
    }

    /// Returns the mark of a cell in the middle of a hall. If the move ends at such a cell, only the same move follows.
    pub fn hall(self) -> Mark {
        HALL[self.kind()]
    }
}

/// Lists the set bits of each bit mask of directions: `0b100101` gives 0, 2 and 5.
static DIRECTIONS: [[u32; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    let mut entry = 0;
    while entry < 64 * 6 {
        let (directions, direction) = (entry / 6, entry % 6);
        table[directions][(directions & ((1 << direction) - 1)).count_ones() as usize] = direction as u32;
        entry += 1;
    }
    table
};

/// The directions that may follow each kind of move. The table leaves out the move back. It also leaves out a turn
/// onto an earlier axis if that turn was already possible before the move. The axes are in the order level, row, column.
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

/// A *hall* is open space that a move crosses west or east, with open cells to the north and south. For every other
/// kind of move, the table holds a mark that no cell has.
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
