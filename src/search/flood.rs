//! The flood: Hadlock's algorithm, on 64 cells at a time. It is the fastest search in open space.
//!
//! Each move brings us one step nearer to the exit, or one step further from it, by Manhattan distance. A move
//! of the second kind is a *detour*. A path with `d` detours takes `manhattan + 2 * d` minutes, so the shortest
//! path is the path with the fewest detours. Round `d` visits every cell that needs exactly `d` detours:
//!
//! ```text
//! queue = [start]
//! for detours in 0, 1, 2, ... while the queue is not empty:
//!     for cell in queue, which grows meanwhile:
//!         if cell is the exit: return manhattan(start, exit) + 2 * detours
//!         add the unvisited neighbours that are nearer to the exit to the queue
//!     queue = the unvisited neighbours of all the cells of this round
//!
//! S . # .      0 0 # 2      The numbers are each cell's round. The Manhattan distance from S to E
//! . . # E      0 0 # 1      is 4, and E is in round 1, so the path takes 4 + 2 * 1 = 6 minutes.
//! . . . .      1 1 1 1
//! ```
//!
//! The real code adds four optimisations:
//!
//! 1. The queue holds 64-bit *words*, with a bit for each cell of a row. The order of the cells in a round does
//!    not matter, so one instruction can move all the cells of a word.
//! 2. A cell slides along its row as far as it can in one go ([`slide_east`], [`slide_west`]).
//! 3. Rock surrounds every row and every level, so no move needs a test for the edge of the grid.
//! 4. A cell does not store its parent. One bit, "its round was odd", is enough for [`Flood::moves`].
//!
//! In a corridor, a word holds only one or two cells of a round. The flood then gives up ([`should_fall_back`]),
//! and the caller starts again with the [`walk`](super::walk).

use super::{GridView, Outcome};
use crate::grid::cells::ROCK;
use crate::grid::geometry::manhattan;
use crate::grid::lanes::{self, Block};
use crate::{Direction, Size};

/// Shorter rows leave most bits of each word unused.
const MIN_COLUMNS: usize = 6;
/// In a smaller grid, packing the cells into words takes more time than it saves.
const MIN_CELLS: usize = 512;
/// We estimate that the walk visits this many cells in the time that the flood needs to expand one word.
const WALKED_CELLS_PER_WORD: usize = 4;
/// The walk must first prepare the whole grid. We estimate that it prepares this many cells in that time.
const PREPARED_CELLS_PER_WORD: usize = 512;

pub fn is_large_enough(size: Size) -> bool {
    size.columns() >= MIN_COLUMNS && size.cells() >= MIN_CELLS
}

/// Returns true once the walk would have needed less time to prepare the grid and to visit the same cells.
pub fn should_fall_back(size: Size, words_expanded: usize, cells_expanded: usize) -> bool {
    words_expanded > size.cells() / PREPARED_CELLS_PER_WORD + cells_expanded / WALKED_CELLS_PER_WORD
}

/// The state of 64 cells of a row, as bit masks. The westernmost cell is the lowest bit.
#[derive(Clone, Copy, Default)]
struct Word {
    /// The open cells that the search has not reached.
    unvisited: u64,
    /// The cells that were reached, and wait to be expanded. A word is in the queue while it has such cells.
    queued: u64,
    /// The cells that were expanded in an odd round.
    odd: u64,
}

pub struct Flood<'a> {
    grid: GridView<'a>,
    start: [usize; 3],
    exit: [usize; 3],
    words: Vec<Word>,
    /// The number of words from one level to the next, and from one row to the next.
    strides: [usize; 2],
    /// The index of each word that was queued in this round.
    queue: Vec<usize>,
    /// The number of the current round.
    detours: usize,
}

impl<'a> Flood<'a> {
    /// Packs the grid into words. The padding is at least one bit after each row, one row after each level, and
    /// one level at each end.
    #[inline(never)]
    pub fn new(grid: GridView<'a>, start: usize, exit: usize) -> Self {
        let [levels, rows, columns] = grid.size.sides();
        let row_stride = columns / 64 + 1;
        let level_stride = (rows + 1) * row_stride;
        let mut words = vec![Word::default(); (levels + 2) * level_stride];
        let rock = lanes::splat(ROCK);
        let mut row_start = 0;
        for level in words.chunks_exact_mut(level_stride).skip(1).take(levels) {
            for row in level.chunks_exact_mut(row_stride).take(rows) {
                for (number, word) in row.iter_mut().enumerate() {
                    word.unvisited = !Block::load(grid.cells, row_start + 64 * number).equal(rock);
                }
                // The last word has read past the end of the row.
                row[row_stride - 1].unvisited &= (1 << (columns % 64)) - 1;
                row_start += columns;
            }
        }
        let [start, exit] = [start, exit].map(|cell| grid.size.coordinates(cell));
        Self { grid, start, exit, words, strides: [level_stride, row_stride], queue: Vec::new(), detours: 0 }
    }

    /// Runs the search. `should_give_up` is [`should_fall_back`], except in tests.
    #[inline(never)]
    pub fn run(&mut self, should_give_up: impl Fn(Size, usize, usize) -> bool) -> Outcome {
        let [level_stride, row_stride] = self.strides;
        let (exit_word, exit_bit) = self.locate(self.exit);
        let (start_word, start_bit) = self.locate(self.start);
        let (mut words_expanded, mut cells_expanded) = (0, 0);
        // This list has a pair (word index, cells) for each expanded entry of the queue. So the next entry to
        // expand is `queue[this_round.len()]`.
        let mut this_round = Vec::new();
        self.enqueue(start_word, start_bit);
        while !self.queue.is_empty() {
            // Make every move toward the exit. These moves add words to the same round.
            while let Some(&at) = self.queue.get(this_round.len()) {
                let bits = self.expand(at, exit_bit);
                if at == exit_word && bits & exit_bit != 0 {
                    return Outcome::Escaped;
                }
                this_round.push((at, bits));
                cells_expanded += bits.count_ones() as usize;
            }
            words_expanded += this_round.len();
            if should_give_up(self.grid.size, words_expanded, cells_expanded) {
                return Outcome::GaveUp;
            }

            // Start the next round with one move in each direction. Only a detour can still find an unvisited cell.
            self.queue.clear();
            self.detours += 1;
            for (at, bits) in this_round.drain(..) {
                // A move east or west is a shift. The bit at each end of the word moves into the next word.
                self.enqueue(at, bits << 1 | bits >> 1);
                self.enqueue(at - 1, bits << 63);
                self.enqueue(at + 1, bits >> 63);
                // A move to another row or level keeps the same bits, in another word.
                for stride in [row_stride, level_stride] {
                    self.enqueue(at - stride, bits);
                    self.enqueue(at + stride, bits);
                }
            }
        }
        Outcome::Trapped
    }

    /// Queues the unvisited cells among `bits`, in the word with the index `at`.
    #[inline(always)]
    fn enqueue(&mut self, at: usize, bits: u64) {
        if bits == 0 {
            return;
        }
        let word = &mut self.words[at];
        let reached = word.unvisited & bits;
        if reached != 0 {
            if word.queued == 0 {
                self.queue.push(at);
            }
            word.unvisited ^= reached;
            word.queued |= reached;
        }
    }

    /// Makes the moves toward the exit from a word's queued cells. Returns those cells, together with the cells
    /// of the same word that they slid to.
    #[inline(always)]
    fn expand(&mut self, at: usize, exit_bit: u64) -> u64 {
        // `place` is [level, row, word within the row]. `toward` gives the step to the exit on an axis: -1, 0 or 1.
        let [level_stride, row_stride] = self.strides;
        let place = [at / level_stride, at % level_stride / row_stride, at % level_stride % row_stride];
        let toward = |axis: usize, target: usize| target.cmp(&place[axis]) as isize;
        let word_step = toward(2, self.exit[2] / 64);
        // These masks are the columns in which cells slide east, and in which cells slide west. If the exit's column
        // is inside this word, the first mask ends at that column, and the second mask begins there.
        let (eastbound, westbound) = match word_step {
            1 => (!0, 0),
            -1 => (0, !0),
            _ => (exit_bit | (exit_bit - 1), !(exit_bit - 1)),
        };

        // Slide the queued cells along the row, and mark every cell that they pass.
        let word = &mut self.words[at];
        let seeds = std::mem::take(&mut word.queued);
        let open = word.unvisited | seeds;
        let bits =
            slide_east(seeds & eastbound, open & eastbound) | slide_west(seeds & westbound, open & westbound);
        word.unvisited &= !bits;
        word.odd |= if self.detours % 2 == 1 { bits } else { 0 };

        // Move into the next word, row and level. The padding adds 1 to the number of the exit's level.
        // In the exit's own row or level, the step is 0. That queues nothing, because `bits` are already visited.
        let carried = match word_step {
            1.. => bits >> 63,
            ..0 => bits << 63,
            0 => 0,
        };
        self.enqueue(at.wrapping_add_signed(word_step), carried);
        self.enqueue(at.wrapping_add_signed(toward(1, self.exit[1]) * row_stride as isize), bits);
        self.enqueue(at.wrapping_add_signed(toward(0, self.exit[0] + 1) * level_stride as isize), bits);
        bits
    }

    /// Returns the index of a cell's word, and the cell's bit in that word.
    fn locate(&self, [level, row, column]: [usize; 3]) -> (usize, u64) {
        ((level + 1) * self.strides[0] + row * self.strides[1] + column / 64, 1 << (column % 64))
    }

    pub fn minutes(&self) -> usize {
        manhattan(self.start, self.exit) + 2 * self.detours
    }

    /// Rebuilds the path, backward from the exit. The cell before `here` is in the previous round if the move to
    /// `here` is a detour, and otherwise in the same round. The rounds of two neighbours differ by at most 1, so
    /// it is enough to compare whether the rounds are odd.
    pub fn moves(&self) -> Vec<Direction> {
        let mut moves = vec![Direction::East; self.minutes()];
        let (mut here, mut odd, mut last) = (self.exit, self.detours % 2 == 1, Direction::Down);
        for slot in moves.iter_mut().rev() {
            // Try the last direction first, so that the path goes straight where it can.
            (here, odd, last) = std::iter::once(last)
                .chain(Direction::ALL)
                .find_map(|direction| {
                    let before = self.grid.size.neighbour(here, direction.opposite())?;
                    let detour = manhattan(before, self.exit) < manhattan(here, self.exit);
                    (self.round_is_odd(before)? == odd ^ detour).then_some((before, odd ^ detour, direction))
                })
                .expect("each cell was reached from a neighbour");
            *slot = last;
        }
        moves
    }

    /// Returns `None` for a cell that was never expanded.
    fn round_is_odd(&self, cell: [usize; 3]) -> Option<bool> {
        let (at, bit) = self.locate(cell);
        let word = self.words[at];
        let is_expanded =
            (word.unvisited | word.queued) & bit == 0 && self.grid.cells[self.grid.size.index(cell)] != ROCK;
        is_expanded.then_some(word.odd & bit != 0)
    }
}

/// Extends each seed eastward, to the end of its run of open cells. The carry of an addition does this:
///
/// ```text
/// open          1101 1110    East is on the left here, because it is the higher bit.
/// seeds         0000 0100
/// open + seeds  1110 0010    The carry runs through the open cells, and stops at the first rock.
/// result        0001 1100    These are the open cells whose bits have changed, and all the seeds.
/// ```
#[inline(always)]
fn slide_east(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds) ^ open) & open | seeds
}

/// Extends each seed westward. A carry cannot run that way, so the seeds jump by 1, 2, 4, ... cells (a
/// Kogge-Stone fill). A bit of `open` is set if that cell and the `jump - 1` cells east of it are open.
#[inline(always)]
fn slide_west(mut seeds: u64, mut open: u64) -> u64 {
    let mut jump = 1;
    while jump < 64 && seeds != 0 && open != 0 {
        seeds |= seeds >> jump & open;
        open &= open >> jump;
        jump *= 2;
    }
    seeds
}
