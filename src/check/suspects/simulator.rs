//! An interpreter for a [`Model`]: one breadth-first search, which asks the model what to do at each step.
//!
//! Like a student's program, it uses the same arrays for every dungeon. So what a model does not clear is still
//! there in the next dungeon. Here is a model with `uncleared: &[Visited]`, on two dungeons of one row:
//!
//! ```text
//! dungeon   visited before   visited after   result
//! S.E       - - -            x x x           2
//! E.S       x x x            x x x           trapped, because the only neighbour of S looks visited
//! ```
//!
//! The simulator knows no mistake by name.

use std::collections::VecDeque;

use super::arrays::{Array, Shape};
use super::model::{
    Assumed, Coordinates, Edge, Layout, Marking, Model, Outside, Overrun, ResultFrom, State, Stop,
};
use crate::Dungeon;
use crate::grid::cells::{EXIT, OPEN, ROCK};

/// What a program with no `visited` array stores as the distance of a rock cell.
const ROCK_DISTANCE: i32 = -2;
const STEPS_FOR_A_DUNGEON: usize = 10;

/// Why there is no result.
#[derive(Clone, Copy, PartialEq)]
pub enum Halt {
    Crashed,
    OutOfSteps,
}

pub struct Simulator<'a> {
    /// A step is about one cell read or one neighbour tried.
    pub steps_left: usize,
    model: Model,
    moves: Vec<Coordinates>,

    /// This shape holds any of the dungeons. All four arrays have this many cells.
    largest: Shape,
    old_letters: Array<u8>,
    visited: Array<()>,
    rock_marks: Array<()>,
    distances: Array<i32>,
    /// Each cell with its distance.
    queue: VecDeque<(Coordinates, i32)>,

    /// The current dungeon, as the model has read it.
    cells: &'a [u8],
    sides: Coordinates,
    /// `None` unless the dungeon has exactly one exit.
    exit: Option<Coordinates>,
}

impl<'a> Simulator<'a> {
    pub fn new(largest_sides: Coordinates) -> Self {
        let length = largest_sides.iter().map(|&side| side as usize + 2).product();
        Self {
            steps_left: 0,
            model: Model::CORRECT,
            moves: Vec::new(),
            largest: Shape { sides: largest_sides, padding: 1 },
            old_letters: Array::new(length),
            visited: Array::new(length),
            rock_marks: Array::new(length),
            distances: Array::new(length),
            queue: VecDeque::new(),
            cells: &[],
            sides: [0; 3],
            exit: None,
        }
    }

    /// Starts a new program, with empty arrays.
    pub fn restart(&mut self, model: Model) {
        (self.model, self.moves) = (model, model.moves());
        self.old_letters.clear();
        self.clear_all_but(&[]);
    }

    /// Returns the minutes that the model finds in the next dungeon, or `None` if it finds no way out.
    pub fn run(&mut self, dungeon: &'a Dungeon) -> Result<Option<i32>, Halt> {
        self.read(dungeon)?;
        self.exit = match dungeon.exits[..] {
            [only] => Some(self.locate(only, self.model.assumed_exit)),
            _ => None,
        };
        let arrival = self.search(self.locate(dungeon.start, self.model.assumed_start))?;
        let Some(exit) = self.exit else { return Ok(arrival) };
        let distance = self.distance(exit);
        let is_set = distance >= 0 && Some(distance) != self.model.unset_distance;
        Ok(match self.model.result {
            ResultFrom::FirstArrival => arrival,
            ResultFrom::ExitIfVisited => self.is_visited(exit).then_some(distance),
            ResultFrom::ExitDistance => is_set.then_some(distance),
        })
    }

    /// Returns where the model believes that a cell of the dungeon is.
    fn locate(&self, index: usize, assumed: Assumed) -> Coordinates {
        let cell = Shape::unpadded(self.sides).cell(index as i32);
        [0, 1, 2].map(|axis| match assumed[axis] {
            None => cell[axis],
            Some(Edge::First) => 0,
            Some(Edge::Last) => self.sides[axis] - 1,
        })
    }

    fn clear_all_but(&mut self, uncleared: &[State]) {
        for state in [State::Visited, State::RockMarks, State::Distances, State::Queue] {
            match state {
                _ if uncleared.contains(&state) => {}
                State::Visited => self.visited.clear(),
                State::RockMarks => self.rock_marks.clear(),
                State::Distances => self.distances.clear(),
                State::Queue => self.queue.clear(),
            }
        }
    }

    fn read(&mut self, dungeon: &'a Dungeon) -> Result<(), Halt> {
        let Model { uncleared, header, layout, marking, outside, .. } = self.model;
        let sides = header.map(|axis| dungeon.size().sides()[axis] as i32);
        self.clear_all_but(uncleared);
        if let Layout::Flat { padding } = layout {
            // An index that was left in the queue means another cell in a dungeon with other sides.
            let (before, now) = (Shape { sides: self.sides, padding }, Shape { sides, padding });
            for (cell, _) in &mut self.queue {
                *cell = now.cell(before.index(*cell));
            }
        }
        (self.cells, self.sides) = (&dungeon.grid.cells, sides);

        // The cells are copied into the arrays only if a later dungeon can see them there.
        let marks_rock = uncleared.contains(&State::RockMarks);
        let copied = if marks_rock || matches!(outside, Outside::OldCellOr(_)) { self.cells } else { &[] };
        self.spend(STEPS_FOR_A_DUNGEON + self.queue.len() + copied.len())?;
        for (number, &letter) in (0..).zip(copied) {
            let index = self.index(Shape::unpadded(sides).cell(number));
            self.old_letters.set(index, letter);
            if marks_rock && letter == ROCK {
                match marking {
                    Marking::IfDistanceUnset => self.distances.set(index, ROCK_DISTANCE),
                    _ => self.rock_marks.set(index, ()),
                }
            }
        }
        Ok(())
    }

    /// Returns the distance at which the model first reaches the exit.
    fn search(&mut self, start: Coordinates) -> Result<Option<i32>, Halt> {
        let Model { skips_start_distance, uses_stack, unset_distance, stop, pops_late, .. } = self.model;
        let start_distance = if skips_start_distance { self.distance(start) } else { 0 };
        self.mark(start, start_distance);
        self.queue.push_back((start, start_distance));

        let mut arrival = None;
        while let Some((here, carried)) =
            if uses_stack { self.queue.pop_back() } else { self.queue.pop_front() }
        {
            self.spend(self.moves.len())?;
            let distance = if unset_distance.is_some() { self.distance(here) } else { carried };
            arrival = arrival.or(self.expand(here, distance)?);
            if arrival.is_some() && stop != Stop::Never {
                if pops_late {
                    self.queue.push_front((here, carried));
                }
                break;
            }
        }
        Ok(arrival)
    }

    /// Queues the neighbours of a cell. If the model notices the exit, this returns the exit's distance.
    fn expand(&mut self, here: Coordinates, distance: i32) -> Result<Option<i32>, Halt> {
        let Model { marking, stop, .. } = self.model;
        let arrival = (stop >= Stop::WhenPopped && self.is_exit(here)).then_some(distance);
        if arrival.is_some() && stop == Stop::WhenPopped {
            return Ok(arrival);
        }
        if marking == Marking::VisitedWhenPopped {
            if self.is_visited(here) {
                return Ok(arrival);
            }
            self.visited.set(self.index(here), ());
        }
        for number in 0..self.moves.len() {
            if let Some(next) = self.neighbour(here, self.moves[number])?
                && self.enter(next, distance + 1)
            {
                return Ok(Some(distance + 1));
            }
        }
        Ok(arrival)
    }

    /// Marks and queues a neighbour that is new. Returns whether the model stops here, for the exit.
    fn enter(&mut self, cell: Coordinates, distance: i32) -> bool {
        let Model { marking, stop, unset_distance, .. } = self.model;
        let is_new = match marking {
            Marking::VisitedWhenQueued | Marking::VisitedWhenPopped => !self.is_visited(cell),
            Marking::IfDistanceUnset => Some(self.distance(cell)) == unset_distance,
            Marking::IfDistanceShorter => distance < self.distance(cell),
        };
        let is_exit = stop < Stop::WhenPopped && self.is_exit(cell);
        if !is_new {
            return is_exit && stop == Stop::WhenSeen;
        }
        if !is_exit || stop >= Stop::WhenMarked {
            self.mark(cell, distance);
        }
        if !is_exit || stop >= Stop::WhenQueued {
            self.queue.push_back((cell, distance));
        }
        is_exit
    }

    /// Returns the cell that a move leads to, if that cell passes the model's bounds checks and is not rock.
    fn neighbour(&self, from: Coordinates, step: Coordinates) -> Result<Option<Coordinates>, Halt> {
        let Model { overrun, bounds, checks_only_ahead, outside, .. } = &self.model;
        let cell = [0, 1, 2].map(|axis| from[axis] + step[axis]);
        for (axis, Overrun { before, after }) in overrun.iter().enumerate() {
            let is_too_low = cell[axis] < -before && (!checks_only_ahead || step[axis] < 0);
            let is_too_high =
                cell[axis] >= self.sides[bounds[axis]] + after && (!checks_only_ahead || step[axis] > 0);
            if is_too_low || is_too_high {
                return Ok(None);
            }
        }
        let dungeon = Shape::unpadded(self.sides);
        let cell = match outside {
            Outside::Modulo => [0, 1, 2].map(|axis| cell[axis].rem_euclid(self.sides[axis])),
            Outside::NextRow => dungeon.cell(dungeon.index(cell)),
            _ => cell,
        };
        Ok((self.letter(cell)? != ROCK).then_some(cell))
    }

    fn letter(&self, cell: Coordinates) -> Result<u8, Halt> {
        let (cell, dungeon) = (self.wrap_negative(cell), Shape::unpadded(self.sides));
        match self.model.outside {
            _ if dungeon.contains(cell) => Ok(self.cells[dungeon.index(cell) as usize]),
            Outside::Crash | Outside::NegativeIndex => Err(Halt::Crashed),
            _ if self.index(cell).is_none() => Ok(ROCK),
            Outside::Open => Ok(OPEN),
            Outside::OldCellOr(letter) => Ok(self.old_letters.get(self.index(cell)).unwrap_or(letter)),
            _ => Ok(ROCK),
        }
    }

    fn is_exit(&self, cell: Coordinates) -> bool {
        match self.exit {
            Some(exit) if !self.model.finds_exit_by_letter => cell == exit,
            _ => self.letter(cell) == Ok(EXIT),
        }
    }

    fn mark(&mut self, cell: Coordinates, distance: i32) {
        let index = self.index(cell);
        self.distances.set(index, distance);
        if self.model.marking == Marking::VisitedWhenQueued {
            self.visited.set(index, ());
        }
    }

    fn is_visited(&self, cell: Coordinates) -> bool {
        let index = self.index(cell);
        self.visited.get(index).or(self.rock_marks.get(index)).is_some()
    }

    fn distance(&self, cell: Coordinates) -> i32 {
        self.distances.get(self.index(cell)).or(self.model.unset_distance).unwrap_or(0)
    }

    /// Counts a negative coordinate from the end, if the model's language does.
    fn wrap_negative(&self, cell: Coordinates) -> Coordinates {
        let wraps = self.model.outside == Outside::NegativeIndex;
        [0, 1, 2].map(|axis| if wraps && cell[axis] < 0 { cell[axis] + self.sides[axis] } else { cell[axis] })
    }

    /// Returns where the cell is in the model's arrays, or `None` if it is outside them.
    fn index(&self, cell: Coordinates) -> Option<usize> {
        let shape = match self.model.layout {
            Layout::Fixed => self.largest,
            Layout::Flat { padding } => Shape { sides: self.sides, padding },
        };
        let cell = self.wrap_negative(cell);
        shape.contains(cell).then(|| shape.index(cell) as usize)
    }

    fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(Halt::OutOfSteps)?;
        Ok(())
    }
}
