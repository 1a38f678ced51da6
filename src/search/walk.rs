//! Breadth-first search from both ends, a cell at a time.
//!
//! One wave spreads from the start and one from the exits, a whole minute at a turn, and the way is
//! found when they touch. The narrower wave goes next, so a small sealed pocket at either end settles
//! a trapped dungeon at once.
//!
//! A cell's one byte does all the bookkeeping. It holds the cell's [`Links`] until a wave arrives.
//! Then the links move into the wave's queue, less the one just used, and the byte records whose cell
//! it is and how it was entered. In a corridor that leaves exactly one neighbour to look at.

use super::Links;
use crate::{Direction, Grid};

const FROM_START: u8 = 0x40;
const FROM_EXIT: u8 = 0x80;
/// In place of the direction by which a cell was entered.
const ORIGIN: u8 = 7;

/// Where the waves touched: a move in `direction` from `cell` enters the other wave.
pub struct Meeting {
    pub minutes: usize,
    links: Links,
    cell: usize,
    direction: usize,
}

struct Wave {
    mark: u8,
    /// The cells reached last, each as its index followed by a byte of links.
    front: Vec<u32>,
}

pub fn meet(grid: &Grid, start: usize, exits: &[usize]) -> Option<Meeting> {
    let mut links = Links::of(grid);
    let mut wave = Wave::new(&mut links, &[start], FROM_START);
    let mut other = Wave::new(&mut links, exits, FROM_EXIT);
    let mut spare = Vec::new();
    let mut minutes = 0;
    while !wave.front.is_empty() {
        // The margin lets a wave keep its turn, and its branches stay predictable.
        if wave.front.len() > 2 * other.front.len() + 4 {
            std::mem::swap(&mut wave, &mut other);
        }
        minutes += wave.run_straight(&mut links) + 1;
        if let Some((cell, direction)) = wave.advance(&mut links, &mut spare) {
            return Some(Meeting { minutes, links, cell, direction });
        }
    }
    None
}

impl Wave {
    fn new(links: &mut Links, origins: &[usize], mark: u8) -> Self {
        let mut front = Vec::with_capacity(origins.len().max(16));
        for &cell in origins {
            if links.bits[cell] < FROM_START {
                front.push(entry(cell, std::mem::replace(&mut links.bits[cell], mark | ORIGIN)));
            }
        }
        Self { mark, front }
    }

    /// Spreads for one minute, or gives the cell and direction in which the other wave was touched.
    #[inline(always)]
    fn advance(&mut self, links: &mut Links, next_front: &mut Vec<u32>) -> Option<(usize, usize)> {
        let (bits, steps) = (&mut links.bits[..], &links.steps);
        next_front.clear();
        for &here in &self.front {
            let (cell, mut ways) = (here as usize >> 8, here & 0xff);
            while ways != 0 {
                let direction = ways.trailing_zeros() as usize & 7;
                ways &= ways - 1;
                let next = cell.wrapping_add_signed(steps[direction]);
                let byte = bits[next];
                if byte < FROM_START {
                    bits[next] = self.mark | direction as u8;
                    next_front.push(entry(next, byte & !(1 << (direction ^ 1))));
                } else if byte & self.mark == 0 {
                    return Some((cell, direction));
                }
            }
        }
        std::mem::swap(&mut self.front, next_front);
        None
    }

    /// A wave of one cell in a straight corridor needs no queue. Gives the minutes that it ran.
    #[inline(always)]
    fn run_straight(&mut self, links: &mut Links) -> usize {
        let [here] = &mut self.front[..] else { return 0 };
        let (mut cell, ways) = (*here as usize >> 8, *here as u8);
        if !ways.is_power_of_two() {
            return 0;
        }
        let direction = ways.trailing_zeros() as usize & 7;
        let (step, straight) = (links.steps[direction], ways | 1 << (direction ^ 1));
        let mut minutes = 0;
        while links.bits[cell.wrapping_add_signed(step)] == straight {
            cell = cell.wrapping_add_signed(step);
            links.bits[cell] = self.mark | direction as u8;
            minutes += 1;
        }
        *here = entry(cell, ways);
        minutes
    }
}

fn entry(cell: usize, ways: u8) -> u32 {
    (cell as u32) << 8 | u32::from(ways)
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
        moves.extend(self.retrace(sides[0]));
        moves.reverse();
        moves.push(direction);
        moves.extend(self.retrace(sides[1]).map(Direction::opposite));
        moves
    }

    /// The moves by which a wave came to `cell`, last first.
    fn retrace(&self, mut cell: usize) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let direction = *Direction::ALL.get(usize::from(self.links.bits[cell] & ORIGIN))?;
            cell = cell.wrapping_add_signed(-self.links.steps[direction as usize]);
            Some(direction)
        })
    }
}
