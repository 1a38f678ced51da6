//! A model: a student's breadth-first search, described by a few settings.
//!
//! [`Model::CORRECT`] is a right program, and every other model changes some of its fields. For example, this model
//! takes cells from the wrong end of its queue, which makes it a depth-first search:
//!
//! ```text
//! Model { uses_stack: true, ..Model::CORRECT }
//! ```
//!
//! Some fields are mistakes. Others are only a matter of style: every value is right, but it decides what a mistake
//! does. The order of directions is such a field. The order never changes the answer of a breadth-first search,
//! but it decides which route a depth-first search finds.

use crate::Direction::{self, Down, East, North, South, Up, West};

/// A level, a row and a column, which may be outside the dungeon. Also used for a move, and for three sides.
pub type Coordinates = [i32; 3];

/// Indices into [`Coordinates`].
pub const LEVELS: usize = 0;
pub const ROWS: usize = 1;
pub const COLUMNS: usize = 2;

#[derive(Clone, Copy)]
pub struct Model {
    // Moves
    /// The order in which the program tries the directions.
    pub order: [Direction; 6],
    pub missing_directions: &'static [Direction],
    pub diagonals: Diagonals,

    // The queue
    /// Takes the newest cell from the queue, not the oldest.
    pub uses_stack: bool,
    /// Removes a cell from the queue only after it has tried all the cell's neighbours.
    pub pops_late: bool,

    // Visited cells and distances
    pub marking: Marking,
    /// With `Some`, distances are kept in an array that is filled with this value. With `None`, each cell in the
    /// queue carries its own distance.
    pub unset_distance: Option<i32>,
    /// Never sets the distance of S, and trusts the array to hold 0 there.
    pub skips_start_distance: bool,
    pub layout: Layout,
    /// What the program does not clear between dungeons.
    pub uncleared: &'static [State],

    // The start and the exit
    pub assumed_start: Assumed,
    pub assumed_exit: Assumed,
    /// Recognises the exit by the letter `E`, not by its coordinates.
    pub finds_exit_by_letter: bool,
    pub stop: Stop,

    // Bounds
    /// Which of the header's numbers the program takes as the levels, the rows and the columns. `[LEVELS, COLUMNS, ROWS]`
    /// reads the header `2 3 4` as 2 levels of 4 rows and 3 columns.
    pub header: [usize; 3],
    /// Which side the program checks the level, the row and the column against. `[LEVELS, ROWS, ROWS]` has the check
    /// `column < rows`.
    pub bounds: [usize; 3],
    pub overrun: [Overrun; 3],
    /// Checks only the bound that a move goes towards.
    pub checks_only_ahead: bool,
    pub outside: Outside,

    // The answer
    pub result: ResultFrom,
    /// A model that changes this field has a right search.
    pub prints: Prints,
    /// Completes the mistake's message, if the message differs between its models.
    pub detail: &'static str,
}

impl Model {
    pub const CORRECT: Self = Self {
        order: [East, Up, Down, North, South, West],
        missing_directions: &[],
        diagonals: Diagonals::None,
        uses_stack: false,
        pops_late: false,
        marking: Marking::VisitedWhenQueued,
        unset_distance: None,
        skips_start_distance: false,
        layout: Layout::Fixed,
        uncleared: &[],
        assumed_start: [None; 3],
        assumed_exit: [None; 3],
        finds_exit_by_letter: false,
        stop: Stop::WhenPopped,
        header: [LEVELS, ROWS, COLUMNS],
        bounds: [LEVELS, ROWS, COLUMNS],
        overrun: [Overrun::NONE; 3],
        checks_only_ahead: false,
        outside: Outside::Rock,
        result: ResultFrom::FirstArrival,
        prints: Prints::RightAnswer,
        detail: "",
    };

    /// Returns what each move adds to the coordinates, in the order in which the program tries the moves.
    pub fn moves(&self) -> Vec<Coordinates> {
        let directions =
            self.order.into_iter().filter(|direction| !self.missing_directions.contains(direction));
        let straight = directions.map(|direction| {
            let mut step = [0; 3];
            step[direction.axis()] = direction.sign() as i32;
            step
        });
        straight.chain(diagonal_moves().filter(|&step| self.diagonals.contains(step))).collect()
    }
}

/// The 20 moves that change two or three coordinates by one.
pub fn diagonal_moves() -> impl Iterator<Item = Coordinates> {
    let block_of_27 = (0..27).map(|cell| [cell / 9 - 1, cell / 3 % 3 - 1, cell % 3 - 1]);
    block_of_27.filter(|&step| axes_changed(step) > 1)
}

fn axes_changed(step: Coordinates) -> usize {
    step.iter().filter(|&&change| change != 0).count()
}

/// The diagonal moves that the program makes, besides the straight moves.
#[derive(Clone, Copy)]
pub enum Diagonals {
    None,
    All,
    WithinALevel,
    AlongTwoAxes,
    /// A typo in the table of moves gives one diagonal move.
    One(Coordinates),
}

impl Diagonals {
    fn contains(self, step: Coordinates) -> bool {
        match self {
            Self::None => false,
            Self::All => true,
            Self::WithinALevel => step[LEVELS] == 0,
            Self::AlongTwoAxes => axes_changed(step) == 2,
            Self::One(only) => step == only,
        }
    }
}

/// How the program avoids entering a cell twice.
#[derive(Clone, Copy, PartialEq)]
pub enum Marking {
    /// Sets `visited[cell]` when the cell enters the queue.
    VisitedWhenQueued,
    /// Sets `visited[cell]` when the cell leaves the queue.
    VisitedWhenPopped,
    /// Enters a cell `if distance[next] == unset`.
    IfDistanceUnset,
    /// Enters a cell `if distance[here] + 1 < distance[next]`.
    IfDistanceShorter,
}

/// Where a cell is in the program's arrays. This decides where the values of one dungeon turn up in the next.
#[derive(Clone, Copy)]
pub enum Layout {
    /// The same for every dungeon, as in `int visited[32][32][32]`.
    Fixed,
    /// One-dimensional, indexed by each dungeon's own sides, with this many cells of padding around the dungeon.
    Flat { padding: i32 },
}

/// What a program must clear for each dungeon.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Visited,
    Distances,
    /// Some programs mark each rock cell as visited while they read it.
    RockMarks,
    Queue,
}

/// For each axis, the coordinate that the program assumes for a cell, whatever the input says.
pub type Assumed = [Option<Edge>; 3];

/// The first or the last level, row or column.
#[derive(Clone, Copy)]
pub enum Edge {
    First,
    Last,
}

/// Where the search returns when it finds the exit. The variants are in the order of this code:
///
/// ```text
/// for next in neighbours(here):
///     # WhenSeen
///     if not visited[next]:
///         # WhenNew
///         visited[next] = True
///         # WhenMarked
///         queue.append(next)
///         # WhenQueued
/// here = queue.popleft()
/// # WhenPopped
/// ```
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Stop {
    WhenSeen,
    WhenNew,
    WhenMarked,
    WhenQueued,
    WhenPopped,
    /// The search goes on until the queue is empty.
    Never,
}

/// How many cells outside the dungeon the bounds check lets through on one axis. `row <= rows` has 1 `after`.
#[derive(Clone, Copy)]
pub struct Overrun {
    pub before: i32,
    pub after: i32,
}

impl Overrun {
    pub const NONE: Self = Self { before: 0, after: 0 };
}

/// What the program finds when its bounds checks let it leave the dungeon.
#[derive(Clone, Copy, PartialEq)]
pub enum Outside {
    Rock,
    Open,
    /// A cell of an earlier dungeon, or this letter if no dungeon has reached there.
    OldCellOr(u8),
    Crash,
    /// As in Python: a negative index counts from the end, and an index past the end is a crash.
    NegativeIndex,
    /// Each coordinate is taken modulo its side.
    Modulo,
    /// A one-dimensional index runs on into the next row or level.
    NextRow,
}

/// Where the program takes its result from.
#[derive(Clone, Copy)]
pub enum ResultFrom {
    /// The distance at which the search first reached the exit.
    FirstArrival,
    /// `distance[exit]` after the search, if `visited[exit]`.
    ExitIfVisited,
    /// `distance[exit]` after the search, if it is set.
    ExitDistance,
}

/// What the program prints after a right search.
#[derive(Clone, Copy, PartialEq)]
pub enum Prints {
    RightAnswer,
    FirstAnswerOnly,
    UntilTrapped,
    OneMore,
    AlwaysTrapped,
    PreviousIfTrapped,
    SmallestSoFar,
    UnsignedByte,
    SignedByte,
    /// As a signed byte, where a negative value means trapped.
    PositiveByte,
    AtMost(i64),
}

impl Prints {
    /// Returns what is printed for the right `minutes`, after printing `previous`. `None` is "Trapped!".
    pub fn apply(self, minutes: Option<i64>, previous: Option<i64>) -> Option<i64> {
        match self {
            Self::RightAnswer | Self::FirstAnswerOnly | Self::UntilTrapped => minutes,
            Self::OneMore => Some(minutes? + 1),
            Self::AlwaysTrapped => None,
            Self::PreviousIfTrapped => minutes.or(previous),
            Self::SmallestSoFar => minutes.into_iter().chain(previous).min(),
            Self::UnsignedByte => Some((minutes? as u8).into()),
            Self::SignedByte => Some((minutes? as i8).into()),
            Self::PositiveByte => Some((minutes? as i8).into()).filter(|&byte| byte >= 0),
            Self::AtMost(max) => Some(minutes?.min(max)),
        }
    }
}
