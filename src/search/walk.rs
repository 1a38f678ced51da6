//! Breadth-first search from both ends, a move at a time.
//!
//! One wave spreads from the start and one from the exits, and the way is found when they touch. The
//! narrower wave goes next, so a small sealed pocket at either end settles a trapped dungeon at once.
//!
//! A cell's one byte holds its [`Links`] until a wave arrives, and then whose it is and how it was
//! entered. The queue holds moves, not cells: all of a cell's moves are queued by one table look-up
//! and one wide store, so there is no branch per direction for the processor to guess wrong.

use std::hint::select_unpredictable;

use wide::u32x4;

use super::onward::{DIRECTIONS, HALL, ONWARD};
use super::{Links, Space};
use crate::Direction;

const FROM_START: u8 = 0x40;
const FROM_EXIT: u8 = 0x80;
/// In place of the direction by which a cell was entered.
const ORIGIN: u8 = 7;
/// The least number of moves that a wave makes before the other may have its turn.
const TURN: usize = 128;
/// A wave from more exits than this never takes a turn, so its moves need no memory.
const MOST_ORIGINS: usize = 4096;

/// The waves touched in a move in `direction` from `cell`.
pub struct Meeting {
    pub minutes: usize,
    links: Links,
    cell: usize,
    direction: usize,
}

struct Wave {
    mark: u8,
    queue: Vec<u32>,
    /// The moves of the next minute, which lie at the front of the queue.
    length: usize,
}

pub fn meet(space: Space, start: usize, exits: &[usize]) -> Option<Meeting> {
    let mut links = Links::of(space);
    let mut waves = [Wave::new(&mut links, &[start], FROM_START), Wave::new(&mut links, exits, FROM_EXIT)];
    let mut minutes = 1;
    loop {
        let narrower = usize::from(waves[1].length < waves[0].length);
        let wave = &mut waves[narrower];
        if wave.length == 0 {
            return None;
        } else if let Some((cell, direction)) = wave.take_turn(&mut links, &mut minutes) {
            return Some(Meeting { minutes, links, cell, direction });
        }
    }
}

impl Wave {
    fn new(links: &mut Links, origins: &[usize], mark: u8) -> Self {
        let mut queue = Vec::new();
        for &cell in origins {
            let byte = std::mem::replace(&mut links.bits[cell], mark | ORIGIN);
            if byte < FROM_START && origins.len() <= MOST_ORIGINS {
                let directions = &DIRECTIONS[usize::from(byte)][..byte.count_ones() as usize];
                queue.extend(directions.iter().map(|direction| (cell as u32) << 8 | direction));
            }
        }
        Self { mark, length: if origins.len() <= MOST_ORIGINS { queue.len() } else { usize::MAX }, queue }
    }

    /// Spreads for some whole minutes, or gives the move by which the other wave was touched.
    #[inline(never)]
    fn take_turn(&mut self, links: &mut Links, total: &mut usize) -> Option<(usize, usize)> {
        // A turn runs to the end of a minute, whose moves can each queue five more.
        let room = 5 * (self.length + 6 * TURN) + self.length + 8;
        if self.queue.len() < room.min(6 * links.bits.len()) {
            self.queue.resize(room.min(6 * links.bits.len()), 0);
        }
        let (bits, steps, queue, mark) = (&mut links.bits[..], &links.steps, &mut self.queue[..], self.mark);
        let (mut head, mut tail, mut minute_end, mut minutes) = (0, self.length, self.length, *total);
        loop {
            let mut entry = queue[head] as usize;
            head += 1;
            let (direction, step) = (entry & 7, steps[entry & 7]);
            let mut cell = (entry >> 8).wrapping_add_signed(step);
            if head == tail {
                // The whole wave is this one move, so it can run down a straight corridor unqueued.
                while bits[cell] == 3 << (direction & 6) {
                    bits[cell] = mark | direction as u8;
                    cell = cell.wrapping_add_signed(step);
                    (entry, minutes) = (direction, minutes + 1);
                }
            }
            let byte = bits[cell];
            if byte == HALL[entry & 127] && head != minute_end {
                let (queued, free) = queue.split_at_mut(tail);
                let count = cross_hall(bits, &queued[head - 1..minute_end - 1], free, step, mark);
                (head, tail) = (head - 1 + count, tail + count);
                continue;
            }
            if byte & (mark ^ (FROM_START | FROM_EXIT)) != 0 {
                *total = minutes;
                return Some((cell.wrapping_add_signed(-step), direction));
            }
            let is_new = byte < FROM_START;
            bits[cell] = select_unpredictable(is_new, mark | direction as u8, byte);
            let ways = select_unpredictable(is_new, byte & ONWARD[entry & 127], 0) & 63;
            let from = u32x4::splat((cell as u32) << 8 | u32::from(byte & 15) << 3);
            let directions = DIRECTIONS[usize::from(ways)].as_chunks().0;
            let slots = queue[tail..tail + 8].as_chunks_mut().0;
            slots[0] = (from | u32x4::from(directions[0])).to_array();
            if ways.count_ones() > 4 {
                slots[1] = (from | u32x4::from(directions[1])).to_array();
            }
            tail += ways.count_ones() as usize;
            let is_minute_over = head == minute_end;
            minutes += usize::from(is_minute_over);
            minute_end = select_unpredictable(is_minute_over, tail, minute_end);
            if head == tail || is_minute_over & (head >= TURN) {
                break;
            }
        }
        queue.copy_within(head..tail, 0);
        (self.length, *total) = (tail - head, minutes);
        None
    }
}

/// Makes moves for as long as they are just like the first, and queues each again. Gives their number.
#[inline(never)]
fn cross_hall(bits: &mut [u8], moves: &[u32], queue: &mut [u32], step: isize, mark: u8) -> usize {
    let first = moves[0] as u8;
    let (hall, entered) = (HALL[usize::from(first & 127)], mark | first & 7);
    for (count, (&entry, slot)) in moves.iter().zip(queue).enumerate() {
        *slot = entry.wrapping_add_signed((step as i32) << 8);
        match bits.get_mut(*slot as usize >> 8) {
            Some(byte) if *byte == hall && entry as u8 == first => *byte = entered,
            _ => return count,
        }
    }
    moves.len()
}

impl Meeting {
    pub fn moves(&self) -> Vec<Direction> {
        let mut direction = Direction::ALL[self.direction];
        let mut sides = [self.cell, self.cell.wrapping_add_signed(self.links.steps[self.direction])];
        if self.links.bits[self.cell] & FROM_EXIT != 0 {
            sides.reverse();
            direction = direction.opposite();
        }
        let mut moves = Vec::with_capacity(self.minutes);
        self.retrace(sides[0], &mut moves, 0);
        moves.reverse();
        moves.push(direction);
        self.retrace(sides[1], &mut moves, 1);
        moves
    }

    /// Adds the moves by which a wave came to `cell`, last first; or with `flip` 1, their opposites.
    fn retrace(&self, mut cell: usize, moves: &mut Vec<Direction>, flip: usize) {
        while let entered @ 0..6 = usize::from(self.links.bits[cell] & ORIGIN) {
            moves.push(Direction::ALL[entered ^ flip]);
            cell = cell.wrapping_add_signed(-self.links.steps[entered]);
        }
    }
}
