//! Breadth-first search from one end. A move is made in the quickest of three ways that fits it:
//! [`follow_corridor`], [`cross_hall`] or [`branch_out`].
//!
//! The queue holds moves, not cells: all of a cell's moves are queued by one table look-up and one wide
//! store, so there is no branch per direction for the processor to guess wrong.

use std::hint::select_unpredictable;

use super::marks::{Mark, Side};
use super::moves::Move;
use crate::search::links::Links;

/// The least number of moves that a wave makes before the other may have its turn.
pub const TURN: usize = 128;
/// A wave from more cells than this never takes a turn, so its moves need no memory.
const MOST_ORIGINS: usize = 4096;

pub struct Wave {
    side: Side,
    queue: Vec<Move>,
    /// The size of the frontier: the moves of the next minute, which lie at the front of the queue.
    pub width: usize,
}

impl Wave {
    pub fn new(links: &mut Links, origins: &[usize], side: Side) -> Self {
        let (mut queue, mut slots) = (Vec::new(), [Move::default(); 8]);
        let can_move = origins.len() <= MOST_ORIGINS;
        for &cell in origins {
            let mark = Mark(std::mem::replace(&mut links.bits[cell], Mark::origin(side).0));
            if can_move && mark.is_unvisited() {
                let count = Move::write_all(cell, Mark(0), mark.links(), &mut slots);
                queue.extend(&slots[..count]);
            }
        }
        Self { side, width: if can_move { queue.len() } else { usize::MAX }, queue }
    }

    /// Spreads for some whole minutes and adds them to `total`. Gives the move that touches the other wave.
    #[inline(never)]
    pub fn take_turn(&mut self, links: &mut Links, total: &mut usize) -> Option<Move> {
        // A turn runs to the end of a minute, whose moves can each queue five more.
        let room = (5 * (self.width + 6 * TURN) + self.width + 8).min(6 * links.bits.len());
        if self.queue.len() < room {
            self.queue.resize(room, Move::default());
        }
        let (marks, queue, side) = (&mut links.bits[..], &mut self.queue[..], self.side);
        let (mut head, mut tail, mut minute_end, mut minutes) = (0, self.width, self.width, *total);
        loop {
            let mut next = queue[head];
            if head + 1 == tail {
                let run = follow_corridor(marks, &links.steps, next, side, TURN.saturating_sub(tail));
                // A bend counts toward the turn as if it had been queued.
                (next, head, minutes) = (run.next, head + run.bends, minutes + run.minutes);
                (tail, minute_end) = (head + 1, head + 1);
            }
            let step = links.steps[next.direction()];
            let cell = next.cell().wrapping_add_signed(step);
            let mark = Mark(marks[cell]);
            if mark == next.hall() && head + 1 != minute_end {
                let (queued, free) = queue.split_at_mut(tail);
                let entered = Mark::entered(side, next.direction());
                let count = cross_hall(marks, &queued[head..minute_end - 1], free, step, entered);
                (head, tail) = (head + count, tail + count);
                continue;
            } else if mark.is_against(side) {
                *total = minutes;
                return Some(next);
            }
            head += 1;
            tail += branch_out(marks, next, cell, side, &mut queue[tail..]);
            let is_minute_over = head == minute_end;
            minutes += usize::from(is_minute_over);
            minute_end = select_unpredictable(is_minute_over, tail, minute_end);
            if head == tail || is_minute_over & (head >= TURN) {
                break;
            }
        }
        queue.copy_within(head..tail, 0);
        (self.width, *total) = (tail - head, minutes);
        None
    }
}

/// How far a corridor was followed.
struct Run {
    /// The first move that was not made.
    next: Move,
    minutes: usize,
    bends: usize,
}

/// A move that is the whole frontier needs no queue for as long as there is only one way onward.
#[inline(never)]
fn follow_corridor(
    marks: &mut [u8],
    steps: &[isize; 8],
    mut next: Move,
    side: Side,
    most_bends: usize,
) -> Run {
    let (mut straight, mut bends) = (0, 0);
    loop {
        let (direction, step) = (next.direction(), steps[next.direction()]);
        let entered = Mark::entered(side, direction);
        let length = run_straight(marks, next, step, entered);
        if length > 0 {
            next = Move::new(next.cell().wrapping_add_signed(step * length as isize), Mark(0), direction);
            straight += length;
        }

        let cell = next.cell().wrapping_add_signed(step);
        let mark = Mark(marks[cell]);
        let ways = next.onward() & mark.links();
        if !mark.is_unvisited() || ways.count_ones() != 1 || bends == most_bends {
            return Run { next, minutes: straight + bends, bends };
        }
        marks[cell] = entered.0;
        next = Move::new(cell, mark, ways.trailing_zeros() as usize);
        bends += 1;
    }
}

/// Repeats a move for as long as it ends in a straight corridor. Gives the number of moves made.
#[inline(always)]
fn run_straight(marks: &mut [u8], first: Move, step: isize, entered: Mark) -> usize {
    let straight = Mark::straight_corridor(first.direction());
    let (mut cell, mut length) = (first.cell().wrapping_add_signed(step), 0);
    while let Some(mark) = marks.get_mut(cell)
        && Mark(*mark) == straight
    {
        *mark = entered.0;
        cell = cell.wrapping_add_signed(step);
        length += 1;
    }
    length
}

/// Makes moves for as long as they are just like the first, and queues each again. Gives their number.
#[inline(never)]
fn cross_hall(marks: &mut [u8], moves: &[Move], queue: &mut [Move], step: isize, entered: Mark) -> usize {
    let (kind, hall) = (moves[0].kind(), moves[0].hall());
    let mut count = 0;
    while let Some(next) = moves.get(count)
        && next.kind() == kind
        && let Some(mark) = marks.get_mut(next.cell().wrapping_add_signed(step))
        && Mark(*mark) == hall
    {
        *mark = entered.0;
        count += 1;
    }
    for (slot, next) in queue.iter_mut().zip(&moves[..count]) {
        *slot = next.repeated(step);
    }
    count
}

/// Makes any move into `cell`, and queues those that follow from it. Gives their number.
#[inline(always)]
fn branch_out(marks: &mut [u8], next: Move, cell: usize, side: Side, queue: &mut [Move]) -> usize {
    let mark = Mark(marks[cell]);
    marks[cell] = select_unpredictable(mark.is_unvisited(), Mark::entered(side, next.direction()), mark).0;
    let ways = select_unpredictable(mark.is_unvisited(), next.onward(), 0) & mark.links();
    Move::write_all(cell, mark, ways, queue.first_chunk_mut().expect("the queue has room for a whole turn"))
}
