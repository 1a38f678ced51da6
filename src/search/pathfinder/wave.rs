//! Dijkstra's search from one end, a brick at a time.
//!
//! Round `n` reaches every cell that costs `n` on the wave's [`Course`]. It opens with the moves that
//! cost 1 from the last round's cells and 2 from the round before, and then spreads by free moves.
//! Those may come in any order, so a whole word of cells moves at once, and the newest brick goes first:
//! where a straight way exists, the wave dives along it and touches little else.

use std::array::from_fn;
use std::mem::take;

use super::bricks::{Bricks, Cells};
use super::course::Course;
use super::marks::{Entry, Marks};
use crate::Direction;

/// The bricks that a wave may spread before the other may have its turn.
const TURN: usize = 16;

/// For each axis, the cells of a brick that are to move along it.
type Leaving = [u64; 3];

#[derive(Clone)]
pub struct Wave {
    pub round: usize,
    course: [Course; 3],
    /// For each brick. Only those in `touched` need wiping, so a search never pays for the whole world.
    marks: Vec<Marks>,
    touched: Vec<usize>,
    /// The bricks that have waiting cells, and those that have recent ones.
    waiting: Vec<usize>,
    recent: Vec<usize>,
    /// The moves that cost 2 from the last round's cells.
    due: Vec<(usize, Leaving)>,
}

impl Wave {
    pub fn new(bricks: &Bricks) -> Self {
        let (touched, waiting, recent, due) = Default::default();
        let (course, marks) = (Course::between([0; 3], [0; 3]), vec![Marks::default(); bricks.open.len()]);
        Self { round: 0, course, marks, touched, waiting, recent, due }
    }

    pub fn restart(&mut self, course: [Course; 3]) {
        for brick in self.touched.drain(..) {
            self.marks[brick] = Marks::default();
        }
        self.waiting.clear();
        self.recent.clear();
        self.due.clear();
        (self.round, self.course) = (0, course);
    }

    pub fn add_origin(&mut self, Cells { brick, bits }: Cells) {
        self.marks[brick].seen |= bits;
        self.wait(brick, bits);
    }

    /// How many bricks are in play. With none, the wave has reached all that it can.
    pub fn width(&self) -> usize {
        self.waiting.len() + self.recent.len() + self.due.len()
    }

    /// Spreads some bricks, or opens the next round. Gives cells that `other` has seen too.
    pub fn take_turn(&mut self, bricks: &Bricks, other: &Self) -> Option<Cells> {
        if self.waiting.is_empty() {
            self.open_round(bricks);
            // Of the cells met now, those from the other's earlier rounds are a minute better.
            return self
                .overlap(other, |marks| marks.seen)
                .map(|any| self.overlap(other, Marks::earlier).unwrap_or(any));
        }
        for _ in 0..TURN {
            let brick = self.waiting.pop()?;
            let bits = self.spread(bricks, brick) & other.marks[brick].seen;
            if bits != 0 {
                return Some(Cells { brick, bits });
            }
        }
        None
    }

    #[inline(always)]
    fn overlap(&self, other: &Self, theirs: impl Fn(&Marks) -> u64) -> Option<Cells> {
        let shared =
            |&brick: &usize| Cells { brick, bits: self.marks[brick].waiting & theirs(&other.marks[brick]) };
        self.waiting.iter().map(shared).find(|cells| cells.bits != 0)
    }

    /// Makes every free move from a brick's waiting cells. Gives the brick's cells that it spread.
    #[inline(always)]
    fn spread(&mut self, bricks: &Bricks, brick: usize) -> u64 {
        let (corner, open) = (bricks.corner(brick), bricks.open[brick]);
        let free: Leaving = from_fn(|axis| bricks.slab(corner, axis, &self.course[axis].free));
        let mut marks = self.marks[brick];
        let (mut bits, mut before) = (take(&mut marks.waiting), 0);
        while bits != before {
            before = bits;
            for (axis, course) in self.course.iter().enumerate() {
                let arrived = bricks.step(course.ahead).within(bits & free[axis]);
                bits |= marks.enter(arrived & open, Entry { axis, is_back: false });
            }
        }
        if marks.recent == 0 {
            self.recent.push(brick);
        }
        marks.recent |= bits;
        self.marks[brick] = marks;
        self.cross(bricks, brick, free.map(|free| free & bits), false);
        bits
    }

    #[inline(never)]
    fn open_round(&mut self, bricks: &Bricks) {
        self.round += 1;
        while let Some((brick, costly)) = self.due.pop() {
            self.leave(bricks, brick, costly, true);
        }
        while let Some(brick) = self.recent.pop() {
            let (corner, bits) = (bricks.corner(brick), take(&mut self.marks[brick].recent));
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
        let (mut marks, mut fresh) = (self.marks[brick], 0);
        for (axis, bits) in leaving.into_iter().enumerate() {
            let entry = Entry { axis, is_back };
            fresh |= marks.enter(bricks.step(self.direction(entry)).within(bits) & bricks.open[brick], entry);
        }
        self.marks[brick] = marks;
        self.wait(brick, fresh);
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
                && bits & open & !self.marks[brick].seen != 0
            {
                let fresh = self.marks[brick].enter(bits & open, entry);
                self.wait(brick, fresh);
            }
        }
    }

    /// Lines up cells that were just seen.
    #[inline(always)]
    fn wait(&mut self, brick: usize, fresh: u64) {
        let marks = &mut self.marks[brick];
        if fresh != 0 && marks.waiting == 0 {
            self.waiting.push(brick);
            if marks.seen == fresh {
                self.touched.push(brick);
            }
        }
        marks.waiting |= fresh;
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
