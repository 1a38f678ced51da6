//! Hadlock's search, on rows of bits.
//!
//! Every move takes us one step nearer the exit or one step further, by Manhattan distance. Call the
//! second kind a detour: a way with `d` detours takes `manhattan + 2 * d` minutes, so the shortest way
//! is the one with the fewest. Round `d` finds every cell that needs `d` detours. It takes one step
//! in any direction from the last round's cells, then floods toward the exit for free.
//!
//! Order does not matter within a round, which is what lets a whole word of cells move at once.
//! Neighbours are at most one round apart, so one bit a cell, "its round was odd", retraces the way.

use super::{Outcome, Space};
use crate::grid::cells::ROCK;
use crate::grid::geometry::manhattan;
use crate::grid::lanes::{self, Block};
use crate::{Direction, Size};

/// Whether the rows are long enough, and the grid large enough, to repay packing them into bits.
pub fn suits(size: Size) -> bool {
    size.columns() >= 6 && size.cells() >= 512
}

/// Whether walking would now be quicker, given the words that were spread and the cells they held.
pub fn stops_paying(size: Size, words: usize, cells: usize) -> bool {
    words > size.cells() / 512 + cells / 4
}

/// 64 cells of a row, the westmost in the lowest bit.
#[derive(Clone, Copy, Default)]
struct Word {
    /// Open, and not reached yet.
    fresh: u64,
    /// Reached, and waiting in the queue to be spread.
    waiting: u64,
    /// Reached in an odd round.
    odd: u64,
}

pub struct Flood<'a> {
    space: Space<'a>,
    start: [usize; 3],
    exit: [usize; 3],
    /// Rock pads every row, every level and the whole, so no step needs a test for the edge.
    words: Vec<Word>,
    /// The words from one level to the next, and from one row to the next.
    strides: [usize; 2],
    queue: Vec<usize>,
    detours: usize,
}

impl<'a> Flood<'a> {
    #[inline(never)]
    pub fn new(space: Space<'a>, start: usize, exit: usize) -> Self {
        let [levels, rows, columns] = space.size.sides();
        let row_stride = columns / 64 + 1;
        let level_stride = (rows + 1) * row_stride;
        let mut words = vec![Word::default(); (levels + 2) * level_stride];
        let rock = lanes::splat(ROCK);
        let mut row_start = 0;
        for level in words.chunks_exact_mut(level_stride).skip(1).take(levels) {
            for row in level.chunks_exact_mut(row_stride).take(rows) {
                for (number, word) in row.iter_mut().enumerate() {
                    word.fresh = !Block::load(space.cells, row_start + 64 * number).equal(rock);
                }
                row[row_stride - 1].fresh &= (1 << (columns % 64)) - 1;
                row_start += columns;
            }
        }
        let [start, exit] = [start, exit].map(|cell| space.size.coordinates(cell));
        Self { space, start, exit, words, strides: [level_stride, row_stride], queue: Vec::new(), detours: 0 }
    }

    #[inline(never)]
    pub fn run(&mut self, give_up: impl Fn(Size, usize, usize) -> bool) -> Outcome {
        let [level_stride, row_stride] = self.strides;
        let (exit_word, exit_bit) = self.locate(self.exit);
        let (start_word, start_bit) = self.locate(self.start);
        let (mut words, mut cells) = (0, 0);
        let mut round = Vec::new();
        self.reach(start_word, start_bit);
        while !self.queue.is_empty() {
            while let Some(&at) = self.queue.get(round.len()) {
                let bits = self.spread(at, exit_bit);
                if at == exit_word && bits & exit_bit != 0 {
                    return Outcome::Escaped;
                }
                round.push((at, bits));
                cells += bits.count_ones() as usize;
            }
            words += round.len();
            if give_up(self.space.size, words, cells) {
                return Outcome::GaveUp;
            }
            self.queue.clear();
            self.detours += 1;
            for (at, bits) in round.drain(..) {
                self.reach(at, bits << 1 | bits >> 1);
                self.reach(at - 1, bits << 63);
                self.reach(at + 1, bits >> 63);
                for stride in [row_stride, level_stride] {
                    self.reach(at - stride, bits);
                    self.reach(at + stride, bits);
                }
            }
        }
        Outcome::Trapped
    }

    /// Queues those of `bits` that are fresh.
    #[inline(always)]
    fn reach(&mut self, at: usize, bits: u64) {
        if bits == 0 {
            return;
        }
        let word = &mut self.words[at];
        let reached = word.fresh & bits;
        if reached != 0 {
            if word.waiting == 0 {
                self.queue.push(at);
            }
            word.fresh ^= reached;
            word.waiting |= reached;
        }
    }

    /// Makes every free move from a word's waiting cells. Gives the cells that it now counts as spread.
    #[inline(always)]
    fn spread(&mut self, at: usize, exit_bit: u64) -> u64 {
        let [level_stride, row_stride] = self.strides;
        let place = [at / level_stride, at % level_stride / row_stride, at % level_stride % row_stride];
        let toward = |axis: usize, target: usize| target.cmp(&place[axis]) as isize;
        let sideways = toward(2, self.exit[2] / 64);
        let (eastbound, westbound) = match sideways {
            1 => (!0, 0),
            -1 => (0, !0),
            _ => (exit_bit | (exit_bit - 1), !(exit_bit - 1)),
        };

        let word = &mut self.words[at];
        let seeds = std::mem::take(&mut word.waiting);
        let open = word.fresh | seeds;
        let bits =
            slide_east(seeds & eastbound, open & eastbound) | slide_west(seeds & westbound, open & westbound);
        word.fresh &= !bits;
        word.odd |= if self.detours % 2 == 1 { bits } else { 0 };

        // Where we are level with the exit the step is 0, and nothing there is fresh.
        self.reach(
            at.wrapping_add_signed(sideways),
            if sideways > 0 {
                bits >> 63
            } else if sideways < 0 {
                bits << 63
            } else {
                0
            },
        );
        self.reach(at.wrapping_add_signed(toward(1, self.exit[1]) * row_stride as isize), bits);
        self.reach(at.wrapping_add_signed(toward(0, self.exit[0] + 1) * level_stride as isize), bits);
        bits
    }

    fn locate(&self, [level, row, column]: [usize; 3]) -> (usize, u64) {
        ((level + 1) * self.strides[0] + row * self.strides[1] + column / 64, 1 << (column % 64))
    }

    pub fn minutes(&self) -> usize {
        manhattan(self.start, self.exit) + 2 * self.detours
    }

    /// Steps back from the exit, keeping straight on where it can.
    pub fn moves(&self) -> Vec<Direction> {
        let mut moves = vec![Direction::East; self.minutes()];
        let (mut here, mut odd, mut last) = (self.exit, self.detours % 2 == 1, Direction::Down);
        for slot in moves.iter_mut().rev() {
            (here, odd, last) = std::iter::once(last)
                .chain(Direction::ALL)
                .find_map(|direction| {
                    let before = self.space.size.neighbour(here, direction.opposite())?;
                    let detour = manhattan(before, self.exit) < manhattan(here, self.exit);
                    (self.round_is_odd(before)? == odd ^ detour).then_some((before, odd ^ detour, direction))
                })
                .expect("each cell was reached from a neighbour");
            *slot = last;
        }
        moves
    }

    /// `None` for a cell that was never spread.
    fn round_is_odd(&self, cell: [usize; 3]) -> Option<bool> {
        let (at, bit) = self.locate(cell);
        let word = self.words[at];
        let spread =
            (word.fresh | word.waiting) & bit == 0 && self.space.cells[self.space.size.index(cell)] != ROCK;
        spread.then_some(word.odd & bit != 0)
    }
}

/// Adding a seed to a run of ones carries through the rest of the run.
#[inline(always)]
fn slide_east(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds) ^ open) & open | seeds
}

/// Carries go only one way, so this one doubles its stride instead.
#[inline(always)]
fn slide_west(mut seeds: u64, mut open: u64) -> u64 {
    let mut stride = 1;
    while stride < 64 && seeds != 0 && open != 0 {
        seeds |= seeds >> stride & open;
        open &= open >> stride;
        stride *= 2;
    }
    seeds
}
