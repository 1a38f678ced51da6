//! A student's breadth-first search, with a switch for each way in which it can go wrong.
//!
//! Like most real ones it keeps the dungeon in one array that is as large as any in the input, so
//! whatever it forgets to clear is still there for the next dungeon.

use std::collections::VecDeque;

use super::Claim;
use super::flaws::{Flaw, Habit, Stop};
use crate::cells::{EXIT, OPEN, ROCK};
use crate::{Direction, Dungeon};

/// Coordinates that may lie outside the dungeon.
type Place = [i32; 3];

/// A cell that nothing was ever read into.
const EMPTY: u8 = 0;

pub struct Program {
    flaw: Flaw,
    habit: Habit,
    moves: Vec<Place>,
    /// The array's sides, which include a margin of one cell all round.
    frame: Place,
    sides: Place,
    cells: Vec<u8>,
    /// The `round` in which each cell was last visited.
    visited: Vec<u32>,
    round: u32,
    queue: VecDeque<(Place, i32)>,
}

impl Program {
    pub fn new(flaw: Flaw, habit: Habit, frame: Place) -> Self {
        let mut moves = Vec::new();
        for number in 0..27 {
            let mut step = [number / 9, number / 3 % 3, number % 3].map(|digit| [1, -1, 0][digit]);
            step = if habit.backward_first { step.map(|part| -part) } else { step };
            if habit.columns_first {
                step.reverse();
            }
            let changed = step.iter().map(|part: &i32| part.abs()).sum::<i32>();
            let is_allowed = match flaw {
                Flaw::Never { directions } => Direction::ALL.iter().any(|&way| {
                    changed == 1 && step[way.axis()] == way.sign() as i32 && directions >> way as u8 & 1 == 0
                }),
                Flaw::Also(extra) => changed == 1 || number == extra,
                Flaw::Diagonal { most, flat } => {
                    changed == 1 || (2..=most).contains(&changed) && !(flat && step[0] != 0)
                }
                _ => changed == 1,
            };
            moves.extend(is_allowed.then_some(step));
        }
        let room = frame.iter().product::<i32>() as usize;
        let (cells, visited) = (vec![EMPTY; room], vec![0; room]);
        Self { flaw, habit, moves, frame, sides: [0; 3], cells, visited, round: 1, queue: VecDeque::new() }
    }

    /// What it prints for the next dungeon. Adds the work that this took to `spent`.
    pub fn answer(&mut self, dungeon: &Dungeon, spent: &mut usize) -> Claim {
        self.read(dungeon);
        *spent += dungeon.grid.cells.len();
        let place_of = |cell| dungeon.size().coordinates(cell).map(|part| part as i32);
        let start = if matches!(self.flaw, Flaw::Corners { start: true, .. }) { 0 } else { dungeon.start };
        let exit = match self.flaw {
            Flaw::Corners { exit: true, .. } => Some(self.sides.map(|side| side - 1)),
            _ if self.habit.by_letter || dungeon.exits.len() != 1 => None,
            _ => Some(place_of(dungeon.exits[0])),
        };
        self.search(place_of(start), exit, spent)
            .map_or(Claim::Trapped, |minutes| Claim::Minutes(minutes.into()))
    }

    fn read(&mut self, dungeon: &Dungeon) {
        let old_sides = std::mem::replace(&mut self.sides, dungeon.size().sides().map(|side| side as i32));
        if self.flaw != Flaw::KeepsVisited {
            self.round += 1;
        }
        if self.flaw != Flaw::KeepsQueue {
            self.queue.clear();
        }
        for (place, minutes) in &mut self.queue {
            *minutes = self.habit.minutes_reset.unwrap_or(*minutes);
            if let Some(pad) = self.habit.flat {
                *place = unflatten(flatten(*place, old_sides, pad), self.sides, pad);
            }
        }
        for (number, row) in dungeon.grid.cells.chunks(dungeon.size().columns()).enumerate() {
            let first = self.slot([number as i32 / self.sides[1], number as i32 % self.sides[1], 0]);
            self.cells[first..][..row.len()].copy_from_slice(row);
        }
    }

    fn search(&mut self, start: Place, exit: Option<Place>, spent: &mut usize) -> Option<i32> {
        let is_exit =
            |program: &Self, place| exit.map_or_else(|| program.cell(place) == EXIT, |exit| exit == place);
        let (stop, mut found) = (self.habit.stop, None);
        self.visit(start, 0);
        while let Some((here, minutes)) = self.queue.pop_front() {
            if matches!(stop, Stop::OnPopping | Stop::AtTheEnd) && is_exit(self, here) {
                found = found.or(Some(minutes));
                if stop == Stop::OnPopping {
                    break;
                }
            }
            *spent += self.moves.len();
            for number in 0..self.moves.len() {
                let Some(next) = self.step(here, self.moves[number]) else { continue };
                let is_new = self.visited[self.slot(next)] != self.round;
                let looks =
                    stop == Stop::OnSight || is_new && matches!(stop, Stop::OnFinding | Stop::BeforePopping);
                if looks && is_exit(self, next) {
                    if stop == Stop::BeforePopping {
                        self.queue.push_front((here, minutes));
                    }
                    return Some(minutes + 1);
                } else if is_new {
                    self.visit(next, minutes + 1);
                }
            }
        }
        found
    }

    fn visit(&mut self, place: Place, minutes: i32) {
        let slot = self.slot(place);
        self.visited[slot] = self.round;
        self.queue.push_back((place, minutes));
    }

    /// Where a move leads, if the program's tests let it through.
    fn step(&self, from: Place, step: Place) -> Option<Place> {
        let mut place = [0, 1, 2].map(|axis| from[axis] + step[axis]);
        if self.flaw == Flaw::Modulo {
            place = self.wrapped(place);
        }
        for (axis, (at, side)) in place.into_iter().zip(self.sides).enumerate() {
            let affects = |axes: u8| axes >> axis & 1 == 1;
            let allowed = match self.flaw {
                Flaw::Overruns { axes, before, beyond, .. } if affects(axes) => {
                    -i32::from(before)..side + beyond
                }
                Flaw::NegativeIndex { axes } if affects(axes) => -side..side,
                Flaw::FlatIndex { axes } if affects(axes) => -1..side + 1,
                Flaw::WrongSides { flat: true, .. } if step[axis] < 1 => 0..side,
                Flaw::WrongSides { sides, .. } => 0..self.sides[sides[axis]],
                _ => 0..side,
            };
            if !allowed.contains(&at) || at + 1 >= self.frame[axis] {
                return None;
            }
        }
        if matches!(self.flaw, Flaw::FlatIndex { .. } | Flaw::WrongSides { flat: true, .. }) {
            let index = flatten(place, self.sides, 0);
            place = Some(unflatten(index, self.sides, 0))
                .filter(|place| index >= 0 && place[0] < self.sides[0])?;
        }
        (self.cell(place) != ROCK).then_some(place)
    }

    /// The cell as the program sees it.
    fn cell(&self, place: Place) -> u8 {
        let (clears, enters_empty) = match self.flaw {
            Flaw::Overruns { clears, enters_empty, .. } => (clears, enters_empty),
            Flaw::WrongSides { enters_empty, .. } => (true, enters_empty),
            _ => (false, false),
        };
        match self.cells.get(self.slot(place)) {
            Some(&cell) if cell != EMPTY && !(clears && place != self.wrapped(place)) => cell,
            _ if enters_empty => OPEN,
            _ => ROCK,
        }
    }

    fn wrapped(&self, place: Place) -> Place {
        [0, 1, 2].map(|axis| place[axis].rem_euclid(self.sides[axis]))
    }

    fn slot(&self, place: Place) -> usize {
        let place = if matches!(self.flaw, Flaw::NegativeIndex { .. }) { self.wrapped(place) } else { place };
        let index = match self.habit.flat {
            Some(pad) => flatten(place, self.sides, pad),
            None => flatten(place, self.frame.map(|side| side - 2), 1),
        };
        index as usize
    }
}

fn flatten([level, row, column]: Place, [_, rows, columns]: Place, pad: i32) -> i32 {
    ((level + pad) * (rows + 2 * pad) + row + pad) * (columns + 2 * pad) + column + pad
}

fn unflatten(index: i32, [_, rows, columns]: Place, pad: i32) -> Place {
    let (rows, columns) = (rows + 2 * pad, columns + 2 * pad);
    [index / columns / rows, index / columns % rows, index % columns].map(|part| part - pad)
}
