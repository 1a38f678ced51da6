//! A queued move, and the tables that tell which moves follow it.

use wide::u32x4;

use super::marks::Mark;
use crate::Direction;

/// From the top: the cell that is left, in 24 bits; a spare bit; that cell's links up, down, north and
/// south; and the direction's number, in 3 bits. The last two parts are the move's manner.
#[derive(Clone, Copy, Default)]
pub struct Move(u32);

const MANNERS: usize = 1 << 7;

impl Move {
    /// Writes a move from `cell` for each of the directions in `ways`, and gives their number. All are
    /// written at once, so the slots after them are spoiled.
    #[inline(always)]
    pub fn write_all(cell: usize, mark: Mark, ways: u8, slots: &mut [Self; 8]) -> usize {
        let shared = u32x4::splat((cell as u32) << 8 | u32::from(mark.links() & 0b1111) << 3);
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
        self.manner() % 8
    }

    pub fn manner(self) -> usize {
        self.0 as usize % MANNERS
    }

    /// The same move, from the cell that is `step` further on.
    pub fn repeated(self, step: isize) -> Self {
        Self(self.0.wrapping_add_signed((step as i32) << 8))
    }

    /// The same direction, from a cell with no links to its sides.
    pub fn out_of_corridor(self, cell: usize) -> Self {
        Self((cell << 8 | self.direction()) as u32)
    }

    /// The directions that are worth trying from where this move ends.
    pub fn onward(self) -> u8 {
        ONWARD[self.manner()]
    }

    /// Whether it ends in the middle of a hall, from which the only way onward is the same move again.
    pub fn stays_in_hall(self, mark: Mark) -> bool {
        mark == HALL[self.manner()]
    }
}

/// For each set of directions, their numbers.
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

/// Going back is never worth trying. Nor is a turn onto an earlier axis, if that turn was open before
/// the move: turning first and then moving reaches the same cell as soon. In a hall that leaves one move.
static ONWARD: [u8; MANNERS] = {
    let mut table = [0; MANNERS];
    let mut manner = 0;
    while manner < MANNERS {
        let (links_before, direction) = (manner / 8, manner % 8);
        let earlier_axes = (1 << (direction & !1)) - 1;
        table[manner] = !(links_before & earlier_axes | 1 << (direction ^ 1)) as u8;
        manner += 1;
    }
    table
};

/// A hall is crossed west or east, with room to the north and south. No cell has the other entries' mark.
static HALL: [Mark; MANNERS] = {
    let mut table = [Mark(u8::MAX); MANNERS];
    let mut manner = 0;
    while manner < MANNERS {
        let (links_before, direction) = (manner / 8, manner % 8);
        if links_before >= 0b1100 && direction >= Direction::West as usize {
            table[manner] = Mark(links_before as u8 | 0b11_0000);
        }
        manner += 1;
    }
    table
};
