//! The look-up tables with which [`walk`](super::walk) queues moves.
//!
//! A queued move is a `u32`: the index of the cell that it leaves in the top 24 bits, and in the low
//! byte that cell's first four links (up, down, north, south) and then the direction in 3 bits.

use crate::Direction;

/// For each set of links, the directions in it.
pub static DIRECTIONS: [[u32; 8]; 64] = {
    let mut table = [[0; 8]; 64];
    let mut entry = 0;
    while entry < 64 * 6 {
        let (links, direction) = (entry / 6, entry % 6);
        table[links][(links & ((1 << direction) - 1)).count_ones() as usize] = direction as u32;
        entry += 1;
    }
    table
};

/// For the low byte of a move, the directions that are worth trying from where it ends.
///
/// Going back never is. Nor is a turn onto an earlier axis, if that turn was open before the move:
/// turning first and then moving reaches the same cell as soon. In a hall that leaves one move a cell.
pub static ONWARD: [u8; 128] = {
    let mut table = [0; 128];
    let mut entry = 0;
    while entry < 128 {
        let (links_before, direction) = (entry >> 3, entry & 7);
        let earlier_axes = (1 << (direction & 6)) - 1;
        table[entry] = !(links_before & earlier_axes | 1 << (direction ^ 1)) as u8;
        entry += 1;
    }
    table
};

/// For the low byte of a move, the links of a cell in the middle of a hall, from which the only way
/// onward is the same move again. Corridors are left out: there the test would be a bad guess.
pub static HALL: [u8; 128] = {
    let mut table = [u8::MAX; 128];
    let mut entry = 0;
    while entry < 128 {
        let (links_before, direction) = (entry >> 3, entry & 7);
        if links_before >= 0b1100 && direction >= Direction::West as usize {
            table[entry] = links_before as u8 | 0b11_0000;
        }
        entry += 1;
    }
    table
};
