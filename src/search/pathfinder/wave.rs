//! One half of the pathfinder's bidirectional search: Dijkstra's algorithm, on a brick of 64 cells at a time.
//!
//! Each move [`costs`](super::costs) 0, 1 or 2, so no priority queue is needed. Round `n` visits the cells of cost `n`:
//!
//! ```text
//! for round in 0, 1, 2, ...:
//!     queue the cells that cost 2 from the cells of round - 2, or 1 from the cells of round - 1
//!     while a cell is queued:
//!         expand the cell: queue its unvisited neighbours that cost 0
//!
//! S . # .      0 0 # 4      The numbers are the rounds of the wave from S. The Manhattan distance
//! . . # E      0 0 # 2      from S to E is 4, and E is in round 2, so the path takes 4 + 2 minutes.
//! . . . .      1 1 1 1
//! ```
//!
//! The real code adds three optimisations:
//!
//! 1. The queue holds [`bricks`](super::bricks), and all the queued cells of a brick move at once.
//! 2. The order within a round does not matter, so the newest brick goes first. If a straight path exists, the
//!    wave follows that path and visits little else.
//! 3. A new search clears only the bricks that the last search visited, so it never pays for the whole grid.

use std::array::from_fn;
use std::mem::take;

use super::bricks::{Bricks, Cells};
use super::costs::AxisCosts;
use super::marks::{Entry, Marks};
use crate::Direction;

/// A time slice expands at most this many bricks. Longer slices spend less time on choosing a wave, but they notice
/// later that the other frontier has become the smaller one.
const BRICKS_PER_SLICE: usize = 16;

/// For each axis, the cells of a brick that are to move along it.
type Leaving = [u64; 3];

#[derive(Clone)]
pub struct Wave {
    pub round: usize,
    /// The work done so far, which decides when the waves give up.
    pub bricks_expanded: usize,
    pub cells_expanded: usize,
    costs: [AxisCosts; 3],
    /// The marks of each brick.
    marks: Vec<Marks>,
    /// The bricks whose marks the next search must clear.
    dirty: Vec<usize>,
    /// The bricks that have queued cells, and the bricks that have expanded cells.
    queued: Vec<usize>,
    expanded: Vec<usize>,
    /// The moves that cost 2 from the last round's cells. They are made when the next round starts.
    delayed: Vec<(usize, Leaving)>,
}

impl Wave {
    pub fn new(bricks: &Bricks) -> Self {
        let (dirty, queued, expanded, delayed) = Default::default();
        let (costs, marks) = (AxisCosts::between([0; 3], [0; 3]), vec![Marks::default(); bricks.open.len()]);
        let (round, bricks_expanded, cells_expanded) = (0, 0, 0);
        Self { round, bricks_expanded, cells_expanded, costs, marks, dirty, queued, expanded, delayed }
    }

    pub fn restart(&mut self, costs: [AxisCosts; 3]) {
        for brick in self.dirty.drain(..) {
            self.marks[brick] = Marks::default();
        }
        self.queued.clear();
        self.expanded.clear();
        self.delayed.clear();
        (self.round, self.bricks_expanded, self.cells_expanded) = (0, 0, 0);
        self.costs = costs;
    }

    pub fn add_origin(&mut self, Cells { brick, bits }: Cells) {
        self.marks[brick].visited |= bits;
        self.enqueue(brick, bits);
    }

    /// Counts the bricks that still have moves to make. At 0, the wave has visited every cell that it can reach.
    pub fn frontier_len(&self) -> usize {
        self.queued.len() + self.expanded.len() + self.delayed.len()
    }

    /// Expands some bricks, or starts the next round. If the waves meet, returns cells that both have visited.
    pub fn run_slice(&mut self, bricks: &Bricks, other: &Self) -> Option<Cells> {
        if self.queued.is_empty() {
            self.start_round(bricks);
            // A cell from an earlier round of the other wave gives a shorter path, so prefer such a cell.
            return self
                .overlap(other, |marks| marks.visited)
                .map(|any| self.overlap(other, Marks::earlier).unwrap_or(any));
        }
        for _ in 0..BRICKS_PER_SLICE {
            let brick = self.queued.pop()?;
            let bits = self.expand(bricks, brick) & other.marks[brick].visited;
            if bits != 0 {
                return Some(Cells { brick, bits });
            }
        }
        None
    }

    /// Finds queued cells of this wave that are also among the cells that `theirs` selects from the other wave.
    #[inline(always)]
    fn overlap(&self, other: &Self, theirs: impl Fn(&Marks) -> u64) -> Option<Cells> {
        let shared =
            |&brick: &usize| Cells { brick, bits: self.marks[brick].queued & theirs(&other.marks[brick]) };
        self.queued.iter().map(shared).find(|cells| cells.bits != 0)
    }

    /// Makes every free move from a brick's queued cells. Returns the brick's cells that it has expanded.
    #[inline(always)]
    fn expand(&mut self, bricks: &Bricks, brick: usize) -> u64 {
        let (corner, open) = (bricks.corner(brick), bricks.open[brick]);
        let free: Leaving = from_fn(|axis| bricks.slab(corner, axis, &self.costs[axis].free));
        let mut marks = self.marks[brick];
        let (mut bits, mut before) = (take(&mut marks.queued), 0);
        // Repeat the free moves inside the brick until they reach no new cell.
        while bits != before {
            before = bits;
            for (axis, costs) in self.costs.iter().enumerate() {
                let arrived = bricks.step(costs.ahead).within(bits & free[axis]);
                bits |= marks.enter(arrived & open, Entry { axis, is_back: false });
            }
        }
        // Remember the cells for the next round, and make the free moves into the neighbouring bricks.
        if marks.expanded == 0 {
            self.expanded.push(brick);
        }
        marks.expanded |= bits;
        self.marks[brick] = marks;
        self.bricks_expanded += 1;
        self.cells_expanded += bits.count_ones() as usize;
        self.move_across(bricks, brick, free.map(|free| free & bits), false);
        bits
    }

    #[inline(never)]
    fn start_round(&mut self, bricks: &Bricks) {
        self.round += 1;
        // Make the moves of cost 2, which have waited for one round.
        while let Some((brick, costly)) = self.delayed.pop() {
            self.move_cells(bricks, brick, costly, true);
        }
        // From the cells of the round that just ended, make the moves of cost 1, and delay the moves of cost 2.
        while let Some(brick) = self.expanded.pop() {
            let (corner, bits) = (bricks.corner(brick), take(&mut self.marks[brick].expanded));
            let free: Leaving = from_fn(|axis| bricks.slab(corner, axis, &self.costs[axis].free));
            let costly: Leaving = from_fn(|axis| bits & bricks.slab(corner, axis, &self.costs[axis].costly));
            self.move_cells(bricks, brick, from_fn(|axis| bits & bricks.movable[axis] & !costly[axis]), true);
            self.move_cells(bricks, brick, from_fn(|axis| bits & bricks.movable[axis] & !free[axis]), false);
            if costly != [0; 3] {
                self.delayed.push((brick, costly));
            }
        }
    }

    /// Moves the `leaving` cells one step along their axes, either back or ahead, and queues the new cells.
    #[inline(always)]
    fn move_cells(&mut self, bricks: &Bricks, brick: usize, leaving: Leaving, is_back: bool) {
        if leaving[0] | leaving[1] | leaving[2] == 0 {
            return;
        }
        let (mut marks, mut new) = (self.marks[brick], 0);
        for (axis, bits) in leaving.into_iter().enumerate() {
            let entry = Entry { axis, is_back };
            new |= marks.enter(bricks.step(self.direction(entry)).within(bits) & bricks.open[brick], entry);
        }
        self.marks[brick] = marks;
        self.enqueue(brick, new);
        self.move_across(bricks, brick, leaving, is_back);
    }

    /// Makes only the moves that lead into other bricks.
    #[inline(always)]
    fn move_across(&mut self, bricks: &Bricks, brick: usize, leaving: Leaving, is_back: bool) {
        for (axis, bits) in leaving.into_iter().enumerate() {
            let entry = Entry { axis, is_back };
            let Cells { brick, bits } = bricks.step(self.direction(entry)).across(Cells { brick, bits });
            if bits != 0
                && let Some(open) = bricks.open.get(brick)
                && bits & open & !self.marks[brick].visited != 0
            {
                let new = self.marks[brick].enter(bits & open, entry);
                self.enqueue(brick, new);
            }
        }
    }

    /// Queues cells that were just visited.
    #[inline(always)]
    fn enqueue(&mut self, brick: usize, new: u64) {
        let marks = &mut self.marks[brick];
        if new != 0 && marks.queued == 0 {
            self.queued.push(brick);
            if marks.visited == new {
                self.dirty.push(brick);
            }
        }
        marks.queued |= new;
    }

    #[inline(always)]
    fn direction(&self, Entry { axis, is_back }: Entry) -> Direction {
        let ahead = self.costs[axis].ahead;
        if is_back { ahead.opposite() } else { ahead }
    }

    /// Returns the moves that lead from one cell back to an origin.
    pub fn retrace(&self, bricks: &Bricks, mut cell: Cells) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let direction = self.direction(self.marks[cell.brick].entry(cell.bits)?).opposite();
            cell = bricks.step(direction).of_one(cell);
            Some(direction)
        })
    }
}
