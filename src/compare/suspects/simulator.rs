//! Runs a [`Search`] as a student's program would: in arrays that outlive each dungeon, so whatever it
//! forgets to clear is there for the next. It knows no mistake by name.

use std::collections::VecDeque;

use super::arrays::{Array, flatten, is_within, unflatten};
use super::model::{Bound, Edge, Marks, Outside, Place, Reads, Search, Stop};
use crate::Dungeon;
use crate::cells::{EXIT, OPEN, ROCK};

/// Why there is no result.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    Crashed,
    OutOfSteps,
}

/// Shared by all models, which is why clearing it must cost nothing.
#[derive(Default)]
pub struct Memory {
    /// The sides of an array that holds any of the dungeons.
    frame: Place,
    letters: Array<u8>,
    marks: Array<()>,
    rock: Array<()>,
    minutes: Array<i32>,
    queue: VecDeque<(Place, i32)>,
    /// Those of the dungeon that was read last.
    sides: Place,
    /// How many more cells may be read or looked at.
    pub steps: usize,
}

impl Memory {
    /// Each array has a margin of one cell all round.
    pub fn new(frame: Place) -> Self {
        let room = frame.iter().map(|&side| side as usize + 2).product();
        let (letters, marks, rock, minutes) =
            (Array::new(room), Array::new(room), Array::new(room), Array::new(room));
        Self { frame, letters, marks, rock, minutes, ..Self::default() }
    }

    pub fn restart(&mut self) {
        self.letters.clear();
        self.marks.clear();
        self.rock.clear();
        self.minutes.clear();
        self.queue.clear();
    }

    /// The minutes that the search finds in the next dungeon.
    pub fn run(&mut self, search: &Search, dungeon: &Dungeon) -> Result<Option<i32>, Halt> {
        let sides = [0, 1, 2].map(|axis| dungeon.size().sides()[(axis + search.header[axis]) % 3] as i32);
        let end = |cell: usize, assumed: [Option<Edge>; 3]| {
            let read = unflatten(cell as i32, sides, 0);
            [0, 1, 2].map(|axis| {
                assumed[axis].map_or(read[axis], |edge| (sides[axis] - 1) * i32::from(edge == Edge::Last))
            })
        };
        let exit = if let [exit] = dungeon.exits[..] { Some(end(exit, search.exit)) } else { None };
        let limits = [0, 1, 2].map(|axis| {
            let Bound { side, slack: [before, beyond] } = search.bounds[axis];
            [-before, sides[(axis + side) % 3] + beyond]
        });
        let mut run = Run { search, cells: &dungeon.grid.cells, sides, limits, exit, memory: self };
        run.read()?;
        let arrival = run.explore(end(dungeon.start, search.start))?;
        Ok(match (search.reads, exit) {
            (Reads::Mark, Some(exit)) => run.is_marked(exit).then(|| run.minutes_at(exit)),
            (Reads::Minutes, Some(exit)) => {
                Some(run.minutes_at(exit)).filter(|&minutes| minutes >= 0 && Some(minutes) != search.blank)
            }
            _ => arrival,
        })
    }

    fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        self.steps = self.steps.checked_sub(steps).ok_or(Halt::OutOfSteps)?;
        Ok(())
    }
}

/// One search in one dungeon.
struct Run<'a> {
    search: &'a Search,
    cells: &'a [u8],
    sides: Place,
    /// On each axis, the first coordinate that passes its test, and the one after the last.
    limits: [[i32; 2]; 3],
    /// `None` unless there is exactly one.
    exit: Option<Place>,
    memory: &'a mut Memory,
}

impl Run<'_> {
    fn read(&mut self) -> Result<(), Halt> {
        let Search { keeps, marks, padding, outside, .. } = *self.search;
        let old_sides = std::mem::replace(&mut self.memory.sides, self.sides);
        self.memory.spend(10 + self.memory.queue.len())?;
        self.memory.marks.clear_unless(keeps.marks);
        self.memory.minutes.clear_unless(keeps.minutes);
        self.memory.queue.retain_mut(|(place, _)| {
            *place =
                padding.map_or(*place, |pad| unflatten(flatten(*place, old_sides, pad), self.sides, pad));
            keeps.queue
        });
        if keeps.rock || matches!(outside, Outside::LeftOverOr(_)) {
            self.memory.spend(2 * self.cells.len())?;
            for (cell, &letter) in (0..).zip(self.cells) {
                let slot = self.slot(unflatten(cell, self.sides, 0));
                self.memory.letters.set(slot, letter);
                let marked = slot.filter(|_| keeps.rock && letter == ROCK);
                if marks == Marks::ByMinutes {
                    self.memory.minutes.set(marked, -1);
                } else {
                    self.memory.rock.set(marked, ());
                }
            }
        }
        Ok(())
    }

    /// The minutes at which it first arrives at the exit.
    fn explore(&mut self, start: Place) -> Result<Option<i32>, Halt> {
        let search = self.search;
        let first = if search.skips_zeroing { self.minutes_at(start) } else { 0 };
        self.mark(start, first);
        self.memory.queue.push_back((start, first));
        let mut arrival = None;
        while let Some((here, carried)) =
            if search.is_stack { self.memory.queue.pop_back() } else { self.memory.queue.pop_front() }
        {
            self.memory.spend(search.moves.0.len())?;
            let minutes = if search.blank.is_some() { self.minutes_at(here) } else { carried };
            if let Some(found) = self.expand(here, minutes)? {
                arrival = arrival.or(Some(found));
                if search.stop != Stop::Never {
                    search.pops_late.then(|| self.memory.queue.push_front((here, carried)));
                    break;
                }
            }
        }
        Ok(arrival)
    }

    /// Queues a cell's neighbours. Gives the minutes if it notices the exit.
    fn expand(&mut self, here: Place, minutes: i32) -> Result<Option<i32>, Halt> {
        let Search { ref moves, marks, stop, .. } = *self.search;
        let has_arrived = matches!(stop, Stop::OnPopping | Stop::Never) && self.is_exit(here);
        if has_arrived && stop == Stop::OnPopping {
            return Ok(Some(minutes));
        } else if marks == Marks::OnPopping {
            if self.is_marked(here) {
                return Ok(None);
            }
            self.memory.marks.set(self.slot(here), ());
        }
        for &step in &moves.0 {
            let Some(next) = self.follow(here, step)? else { continue };
            let is_new = match marks {
                Marks::OnQueueing | Marks::OnPopping => !self.is_marked(next),
                Marks::ByMinutes => Some(self.minutes_at(next)) == self.search.blank,
                Marks::ByFewerMinutes => minutes + 1 < self.minutes_at(next),
            };
            let stop = if stop <= Stop::OnQueueing && self.is_exit(next) { stop } else { Stop::Never };
            if is_new && stop >= Stop::OnMarking {
                self.mark(next, minutes + 1);
            }
            if is_new && stop >= Stop::OnQueueing {
                self.memory.queue.push_back((next, minutes + 1));
            }
            if stop == Stop::OnSight || is_new && stop <= Stop::OnQueueing {
                return Ok(Some(minutes + 1));
            }
        }
        Ok(has_arrived.then_some(minutes))
    }

    /// Where a move leads, if the program's tests let it through.
    fn follow(&self, from: Place, step: Place) -> Result<Option<Place>, Halt> {
        let Search { tests_ahead, outside, .. } = *self.search;
        let mut place = [0, 1, 2].map(|axis| from[axis] + step[axis]);
        let passes = |axis: usize| {
            let [first, end] = self.limits[axis];
            (place[axis] >= first || tests_ahead && step[axis] >= 0)
                && (place[axis] < end || tests_ahead && step[axis] <= 0)
        };
        if !(0..3).all(passes) {
            return Ok(None);
        }
        match outside {
            Outside::Modulo => place = [0, 1, 2].map(|axis| place[axis].rem_euclid(self.sides[axis])),
            Outside::Spill => place = unflatten(flatten(place, self.sides, 0), self.sides, 0),
            _ => {}
        }
        Ok((self.letter(place)? != ROCK).then_some(place))
    }

    fn letter(&self, place: Place) -> Result<u8, Halt> {
        let place = self.indices(place);
        if is_within(place, self.sides, 0) {
            return Ok(self.cells[flatten(place, self.sides, 0) as usize]);
        }
        match (self.search.outside, self.slot(place)) {
            (Outside::Crash | Outside::OtherEnd, _) => Err(Halt::Crashed),
            (Outside::Open, Some(_)) => Ok(OPEN),
            (Outside::LeftOverOr(blank), slot @ Some(_)) => {
                Ok(self.memory.letters.get(slot).unwrap_or(blank))
            }
            _ => Ok(ROCK),
        }
    }

    fn is_exit(&self, place: Place) -> bool {
        match self.exit {
            Some(exit) if !self.search.by_letter => place == exit,
            _ => self.letter(place) == Ok(EXIT),
        }
    }

    fn mark(&mut self, place: Place, minutes: i32) {
        let slot = self.slot(place);
        self.memory.minutes.set(slot, minutes);
        self.memory.marks.set(slot.filter(|_| self.search.marks == Marks::OnQueueing), ());
    }

    fn is_marked(&self, place: Place) -> bool {
        let slot = self.slot(place);
        self.memory.marks.get(slot).or(self.memory.rock.get(slot)).is_some()
    }

    fn minutes_at(&self, place: Place) -> i32 {
        self.memory.minutes.get(self.slot(place)).or(self.search.blank).unwrap_or(0)
    }

    /// The coordinates as the program's language takes them.
    fn indices(&self, place: Place) -> Place {
        let wraps = self.search.outside == Outside::OtherEnd;
        [0, 1, 2].map(|axis| place[axis] + if wraps && place[axis] < 0 { self.sides[axis] } else { 0 })
    }

    /// `None` past the end of the arrays.
    fn slot(&self, place: Place) -> Option<usize> {
        let (sides, pad) = self.search.padding.map_or((self.memory.frame, 1), |pad| (self.sides, pad));
        let place = self.indices(place);
        is_within(place, sides, pad).then(|| flatten(place, sides, pad) as usize)
    }
}
