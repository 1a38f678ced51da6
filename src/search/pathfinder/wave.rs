//! One half of a bidirectional Dijkstra's search, which moves the cells of a whole brick at once.
//!
//! As in A*, moves toward the other end are cheap: its [`Course`] makes each cost 0, 1 or 2. Round `n`
//! visits every cell that costs `n`. It opens with the moves that cost 1 from the last round's cells, and
//! those that cost 2 from the round before. Then it makes free moves until none is left.
//!
//! ```text
//!   S . # .      0 0 # 4      On the right is the round in which the wave from S visits each cell.
//!   . . # E      0 0 # 2      With no rock, E would be 4 minutes away. It is visited in round 2, so
//!   . . . .      1 1 1 1      the way takes 4 + 2 minutes.
//! ```
//!
//! Free moves may come in any order, so the newest brick goes first. Where a straight way exists, the
//! wave follows it and visits little else.
//!
//! # The four states of a cell
//!
//! A cell goes through them in this order. [`Marks`] holds them as bit masks.
//!
//! | State     | Meaning                                                                     |
//! |-----------|-----------------------------------------------------------------------------|
//! | unvisited | The wave has not reached it.                                                |
//! | queued    | It was visited in this round, and its free moves are still to be made.      |
//! | expanded  | Its free moves are made. Its other moves wait for the next round to open.   |
//! | earlier   | It was visited in an earlier round.                                         |
//!
//! # Why the first touch is a shortest way
//!
//! Two waves touch at a cell that both have visited. Say that one is in round 3 and the other in round 2.
//! A way that costs 4 or less would have a cell that both have visited by now. So as long as they have
//! not touched, every way costs at least 5, the sum of the rounds. A touch by a free move costs at most
//! that sum, so no way is cheaper.
//!
//! When a round opens, the sum grows to 6, and the wave may touch at many cells at once. A touch at one
//! of the other's earlier cells costs 5, so we look for those first. If there is none, 6 is the least.

use std::array::from_fn;
use std::mem::take;

use super::bricks::{Bricks, Cells};
use super::course::Course;
use super::marks::{Entry, Marks};
use crate::Direction;

/// The bricks that a wave may expand before the other may have its turn.
const TURN: usize = 16;

/// For each axis, the cells of a brick that are to move along it.
type Leaving = [u64; 3];

#[derive(Clone)]
pub struct Wave {
    pub round: usize,
    /// How many bricks it has expanded, and how many cells in them.
    pub bricks_expanded: usize,
    pub cells_expanded: usize,
    course: [Course; 3],
    /// For each brick. Only those in `touched` need clearing, so a search never pays for the whole world.
    marks: Vec<Marks>,
    touched: Vec<usize>,
    /// The bricks that have queued cells, and those that have expanded ones.
    queued: Vec<usize>,
    expanded: Vec<usize>,
    /// The moves that cost 2 from the last round's cells.
    due: Vec<(usize, Leaving)>,
}

impl Wave {
    pub fn new(bricks: &Bricks) -> Self {
        let (touched, queued, expanded, due) = Default::default();
        let (course, marks) = (Course::between([0; 3], [0; 3]), vec![Marks::default(); bricks.open.len()]);
        Self {
            round: 0,
            bricks_expanded: 0,
            cells_expanded: 0,
            course,
            marks,
            touched,
            queued,
            expanded,
            due,
        }
    }

    pub fn restart(&mut self, course: [Course; 3]) {
        for brick in self.touched.drain(..) {
            self.marks[brick] = Marks::default();
        }
        self.queued.clear();
        self.expanded.clear();
        self.due.clear();
        (self.round, self.bricks_expanded, self.cells_expanded) = (0, 0, 0);
        self.course = course;
    }

    pub fn add_origin(&mut self, Cells { brick, bits }: Cells) {
        self.marks[brick].visited |= bits;
        self.enqueue(brick, bits);
    }

    /// The size of the frontier, in bricks. With none, the wave has visited all that it can reach.
    pub fn width(&self) -> usize {
        self.queued.len() + self.expanded.len() + self.due.len()
    }

    /// Expands some bricks, or opens the next round. Gives the cells at which it touches `other`.
    pub fn take_turn(&mut self, bricks: &Bricks, other: &Self) -> Option<Cells> {
        if self.queued.is_empty() {
            self.open_round(bricks);
            return self
                .overlap(other, |marks| marks.visited)
                .map(|any| self.overlap(other, Marks::earlier).unwrap_or(any));
        }
        for _ in 0..TURN {
            let brick = self.queued.pop()?;
            let bits = self.expand(bricks, brick) & other.marks[brick].visited;
            if bits != 0 {
                return Some(Cells { brick, bits });
            }
        }
        None
    }

    #[inline(always)]
    fn overlap(&self, other: &Self, theirs: impl Fn(&Marks) -> u64) -> Option<Cells> {
        let shared =
            |&brick: &usize| Cells { brick, bits: self.marks[brick].queued & theirs(&other.marks[brick]) };
        self.queued.iter().map(shared).find(|cells| cells.bits != 0)
    }

    /// Makes every free move from a brick's queued cells. Gives the brick's cells that are now expanded.
    #[inline(always)]
    fn expand(&mut self, bricks: &Bricks, brick: usize) -> u64 {
        let (corner, open) = (bricks.corner(brick), bricks.open[brick]);
        let free: Leaving = from_fn(|axis| bricks.slab(corner, axis, &self.course[axis].free));
        let mut marks = self.marks[brick];
        let (mut bits, mut before) = (take(&mut marks.queued), 0);
        while bits != before {
            before = bits;
            for (axis, course) in self.course.iter().enumerate() {
                let arrived = bricks.step(course.ahead).within(bits & free[axis]);
                bits |= marks.enter(arrived & open, Entry { axis, is_back: false });
            }
        }
        if marks.expanded == 0 {
            self.expanded.push(brick);
        }
        marks.expanded |= bits;
        self.marks[brick] = marks;
        self.bricks_expanded += 1;
        self.cells_expanded += bits.count_ones() as usize;
        self.cross(bricks, brick, free.map(|free| free & bits), false);
        bits
    }

    #[inline(never)]
    fn open_round(&mut self, bricks: &Bricks) {
        self.round += 1;
        while let Some((brick, costly)) = self.due.pop() {
            self.leave(bricks, brick, costly, true);
        }
        while let Some(brick) = self.expanded.pop() {
            let (corner, bits) = (bricks.corner(brick), take(&mut self.marks[brick].expanded));
            let free: Leaving = from_fn(|axis| bricks.slab(corner, axis, &self.course[axis].free));
            let costly: Leaving = from_fn(|axis| bits & bricks.slab(corner, axis, &self.course[axis].costly));
            self.leave(bricks, brick, from_fn(|axis| bits & bricks.movable[axis] & !costly[axis]), true);
            self.leave(bricks, brick, from_fn(|axis| bits & bricks.movable[axis] & !free[axis]), false);
            if costly != [0; 3] {
                self.due.push((brick, costly));
            }
        }
    }

    /// Makes one move along each axis.
    #[inline(always)]
    fn leave(&mut self, bricks: &Bricks, brick: usize, leaving: Leaving, is_back: bool) {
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
        self.cross(bricks, brick, leaving, is_back);
    }

    /// Makes those of the moves that lead into other bricks.
    #[inline(always)]
    fn cross(&mut self, bricks: &Bricks, brick: usize, leaving: Leaving, is_back: bool) {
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
                self.touched.push(brick);
            }
        }
        marks.queued |= new;
    }

    #[inline(always)]
    fn direction(&self, Entry { axis, is_back }: Entry) -> Direction {
        let ahead = self.course[axis].ahead;
        if is_back { ahead.opposite() } else { ahead }
    }

    /// The moves that lead from one cell back to an origin.
    pub fn retrace(&self, bricks: &Bricks, mut cell: Cells) -> impl Iterator<Item = Direction> {
        std::iter::from_fn(move || {
            let direction = self.direction(self.marks[cell.brick].entry(cell.bits)?).opposite();
            cell = bricks.step(direction).of_one(cell);
            Some(direction)
        })
    }
}
