//! Breadth-first search from one end. A move is made in the quickest of three ways that fits it:
//! [`run_corridor`], [`cross_hall`] or [`branch_out`].
//!
//! The queue holds moves, not cells: all of a cell's moves are queued by one table look-up and one wide
//! store, so there is no branch per direction for the processor to guess wrong.

use std::hint::select_unpredictable;

use super::marks::{Mark, Side};
use super::moves::Move;
use crate::search::links::Links;

/// The least number of moves that a wave makes before the other may have its turn.
const TURN: usize = 128;
/// A wave from more cells than this never takes a turn, so its moves need no memory.
const MOST_ORIGINS: usize = 4096;

pub struct Wave {
    side: Side,
    queue: Vec<Move>,
    /// The moves of the next minute, which lie at the front of the queue.
    pub width: usize,
}

impl Wave {
    pub fn new(links: &mut Links, origins: &[usize], side: Side) -> Self {
        let (mut queue, mut slots) = (Vec::new(), [Move::default(); 8]);
        let can_move = origins.len() <= MOST_ORIGINS;
        for &cell in origins {
            let mark = Mark(std::mem::replace(&mut links.bits[cell], Mark::origin(side).0));
            if can_move && mark.is_fresh() {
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
            let step = links.steps[next.direction()];
            if head + 1 == tail {
                next = run_corridor(marks, next, step, side, &mut minutes);
            }
            let cell = next.cell().wrapping_add_signed(step);
            let mark = Mark(marks[cell]);
            if next.stays_in_hall(mark) && head + 1 != minute_end {
                let (queued, free) = queue.split_at_mut(tail);
                let count = cross_hall(marks, &queued[head..minute_end - 1], free, step, side);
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

/// A move that is the whole wave runs down a straight corridor unqueued. Gives the first move not made.
#[inline(always)]
fn run_corridor(marks: &mut [u8], mut next: Move, step: isize, side: Side, minutes: &mut usize) -> Move {
    let direction = next.direction();
    let mut cell = next.cell().wrapping_add_signed(step);
    while Mark(marks[cell]) == Mark::corridor(direction) {
        marks[cell] = Mark::entered(side, direction).0;
        (next, cell) = (next.out_of_corridor(cell), cell.wrapping_add_signed(step));
        *minutes += 1;
    }
    next
}

/// Makes moves for as long as they are just like the first, and queues each again. Gives their number.
#[inline(never)]
fn cross_hall(marks: &mut [u8], moves: &[Move], queue: &mut [Move], step: isize, side: Side) -> usize {
    let first = moves[0];
    for (count, (next, slot)) in moves.iter().zip(queue).enumerate() {
        *slot = next.repeated(step);
        match marks.get_mut(slot.cell()) {
            Some(mark) if first.stays_in_hall(Mark(*mark)) && next.manner() == first.manner() => {
                *mark = Mark::entered(side, first.direction()).0;
            }
            _ => return count,
        }
    }
    moves.len()
}

/// Makes any move into `cell`, and queues those that follow from it. Gives their number.
#[inline(always)]
fn branch_out(marks: &mut [u8], next: Move, cell: usize, side: Side, queue: &mut [Move]) -> usize {
    let mark = Mark(marks[cell]);
    marks[cell] = select_unpredictable(mark.is_fresh(), Mark::entered(side, next.direction()), mark).0;
    let ways = select_unpredictable(mark.is_fresh(), next.onward(), 0) & mark.links();
    Move::write_all(cell, mark, ways, queue.first_chunk_mut().expect("the queue has room for a whole turn"))
}
