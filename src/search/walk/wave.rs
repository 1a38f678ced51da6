//! The breadth-first search from one end of the walk. [`Wave::run_slice`] makes a move with [`branch_out`], unless
//! one of two faster loops applies: [`follow_corridor`] or [`cross_hall`].

use std::hint::select_unpredictable;

use super::marks::{Mark, Side};
use super::moves::Move;
use crate::search::links::Links;

/// A time slice ends with the first minute that brings it to this many moves. Longer slices spend less time on
/// swapping the waves, but they notice later that the other frontier has become the smaller one.
pub const MOVES_PER_SLICE: usize = 128;
/// A wave that begins at more cells than this only marks them and never runs, so it needs no memory for a queue.
const MAX_ORIGINS: usize = 4096;
/// A move can be followed by a move in any direction except back.
const MAX_ONWARD_MOVES: usize = 5;
/// [`Move::write_all`] needs this many free slots, however few moves it writes.
const SPARE_SLOTS: usize = 8;

pub struct Wave {
    side: Side,
    queue: Vec<Move>,
    /// The number of moves in the next minute. Between time slices, these moves lie at the front of the queue.
    pub frontier_len: usize,
}

impl Wave {
    pub fn new(links: &mut Links, origins: &[usize], side: Side) -> Self {
        let (mut queue, mut slots) = (Vec::new(), [Move::default(); SPARE_SLOTS]);
        let can_move = origins.len() <= MAX_ORIGINS;
        for &cell in origins {
            let mark = Mark(std::mem::replace(&mut links.bits[cell], Mark::origin(side).0));
            if can_move && mark.is_unvisited() {
                let count = Move::write_all(cell, Mark(0), mark.links(), &mut slots);
                queue.extend(&slots[..count]);
            }
        }
        Self { side, frontier_len: if can_move { queue.len() } else { usize::MAX }, queue }
    }

    /// Runs one time slice, and adds its whole minutes to `total`. If a move reaches a cell of the other wave,
    /// returns that move.
    #[inline(never)]
    pub fn run_slice(&mut self, links: &mut Links, total: &mut usize) -> Option<Move> {
        // Make room for the whole slice, so that the loop never grows the queue. The slice's last minute is either
        // the present frontier, or was queued by fewer than MOVES_PER_SLICE moves. No cell queues more than six moves.
        let max_moves = MOVES_PER_SLICE + self.frontier_len + MAX_ONWARD_MOVES * MOVES_PER_SLICE;
        let room = (self.frontier_len + MAX_ONWARD_MOVES * max_moves + SPARE_SLOTS).min(6 * links.bits.len());
        if self.queue.len() < room {
            self.queue.resize(room, Move::default());
        }
        let (marks, queue, side) = (&mut links.bits[..], &mut self.queue[..], self.side);
        // `queue[head..minute_end]` is the rest of this minute, and `queue[minute_end..tail]` is the next minute.
        let (mut head, mut tail, mut minute_end, mut minutes) =
            (0, self.frontier_len, self.frontier_len, *total);
        loop {
            let mut next = queue[head];
            // If only one move is queued, follow its corridor to the next junction.
            if head + 1 == tail {
                let run =
                    follow_corridor(marks, &links.steps, next, side, MOVES_PER_SLICE.saturating_sub(tail));
                // A bend counts toward the time slice as if it had been queued.
                (next, head, minutes) = (run.next, head + run.bends, minutes + run.minutes);
                (tail, minute_end) = (head + 1, head + 1);
            }
            // Look at the cell where the move ends.
            let step = links.steps[next.direction()];
            let cell = next.cell().wrapping_add_signed(step);
            let mark = Mark(marks[cell]);
            if mark == next.hall() && head + 1 != minute_end {
                // The minute's last move is left for the code below, which counts the minutes.
                let (queued, free) = queue.split_at_mut(tail);
                let entered = Mark::entered(side, next.direction());
                let count = cross_hall(marks, &queued[head..minute_end - 1], free, step, entered);
                (head, tail) = (head + count, tail + count);
                continue;
            } else if mark.is_visited_by_other(side) {
                *total = minutes;
                return Some(next);
            }
            // Make the move, and queue the moves that follow it.
            head += 1;
            tail += branch_out(marks, next, cell, side, &mut queue[tail..]);
            // Count the minute if this was its last move. A slice may end only between two minutes.
            let is_minute_over = head == minute_end;
            minutes += usize::from(is_minute_over);
            minute_end = select_unpredictable(is_minute_over, tail, minute_end);
            if head == tail || is_minute_over & (head >= MOVES_PER_SLICE) {
                break;
            }
        }
        // Move the new frontier to the front of the queue, for the next slice.
        queue.copy_within(head..tail, 0);
        (self.frontier_len, *total) = (tail - head, minutes);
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

/// Makes moves without the queue, for as long as exactly one move follows each move.
#[inline(never)]
fn follow_corridor(
    marks: &mut [u8],
    steps: &[isize; 8],
    mut next: Move,
    side: Side,
    max_bends: usize,
) -> Run {
    let (mut straight, mut bends) = (0, 0);
    loop {
        // Run to the end of the straight part.
        let (direction, step) = (next.direction(), steps[next.direction()]);
        let entered = Mark::entered(side, direction);
        let length = run_straight(marks, next, step, entered);
        if length > 0 {
            next = Move::new(next.cell().wrapping_add_signed(step * length as isize), Mark(0), direction);
            straight += length;
        }

        // Go around the bend. Leave a junction, a dead end or a visited cell to the caller.
        let cell = next.cell().wrapping_add_signed(step);
        let mark = Mark(marks[cell]);
        let directions = next.onward() & mark.links();
        if !mark.is_unvisited() || directions.count_ones() != 1 || bends == max_bends {
            return Run { next, minutes: straight + bends, bends };
        }
        marks[cell] = entered.0;
        next = Move::new(cell, mark, directions.trailing_zeros() as usize);
        bends += 1;
    }
}

/// Repeats a move for as long as it ends in a straight corridor. Returns the number of moves made.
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

/// Makes the leading `moves` that have the same kind and end in a hall. Queues each of them again, one cell
/// further on, without reading the tables again. Returns the number of moves made.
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

/// Makes a move into `cell`, and queues the moves that follow. Returns the number of queued moves, which is 0 if
/// the cell was already visited.
#[inline(always)]
fn branch_out(marks: &mut [u8], next: Move, cell: usize, side: Side, queue: &mut [Move]) -> usize {
    let mark = Mark(marks[cell]);
    marks[cell] = select_unpredictable(mark.is_unvisited(), Mark::entered(side, next.direction()), mark).0;
    let directions = select_unpredictable(mark.is_unvisited(), next.onward(), 0) & mark.links();
    Move::write_all(
        cell,
        mark,
        directions,
        queue.first_chunk_mut().expect("the queue has room for a whole slice"),
    )
}
