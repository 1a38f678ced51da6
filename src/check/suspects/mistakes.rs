//! The table of common mistakes, with the most likely mistake first. Each entry has models of programs.
//!
//! A code can have several entries. The first entry that fits gives the message.

use super::model::{
    Assumed, COLUMNS, Diagonals, Edge, LEVELS, Layout, Model, Outside, Overrun, ROWS, State, diagonal_moves,
};
use super::model::{Marking::*, Prints::*, ResultFrom::*, State::*, Stop::*};
use crate::Direction::{self, *};
use crate::grid::cells::{OPEN, ROCK};

pub struct Mistake {
    pub code: &'static str,
    /// The message follows "Your program behaves like one that". `{}` stands for the `detail` of the models that fit.
    pub message: &'static str,
    pub models: fn() -> Vec<Model>,
}

/// Every combination of the given values (their Cartesian product), with the other fields as in a right program.
/// The first field changes fastest. This example gives 2 × 3 models, and sets the last two fields together:
///
/// ```text
/// models! { pops_late in [false, true]; stop, detail in [(WhenSeen, "a"), (WhenNew, "b"), (Never, "c")] }
/// ```
macro_rules! models {
    ($($($field:ident),+ in $values:expr);+) => { || {
        let mut models = vec![Model::CORRECT];
        $(
            let originals = std::mem::take(&mut models);
            for value in $values {
                add_changed(&mut models, &originals, &|model| ($(model.$field),+) = value);
            }
        )+
        models
    }};
}

/// This function is not generic, because the WebAssembly module would then hold a copy for each line of the table.
#[inline(never)]
fn add_changed(models: &mut Vec<Model>, originals: &[Model], change: &dyn Fn(&mut Model)) {
    let first = models.len();
    models.extend(originals);
    models[first..].iter_mut().for_each(change);
}

/// This is larger than any side or distance.
const INFINITY: i32 = 1 << 24;

const USUAL_ORDERS: [[Direction; 6]; 4] = [
    [Down, Up, South, North, East, West],
    [Up, Down, North, South, West, East],
    [East, West, South, North, Down, Up],
    [West, East, North, South, Up, Down],
];
const USUAL_LAYOUTS: [Layout; 3] = [Layout::Fixed, Layout::Flat { padding: 0 }, Layout::Flat { padding: 1 }];
const UNCLEARED_MARKS: [&[State]; 3] = [&[Visited], &[Visited, RockMarks], &[RockMarks]];
const UNCLEARED_DISTANCES: [&[State]; 3] =
    [&[Visited, Distances], &[Distances], &[Visited, Distances, RockMarks]];

const STALE_VISITED: &str = "keeps visited cells or distances from the previous dungeon. Check that you clear \
                             the whole of every visited, rock and distance array for each dungeon.";

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        code: "stops-early",
        message: "stops before the input ends. Read dungeons in a loop until \"0 0 0\", and look for a return, \
                  a break or a crash inside that loop.",
        models: models! { prints in [FirstAnswerOnly, UntilTrapped] },
    },
    Mistake {
        code: "counts-cells",
        message: "counts the cells of the route, not the moves. Check that S has the distance 0, and that \
                  nothing is added at E.",
        models: models! { prints in [OneMore] },
    },
    Mistake {
        code: "exit-is-rock",
        message: "enters only \".\" cells, and so never reaches E. Check that it can enter every cell that is \
                  not \"#\".",
        models: models! { prints in [AlwaysTrapped] },
    },
    Mistake {
        code: "stale-answer",
        message: "keeps the answer from the previous dungeon. Check that you reset the result, and any \"found\" \
                  flag, for each dungeon.",
        models: models! { prints in [PreviousIfTrapped, SmallestSoFar] },
    },
    Mistake {
        code: "small-counter",
        message: "counts minutes in a type that overflows at 128 or 256. Look for distances stored in a char or \
                  a byte, and use an int.",
        models: models! { prints in [UnsignedByte, SignedByte, PositiveByte, AtMost(255)] },
    },
    // Programs with a visited array, and distances in the queue.
    Mistake {
        code: "stale-visited",
        message: STALE_VISITED,
        models: models! {
            stop in [WhenPopped, Never, WhenMarked, WhenNew, WhenSeen];
            uncleared in UNCLEARED_MARKS;
            marking in [VisitedWhenQueued, VisitedWhenPopped];
            order in USUAL_ORDERS;
            layout in USUAL_LAYOUTS
        },
    },
    // Programs with a visited array and a distance array.
    Mistake {
        code: "stale-visited",
        message: STALE_VISITED,
        models: models! {
            unset_distance in [Some(0)];
            result in [ExitIfVisited, ExitDistance];
            stop in [Never, WhenPopped, WhenMarked];
            uncleared in [UNCLEARED_DISTANCES, UNCLEARED_MARKS].concat();
            skips_start_distance in [false, true];
            order in USUAL_ORDERS;
            layout in USUAL_LAYOUTS
        },
    },
    // Programs with only a distance array.
    Mistake {
        code: "stale-visited",
        message: STALE_VISITED,
        models: models! {
            marking, unset_distance, skips_start_distance in [
                (IfDistanceUnset, Some(-1), false),
                (IfDistanceUnset, Some(0), false),
                (IfDistanceUnset, Some(0), true),
                (IfDistanceShorter, Some(INFINITY), false),
            ];
            result, stop in [
                (ExitDistance, Never), (ExitDistance, WhenPopped), (ExitDistance, WhenMarked),
                (FirstArrival, WhenPopped), (FirstArrival, Never), (FirstArrival, WhenMarked),
                (FirstArrival, WhenNew), (FirstArrival, WhenSeen),
            ];
            uncleared in [&[Distances][..], &[Distances, RockMarks]];
            order in USUAL_ORDERS;
            layout in USUAL_LAYOUTS
        },
    },
    Mistake {
        code: "missing-direction",
        message: "never moves {}. Check that your table of directions has six different entries, and that the \
                  loop tries all six.",
        models: models! {
            missing_directions, detail in [
                (&[Up][..], "up (to the previous level)"),
                (&[Down], "down (to the next level)"),
                (&[North], "north (to the previous row)"),
                (&[South], "south (to the next row)"),
                (&[West], "west (to the previous column)"),
                (&[East], "east (to the next column)"),
            ]
        },
    },
    Mistake {
        code: "missing-direction",
        message: "never moves {}. Check that each of the three coordinates has a move of +1 and a move of -1.",
        models: models! {
            missing_directions, detail in [
                (&[Up, Down][..], "up or down (between levels)"),
                (&[North, South], "north or south (between rows)"),
                (&[West, East], "west or east (between columns)"),
            ]
        },
    },
    Mistake {
        code: "depth-first",
        message: "takes the first route that it finds, not the shortest. Look for recursion or a stack. \
                  Breadth-first search takes cells from the front of a queue.",
        models: models! {
            uses_stack in [true];
            marking in [VisitedWhenPopped, VisitedWhenQueued];
            order in all_orders()
        },
    },
    Mistake {
        code: "diagonal-moves",
        message: "also moves diagonally. Check that each move changes exactly one coordinate, by one.",
        models: models! {
            diagonals in [Diagonals::All, Diagonals::WithinALevel, Diagonals::AlongTwoAxes]
                .into_iter()
                .chain(diagonal_moves().map(Diagonals::One))
        },
    },
    Mistake {
        code: "out-of-bounds",
        message: "steps outside the dungeon, where it reads empty or old cells, or crashes. Check both bounds \
                  of all three coordinates, and look for <= in place of <.",
        models: models! {
            overrun in [overruns(0, 1), overruns(1, 0), overruns(1, 1), overruns(0, INFINITY), overruns(1, INFINITY)]
                .concat();
            outside in [Outside::Open, Outside::OldCellOr(OPEN), Outside::OldCellOr(ROCK), Outside::Crash];
            finds_exit_by_letter in [false, true]
        },
    },
    Mistake {
        code: "rows-columns-swapped",
        message: "compares a coordinate with the wrong size. The order in the header is levels, rows, columns. \
                  Make sure that each bounds check uses the right one.",
        models: models! {
            bounds in wrong_bounds();
            outside in [
                Outside::Crash, Outside::Rock, Outside::Open,
                Outside::OldCellOr(OPEN), Outside::OldCellOr(ROCK), Outside::NextRow,
            ];
            checks_only_ahead in [false, true]
        },
    },
    Mistake {
        code: "rows-columns-swapped",
        message: "reads the three numbers of the header in the wrong order. The order is levels, rows, columns.",
        models: models! {
            header in [
                [LEVELS, COLUMNS, ROWS],
                [ROWS, LEVELS, COLUMNS],
                [COLUMNS, ROWS, LEVELS],
                [ROWS, COLUMNS, LEVELS],
                [COLUMNS, LEVELS, ROWS],
            ];
            layout in [Layout::Flat { padding: 0 }]
        },
    },
    Mistake {
        code: "stale-queue",
        message: "keeps cells in the queue from the previous dungeon. A search that returns at E leaves some \
                  cells there, so start each dungeon with an empty queue.",
        models: models! {
            uncleared in [&[Queue]];
            unset_distance in [None, Some(0), Some(-1)];
            pops_late in [false, true];
            stop in [WhenPopped, WhenNew, WhenSeen, WhenQueued];
            order in USUAL_ORDERS;
            layout in USUAL_LAYOUTS
        },
    },
    Mistake {
        code: "wraps-around",
        message: "steps from one edge of the dungeon to the opposite one. Look for a one-dimensional index or a \
                  % operator that is used without checking each coordinate.",
        models: models! { overrun in overruns(1, 1); outside in [Outside::Modulo, Outside::NextRow] },
    },
    Mistake {
        code: "wraps-around",
        message: "steps from one edge of the dungeon to the opposite one. Look for an index of -1, which in \
                  Python means the last cell.",
        models: models! {
            overrun in [overruns(INFINITY, 0), overruns(INFINITY, INFINITY)].concat();
            outside in [Outside::NegativeIndex];
            finds_exit_by_letter in [false, true];
            stop in [WhenPopped, WhenSeen];
            order in USUAL_ORDERS
        },
    },
    Mistake {
        code: "fixed-corners",
        message: "assumes where S or E is. They can be in any level, row and column, so store all three \
                  coordinates while you read the input.",
        models: models! {
            assumed_start, assumed_exit in assumed_positions();
            stop in [WhenPopped, WhenNew, WhenSeen]
        },
    },
];

/// Puts a mistake on all three axes, and then on each axis alone.
fn on_axes<T: Copy>(wrong: T, right: T) -> [[T; 3]; 4] {
    [[wrong; 3], [wrong, right, right], [right, wrong, right], [right, right, wrong]]
}

fn overruns(before: i32, after: i32) -> [[Overrun; 3]; 4] {
    on_axes(Overrun { before, after }, Overrun::NONE)
}

/// All 720 orders of the six directions. Each number picks the swaps of one Fisher–Yates shuffle.
fn all_orders() -> impl Iterator<Item = [Direction; 6]> {
    (0..720).map(|mut number| {
        let mut order = Direction::ALL;
        for last in 1..6 {
            order.swap(last, number % (last + 1));
            number /= last + 1;
        }
        order
    })
}

/// The 26 ways to check at least one coordinate against the side of another.
fn wrong_bounds() -> Vec<[usize; 3]> {
    let mut all = Vec::new();
    for level in [LEVELS, ROWS, COLUMNS] {
        for row in [ROWS, COLUMNS, LEVELS] {
            all.extend([COLUMNS, LEVELS, ROWS].map(|column| [level, row, column]));
        }
    }
    all.retain(|&bounds| bounds != Model::CORRECT.bounds);
    all
}

/// What a program may assume about the start, and about the exit.
fn assumed_positions() -> Vec<(Assumed, Assumed)> {
    let (nothing, first, last) = ([None; 3], Some(Edge::First), Some(Edge::Last));
    let mut all = Vec::from(on_axes(first, None).map(|start| (start, nothing)));
    all.extend(on_axes(last, None).map(|exit| (nothing, exit)));
    all.extend(on_axes(first, None).map(|exit| (nothing, exit)));
    all.push(([first; 3], [last; 3]));
    all
}
