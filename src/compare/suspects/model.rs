//! A student's program as plain data. The default is a correct one, and a model alters a few fields.
//!
//! Some fields are flaws. Others are habits: any value is correct, but it decides what a flaw does.

use crate::Direction;

/// Coordinates that may lie outside the dungeon, or the difference between two.
pub type Place = [i32; 3];

#[derive(Clone, Default)]
pub struct Model {
    pub search: Search,
    pub prints: Prints,
    pub quits: Quits,
    /// Completes the mistake's message, where that differs between its models.
    pub detail: &'static str,
}

/// What becomes of the minutes that the search found.
#[derive(Clone, Copy, Default)]
pub enum Prints {
    #[default]
    Minutes,
    OneMore,
    AlwaysTrapped,
    /// When trapped, what it printed last.
    OrLast,
    /// The least that it has found in any dungeon.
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
            Self::Minutes => minutes,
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

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Quits {
    #[default]
    AtTheEnd,
    AfterOne,
    WhenTrapped,
}

#[derive(Clone, Default, PartialEq)]
pub struct Search {
    pub moves: Moves,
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
    pub keeps: Keeps,
    /// Indexes its arrays by each dungeon's own sides with this much padding, not by fixed ones.
    pub padding: Option<i32>,
    /// How many places along the header each side is taken from.
    pub header: [usize; 3],
    pub bounds: [Bound; 3],
    /// Tests only the edge that a move heads for.
    pub tests_ahead: bool,
    pub outside: Outside,
    /// The coordinates that it assumes, and does not read.
    pub start: [Option<Edge>; 3],
    pub exit: [Option<Edge>; 3],
}

/// In the order in which they are tried.
#[derive(Clone, PartialEq)]
pub struct Moves(pub Vec<Place>);

impl Moves {
    pub fn of(directions: impl IntoIterator<Item = Direction>) -> Self {
        let step =
            |way: Direction| [0, 1, 2].map(|axis| if axis == way.axis() { way.sign() as i32 } else { 0 });
        Self(directions.into_iter().map(step).collect())
    }
}

impl Default for Moves {
    fn default() -> Self {
        Self::of(Direction::ALL)
    }
}

/// How it knows that it has been to a cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Marks {
    #[default]
    OnQueueing,
    OnPopping,
    /// The cell's minutes are not blank.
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

/// Where it takes the result from.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Reads {
    #[default]
    Arrival,
    /// The exit's minutes, if the exit is marked.
    Mark,
    /// The exit's minutes, unless they are blank.
    Minutes,
}

/// What it does not clear between dungeons.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Keeps {
    pub marks: bool,
    pub minutes: bool,
    /// The marks that it puts on rock while reading.
    pub rock: bool,
    pub queue: bool,
}

/// The test of one coordinate.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bound {
    /// How many axes along the side is that it tests against.
    pub side: usize,
    /// How many cells it lets through before the first, and beyond the last.
    pub slack: [i32; 2],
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

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    First,
    Last,
}
