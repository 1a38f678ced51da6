//! A student's program as plain data. The default is a correct one, and a model alters a few fields.
//!
//! Some fields are flaws. Others are habits: any value is correct, but it decides what a flaw does.

use crate::Direction;

/// Coordinates that may lie outside the dungeon, or the difference between two.
pub type Place = [i32; 3];

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Model {
    /// Which of the 720 orders it tries the directions in.
    pub order: usize,
    pub lacks: &'static [Direction],
    /// A bit for each of the 27 steps to a cell round about that it also takes.
    pub also: u32,
    /// Takes the newest cell from the queue, not the oldest.
    pub is_stack: bool,
    /// Leaves a cell at the front of the queue until it is done with it.
    pub pops_late: bool,
    pub marks: Marks,
    /// Keeps the minutes in an array whose cleared cells hold this, and not in the queue.
    pub blank: Option<i32>,
    /// Trusts that the array holds 0 at the start.
    pub skips_zeroing: bool,
    pub stop: Stop,
    pub reads: Reads,
    /// Knows the exit by its letter, not by its coordinates.
    pub by_letter: bool,
    /// What it does not clear between dungeons.
    pub keeps: &'static [Kept],
    /// Indexes its arrays by each dungeon's own sides with this much padding, not by fixed ones.
    pub padding: Option<i32>,
    /// For each axis, how many places along the header it reads the side; and how many along it tests against.
    pub header: [usize; 3],
    pub tested: [usize; 3],
    /// For each axis, how many cells its test lets through before the first, and beyond the last.
    pub slack: [[i32; 2]; 3],
    /// Tests only the edge that a move heads for.
    pub tests_ahead: bool,
    pub outside: Outside,
    /// The coordinates that it takes for granted, as the first (0) or the last (1) of their axis.
    pub start: [Option<i32>; 3],
    pub exit: [Option<i32>; 3],
    /// A model that alters this searches rightly.
    pub prints: Prints,
    /// Completes the mistake's message, where that differs between its models.
    pub detail: &'static str,
}

impl Model {
    pub fn moves(&self) -> Vec<Place> {
        let (mut ways, mut order) = (Direction::ALL, self.order);
        for last in 1..6 {
            ways.swap(last, order % (last + 1));
            order /= last + 1;
        }
        let ways = ways.into_iter().filter(|way| !self.lacks.contains(way));
        let straight =
            ways.map(|way| [0, 1, 2].map(|axis| i32::from(axis == way.axis()) * way.sign() as i32));
        straight.chain((0..27).filter(|number| self.also >> number & 1 == 1).map(nth_step)).collect()
    }
}

pub fn nth_step(number: usize) -> Place {
    digits(number).map(|digit| digit as i32 - 1)
}

/// Of a number below 27, in base 3.
pub fn digits(number: usize) -> [usize; 3] {
    [number / 9, number / 3 % 3, number % 3]
}

/// How it knows that it has been to a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Marks {
    #[default]
    Early,
    /// When the cell leaves the queue.
    Late,
    ByMinutes,
    /// The cell's minutes cannot be bettered.
    ByFewerMinutes,
}

/// When it stops for the exit, in the order in which these happen to a cell.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Stop {
    /// Visited or not.
    OnSight,
    OnFinding,
    OnMarking,
    OnQueueing,
    #[default]
    OnPopping,
    Never,
}

/// Its result: when it arrived; or the minutes at the exit, if that is marked, or if they are not blank.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Reads {
    #[default]
    Arrival,
    ExitMark,
    ExitMinutes,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kept {
    Visits,
    Distances,
    /// The marks that it puts on rock while reading.
    RockMarks,
    Queue,
}

/// What it meets where its tests let it out of the dungeon.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Outside {
    #[default]
    Rock,
    Open,
    /// An earlier dungeon's cell, or this where there never was one.
    LeftOverOr(u8),
    Crash,
    /// A negative index counts from the end, and one past the end is a crash.
    OtherEnd,
    Modulo,
    /// A flat index runs on into the next row or level.
    Spill,
}

/// What becomes of a right search's result.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Prints {
    #[default]
    Rightly,
    OnlyOnce,
    UntilTrapped,
    OneMore,
    AlwaysTrapped,
    /// When trapped, what it printed last.
    OrLast,
    LeastSoFar,
    /// Modulo 256, counted from this value.
    ByteFrom(i64),
    /// As a signed byte, where a negative one means trapped.
    PositiveByte,
    AtMost(i64),
}

impl Prints {
    /// `None` is "Trapped!".
    pub fn apply(self, minutes: Option<i64>, last: Option<i64>) -> Option<i64> {
        match self {
            Self::Rightly | Self::OnlyOnce | Self::UntilTrapped => minutes,
            Self::OneMore => Some(minutes? + 1),
            Self::AlwaysTrapped => None,
            Self::OrLast => minutes.or(last),
            Self::LeastSoFar => minutes.into_iter().chain(last).min(),
            Self::ByteFrom(least) => Some((minutes? - least) % 256 + least),
            Self::PositiveByte => Some(minutes? % 256).filter(|&byte| byte < 128),
            Self::AtMost(most) => Some(minutes?.min(most)),
        }
    }
}
