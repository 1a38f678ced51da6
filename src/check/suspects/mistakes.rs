//! The table of mistakes, the likeliest first. A code that has several entries is named by the first that fits.

use super::model::{Kept, Model, digits, nth_step};
use super::model::{Kept::*, Marks::*, Outside::*, Prints::*, Reads::*, Stop::*};
use crate::Direction::*;
use crate::grid::cells::{OPEN, ROCK};

pub struct Mistake {
    pub code: &'static str,
    /// Follows "Your program behaves like one that". The details of the models that fit take the place of `{}`.
    pub message: &'static str,
    pub models: fn() -> Vec<Model>,
}

/// A correct program, altered in each combination of these values of its fields. The last varies slowest.
macro_rules! models {
    ($($($field:ident),+ in $values:expr);+) => { || {
        let mut models = vec![Model::default()];
        $(
            let originals = std::mem::take(&mut models);
            for value in $values {
                add(&mut models, &originals, &|model| ($(model.$field),+) = value);
            }
        )+
        models
    }};
}

/// Not generic, or the bundle would hold a copy for each line of the table.
#[inline(never)]
fn add(models: &mut Vec<Model>, originals: &[Model], alter: &dyn Fn(&mut Model)) {
    let first = models.len();
    models.extend(originals);
    models[first..].iter_mut().for_each(alter);
}

/// Further than any dungeon reaches.
const FAR: i32 = 1 << 24;
/// DUSNEW, UDNSWE, EWSNDU and WENSUD.
const USUAL_ORDERS: [usize; 4] = [592, 719, 41, 143];
const USUAL_ARRAYS: [Option<i32>; 3] = [None, Some(0), Some(1)];
const KEPT_MARKS: [&[Kept]; 3] = [&[Visits], &[Visits, RockMarks], &[RockMarks]];
const STALE_VISITED: &str = "keeps marks or distances from the dungeon before. Check that the whole of every \
                             visited, rock and distance array is cleared for each dungeon.";

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        code: "stops-early",
        message: "stops before the input ends. Read dungeons in a loop until \"0 0 0\", and look for a return, \
                  break or crash inside that loop.",
        models: models! { prints in [OnlyOnce, UntilTrapped] },
    },
    Mistake {
        code: "counts-cells",
        message: "counts the cells of the route, not the moves. Check that S is at minute 0, and that nothing is \
                  added at E.",
        models: models! { prints in [OneMore] },
    },
    Mistake {
        code: "exit-is-rock",
        message: "only enters \".\" cells, so it never steps onto E. Check that it tests a cell for not being \"#\".",
        models: models! { prints in [AlwaysTrapped] },
    },
    Mistake {
        code: "stale-answer",
        message: "keeps the answer from the dungeon before. Check that the result, and any \"found\" flag, is \
                  reset for each dungeon.",
        models: models! { prints in [OrLast, LeastSoFar] },
    },
    Mistake {
        code: "small-counter",
        message: "counts minutes in a type that overflows at 128 or 256. Look for distances kept in a char or a \
                  byte, and use an int.",
        models: models! { prints in [ByteFrom(0), ByteFrom(-128), PositiveByte, AtMost(255)] },
    },
    Mistake {
        code: "stale-visited",
        message: STALE_VISITED,
        models: models! {
            stop in [OnPopping, Never, OnMarking, OnFinding, OnSight]; keeps in KEPT_MARKS; marks in [Early, Late];
            order in USUAL_ORDERS; padding in USUAL_ARRAYS
        },
    },
    Mistake {
        code: "stale-visited",
        message: STALE_VISITED,
        models: models! {
            blank in [Some(0)]; reads in [ExitMark, ExitMinutes]; stop in [Never, OnPopping, OnMarking];
            keeps in [&[Visits, Distances][..], &[Distances], &[Visits, Distances, RockMarks]]
                .into_iter().chain(KEPT_MARKS);
            skips_zeroing in [false, true]; order in USUAL_ORDERS; padding in USUAL_ARRAYS
        },
    },
    Mistake {
        code: "stale-visited",
        message: STALE_VISITED,
        models: models! {
            marks, blank, skips_zeroing in [(ByMinutes, Some(-1), false), (ByMinutes, Some(0), false),
                (ByMinutes, Some(0), true), (ByFewerMinutes, Some(FAR), false)];
            reads, stop in [(ExitMinutes, Never), (ExitMinutes, OnPopping), (ExitMinutes, OnMarking),
                (Arrival, OnPopping), (Arrival, Never), (Arrival, OnMarking), (Arrival, OnFinding), (Arrival, OnSight)];
            keeps in [&[Distances][..], &[Distances, RockMarks]]; order in USUAL_ORDERS; padding in USUAL_ARRAYS
        },
    },
    Mistake {
        code: "missing-direction",
        message: "never moves {}. Check that the table of offsets has six different entries, and that the loop \
                  runs over all six.",
        models: models! {
            lacks, detail in [(&[Up][..], "up (to the level before)"), (&[Down], "down (to the next level)"),
                (&[North], "north (to the row before)"), (&[South], "south (to the next row)"),
                (&[West], "west (to the column before)"), (&[East], "east (to the next column)")]
        },
    },
    Mistake {
        code: "missing-direction",
        message: "never moves {}. Check that each of the three coordinates has a move each way.",
        models: models! {
            lacks, detail in [(&[Up, Down][..], "up or down (between levels)"),
                (&[North, South], "north or south (between rows)"), (&[West, East], "west or east (between columns)")]
        },
    },
    Mistake {
        code: "depth-first",
        message: "takes the first route that it finds, not the shortest. Look for recursion or a stack. \
                  Breadth-first search takes cells from the front of a queue.",
        models: models! { is_stack in [true]; marks in [Late, Early]; order in 0..720 },
    },
    Mistake {
        code: "diagonal-moves",
        message: "also moves diagonally. Check that each move changes exactly one coordinate, by one.",
        models: models! { also in diagonals() },
    },
    Mistake {
        code: "out-of-bounds",
        message: "steps outside the dungeon, onto empty or left-over cells, or into a crash. Check both bounds of \
                  all three coordinates, and look for <= in place of <.",
        models: models! {
            slack in [[0, 1], [1, 0], [1, 1], [0, FAR], [1, FAR]].map(on_axes).concat();
            outside in [Open, LeftOverOr(OPEN), LeftOverOr(ROCK), Crash]; by_letter in [false, true]
        },
    },
    Mistake {
        code: "rows-columns-swapped",
        message: "tests a coordinate against the wrong side. The header's order is levels, rows, columns: check \
                  that each bounds test uses its own.",
        models: models! {
            tested in (1..27).map(digits); outside in [Crash, Rock, Open, LeftOverOr(OPEN), LeftOverOr(ROCK), Spill];
            tests_ahead in [false, true]
        },
    },
    Mistake {
        code: "rows-columns-swapped",
        message: "reads the header in the wrong order. It is levels, rows, columns.",
        models: models! { header in [[0, 1, 2], [1, 2, 0], [2, 0, 1], [1; 3], [2; 3]]; padding in [Some(0)] },
    },
    Mistake {
        code: "stale-queue",
        message: "keeps cells in the queue from the dungeon before. A search that returns at E leaves some \
                  behind: start each dungeon with an empty queue.",
        models: models! {
            keeps in [&[Queue]]; blank in [None, Some(0), Some(-1)]; pops_late in [false, true];
            stop in [OnPopping, OnFinding, OnSight, OnQueueing]; order in USUAL_ORDERS; padding in USUAL_ARRAYS
        },
    },
    Mistake {
        code: "wraps-around",
        message: "steps from one edge of the dungeon to another. Look for a flat index, or a remainder, used \
                  without testing each coordinate.",
        models: models! { slack in on_axes([1, 1]); outside in [Modulo, Spill] },
    },
    Mistake {
        code: "wraps-around",
        message: "steps from one edge of the dungeon to another. Look for an index of -1, which means the last cell.",
        models: models! {
            slack in [[FAR, 0], [FAR, FAR]].map(on_axes).concat(); outside in [OtherEnd]; by_letter in [false, true];
            stop in [OnPopping, OnSight]; order in USUAL_ORDERS
        },
    },
    Mistake {
        code: "fixed-corners",
        message: "assumes where S or E is. They can be in any level, row and column: note all three while reading.",
        models: models! {
            start, exit in on_axes(Some(0)).map(|start| (start, [None; 3])).into_iter()
                .chain([Some(1), Some(0)].map(on_axes).concat().into_iter().map(|exit| ([None; 3], exit)))
                .chain([([Some(0); 3], [Some(1); 3])]);
            stop in [OnPopping, OnFinding, OnSight]
        },
    },
];

/// A flaw on all axes, and on each alone.
fn on_axes<T: Copy + Default>(flaw: T) -> [[T; 3]; 4] {
    let none = T::default();
    [[flaw; 3], [flaw, none, none], [none, flaw, none], [none, none, flaw]]
}

/// As bits: all diagonal steps; those within a level; those that change two coordinates; and each alone.
fn diagonals() -> Vec<u32> {
    let changed = |number| nth_step(number).iter().filter(|&&part| part != 0).count();
    let all = || (0..27).filter(|&number| changed(number) > 1);
    let kinds: [&dyn Fn(&usize) -> bool; 3] =
        [&|_| true, &|&one| nth_step(one)[0] == 0, &|&one| changed(one) == 2];
    let many = kinds.map(|kind| all().filter(kind).map(|number| 1 << number).sum());
    many.into_iter().chain(all().map(|number| 1 << number)).collect()
}
