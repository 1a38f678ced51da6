//! Runs a [`Model`] as a student's program would: in arrays that outlive each dungeon, so whatever it
//! forgets to clear is there for the next. It knows no mistake by name.

use std::collections::VecDeque;

use super::arrays::{Array, flatten, is_within, unflatten};
use super::model::{Kept, Marks, Model, Outside, Place, Reads, Stop};
use crate::Dungeon;
use crate::grid::cells::{EXIT, OPEN, ROCK};

/// Why there is no result.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    Crashed,
    OutOfSteps,
}

#[derive(Default)]
pub struct Simulator<'a> {
    /// How many more cells may be read or looked at.
    pub steps: usize,
    model: Model,
    moves: Vec<Place>,
    /// The sides of an array that holds any of the dungeons. It has a margin of one cell all round.
    frame: Place,
    letters: Array<u8>,
    visits: Array<()>,
    rock: Array<()>,
    minutes: Array<i32>,
    queue: VecDeque<(Place, i32)>,
    /// These three are the dungeon at hand. Unless it has just one exit, that is known by its letter.
    cells: &'a [u8],
    sides: Place,
    exit: Option<Place>,
}

impl<'a> Simulator<'a> {
    pub fn new(frame: Place) -> Self {
        let room = frame.iter().map(|&side| side as usize + 2).product();
        let [visits, rock] = [Array::new(room), Array::new(room)];
        Self { frame, letters: Array::new(room), visits, rock, minutes: Array::new(room), ..Self::default() }
    }

    pub fn restart(&mut self, model: Model) {
        (self.model, self.moves) = (model, model.moves());
        self.letters.clear_unless(false);
        self.forget_all_but(&[]);
    }

    /// The minutes that the model finds in the next dungeon.
    pub fn run(&mut self, dungeon: &'a Dungeon) -> Result<Option<i32>, Halt> {
        self.read(dungeon)?;
        let Model { start, exit, reads, blank, .. } = self.model;
        let place = |cell: usize, assumed: [Option<i32>; 3]| {
            let read = unflatten(cell as i32, self.sides, 0);
            [0, 1, 2].map(|axis| assumed[axis].map_or(read[axis], |end| end * (self.sides[axis] - 1)))
        };
        let start = place(dungeon.start, start);
        self.exit = if let [only] = dungeon.exits[..] { Some(place(only, exit)) } else { None };
        let arrival = self.search(start)?;
        Ok(match (reads, self.exit) {
            (Reads::ExitMark, Some(exit)) => self.is_marked(exit).then(|| self.minutes_at(exit)),
            (Reads::ExitMinutes, Some(exit)) => {
                Some(self.minutes_at(exit)).filter(|&at| at >= 0 && Some(at) != blank)
            }
            _ => arrival,
        })
    }

    fn forget_all_but(&mut self, keeps: &[Kept]) {
        self.visits.clear_unless(keeps.contains(&Kept::Visits));
        self.rock.clear_unless(keeps.contains(&Kept::RockMarks));
        self.minutes.clear_unless(keeps.contains(&Kept::Distances));
        self.queue.retain(|_| keeps.contains(&Kept::Queue));
    }

    fn read(&mut self, dungeon: &'a Dungeon) -> Result<(), Halt> {
        let Model { keeps, header, padding, marks, outside, .. } = self.model;
        let sides = [0, 1, 2].map(|axis| dungeon.size().sides()[(axis + header[axis]) % 3] as i32);
        self.forget_all_but(keeps);
        for (place, _) in &mut self.queue {
            *place = padding.map_or(*place, |pad| unflatten(flatten(*place, self.sides, pad), sides, pad));
        }
        (self.cells, self.sides) = (&dungeon.grid.cells, sides);
        let marks_rock = keeps.contains(&Kept::RockMarks);
        let copied = if marks_rock || matches!(outside, Outside::LeftOverOr(_)) { self.cells } else { &[] };
        self.spend(10 + self.queue.len() + copied.len())?;
        for (cell, &letter) in (0..).zip(copied) {
            let slot = self.slot(unflatten(cell, sides, 0));
            self.letters.set(slot, letter);
            match slot.filter(|_| marks_rock && letter == ROCK) {
                slot if marks == Marks::ByMinutes => self.minutes.set(slot, -2),
                slot => self.rock.set(slot, ()),
            }
        }
        Ok(())
    }

    /// The minutes at which it first arrives at the exit.
    fn search(&mut self, start: Place) -> Result<Option<i32>, Halt> {
        let Model { skips_zeroing, is_stack, blank, stop, pops_late, .. } = self.model;
        let (first, mut arrival) = (if skips_zeroing { self.minutes_at(start) } else { 0 }, None);
        self.mark(start, first);
        self.queue.push_back((start, first));
        while let Some((here, carried)) =
            if is_stack { self.queue.pop_back() } else { self.queue.pop_front() }
        {
            self.spend(self.moves.len())?;
            arrival = arrival.or(self.expand(here, blank.map_or(carried, |_| self.minutes_at(here)))?);
            if arrival.is_some() && stop != Stop::Never {
                pops_late.then(|| self.queue.push_front((here, carried)));
                break;
            }
        }
        Ok(arrival)
    }

    /// Queues a cell's neighbours. Gives the minutes if it notices the exit.
    fn expand(&mut self, here: Place, minutes: i32) -> Result<Option<i32>, Halt> {
        let Model { marks, stop, blank, .. } = self.model;
        let arrival = (stop >= Stop::OnPopping && self.is_exit(here)).then_some(minutes);
        if arrival.is_some() && stop == Stop::OnPopping || marks == Marks::Late && self.is_marked(here) {
            return Ok(arrival);
        }
        self.visits.set(self.slot(here).filter(|_| marks == Marks::Late), ());
        for number in 0..self.moves.len() {
            let Some(next) = self.follow(here, self.moves[number])? else { continue };
            let is_new = match marks {
                Marks::Early | Marks::Late => !self.is_marked(next),
                Marks::ByMinutes => Some(self.minutes_at(next)) == blank,
                Marks::ByFewerMinutes => minutes + 1 < self.minutes_at(next),
            };
            let stop = if stop < Stop::OnPopping && self.is_exit(next) { stop } else { Stop::Never };
            if is_new && stop >= Stop::OnMarking {
                self.mark(next, minutes + 1);
            }
            if is_new && stop >= Stop::OnQueueing {
                self.queue.push_back((next, minutes + 1));
            }
            if stop == Stop::OnSight || is_new && stop < Stop::OnPopping {
                return Ok(Some(minutes + 1));
            }
        }
        Ok(arrival)
    }

    /// Where a move leads, if the program's tests let it through.
    fn follow(&self, from: Place, step: Place) -> Result<Option<Place>, Halt> {
        let Model { slack, tested, tests_ahead, outside, .. } = &self.model;
        let mut place = [0, 1, 2].map(|axis| from[axis] + step[axis]);
        for (axis, [before, beyond]) in slack.iter().enumerate() {
            let is_low = place[axis] < -before && (!tests_ahead || step[axis] < 0);
            let side = self.sides[(axis + tested[axis]) % 3];
            if is_low || place[axis] >= side + beyond && (!tests_ahead || step[axis] > 0) {
                return Ok(None);
            }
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
        match self.model.outside {
            _ if is_within(place, self.sides, 0) => Ok(self.cells[flatten(place, self.sides, 0) as usize]),
            Outside::Crash | Outside::OtherEnd => Err(Halt::Crashed),
            _ if self.slot(place).is_none() => Ok(ROCK),
            Outside::Open => Ok(OPEN),
            Outside::LeftOverOr(blank) => Ok(self.letters.get(self.slot(place)).unwrap_or(blank)),
            _ => Ok(ROCK),
        }
    }

    fn is_exit(&self, place: Place) -> bool {
        let by_place = self.exit.filter(|_| !self.model.by_letter);
        by_place.map_or_else(|| self.letter(place) == Ok(EXIT), |exit| place == exit)
    }

    fn mark(&mut self, place: Place, minutes: i32) {
        let slot = self.slot(place);
        self.minutes.set(slot, minutes);
        self.visits.set(slot.filter(|_| self.model.marks == Marks::Early), ());
    }

    fn is_marked(&self, place: Place) -> bool {
        let slot = self.slot(place);
        self.visits.get(slot).or(self.rock.get(slot)).is_some()
    }

    fn minutes_at(&self, place: Place) -> i32 {
        self.minutes.get(self.slot(place)).or(self.model.blank).unwrap_or(0)
    }

    /// The coordinates as the program's language takes them.
    fn indices(&self, place: Place) -> Place {
        let wraps = self.model.outside == Outside::OtherEnd;
        [0, 1, 2].map(|axis| place[axis] + if wraps && place[axis] < 0 { self.sides[axis] } else { 0 })
    }

    /// `None` past the end of the arrays.
    fn slot(&self, place: Place) -> Option<usize> {
        let (sides, pad) = self.model.padding.map_or((self.frame, 1), |pad| (self.sides, pad));
        let place = self.indices(place);
        is_within(place, sides, pad).then(|| flatten(place, sides, pad) as usize)
    }

    fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        self.steps.checked_sub(steps).map(|left| self.steps = left).ok_or(Halt::OutOfSteps)
    }
}
