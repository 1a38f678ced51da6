//! The table of mistakes, the likeliest first. Each entry makes its models by altering a correct program.

use super::model::{Edge, Marks, Outside, Place, Prints, Quits, Reads, Stop};
use super::models::{ALL_OR_ONE_AXIS, Models, diagonals, digits, shuffle};
use crate::Direction::{Down, East, North, South, Up, West};
use crate::cells::{OPEN, ROCK};

pub struct Mistake {
    pub code: &'static str,
    /// Follows "Your program probably". The details of the models that fit take the place of `{}`.
    pub message: &'static str,
    pub models: fn(Models) -> Models,
}

/// Further than any dungeon reaches.
const FAR: i32 = 1 << 24;

pub const MISTAKES: [Mistake; 15] = [
    Mistake {
        code: "stops-early",
        message: "stops before the input ends. Read dungeons in a loop until \"0 0 0\", and look for a return, \
                  break or crash inside that loop.",
        models: |correct| {
            correct.each([Quits::AfterOne, Quits::WhenTrapped], |model, quits| model.quits = quits)
        },
    },
    Mistake {
        code: "counts-cells",
        message: "counts the cells of the route, not the moves. Check that S is at minute 0, and that nothing is \
                  added at E.",
        models: |correct| correct.printing([Prints::OneMore]),
    },
    Mistake {
        code: "exit-is-rock",
        message: "only enters \".\" cells, so it never steps onto E. Check that it tests a cell for not being \"#\".",
        models: |correct| correct.printing([Prints::AlwaysTrapped]),
    },
    Mistake {
        code: "stale-answer",
        message: "keeps the answer from the dungeon before. Check that the result, and any \"found\" flag, is \
                  reset for each dungeon.",
        models: |correct| correct.printing([Prints::OrLast, Prints::LeastSoFar]),
    },
    Mistake {
        code: "small-counter",
        message: "counts minutes in a type that overflows at 128 or 256. Look for distances kept in a char or a \
                  byte, and use an int.",
        models: |correct| {
            correct.printing([
                Prints::ByteFrom(0),
                Prints::ByteFrom(-128),
                Prints::PositiveByte,
                Prints::AtMost(255),
            ])
        },
    },
    Mistake {
        code: "stale-visited",
        message: "keeps marks or distances from the dungeon before. Check that the whole of every visited, rock \
                  and distance array is cleared for each dungeon.",
        models: |correct| {
            let flags = correct.clone().keeping_marks_or_rock();
            let beside_flags = (flags.clone().or(correct.clone()))
                .searching([true, false], |search, keeps| {
                    (search.keeps.minutes, search.blank) = (keeps, Some(0))
                })
                .reading([Reads::Mark, Reads::Minutes]);
            let as_flags = correct.searching(
                [(-1, false), (0, false), (0, true), (FAR, false)],
                |search, (blank, rock)| {
                    search.marks = if blank == FAR { Marks::ByFewerMinutes } else { Marks::ByMinutes };
                    (search.blank, search.keeps.minutes, search.keeps.rock) = (Some(blank), true, rock);
                },
            );
            let notices_the_exit = (flags
                .marking([Marks::OnQueueing, Marks::OnPopping])
                .or(as_flags.clone()))
            .stopping([Stop::OnPopping, Stop::Never, Stop::OnMarking, Stop::OnFinding, Stop::OnSight]);
            let looks_afterwards = (beside_flags.or(as_flags.reading([Reads::Minutes]))).stopping([
                Stop::Never,
                Stop::OnPopping,
                Stop::OnMarking,
            ]);
            let zeroing = notices_the_exit.or(looks_afterwards);
            let trusting = zeroing.clone().searching([true], |search, skips| search.skips_zeroing = skips);
            zeroing.or(trusting.only(|search| search.blank == Some(0))).in_usual_orders().in_usual_arrays()
        },
    },
    Mistake {
        code: "missing-direction",
        message: "never moves {}. Check that the table of offsets has six different entries, and that the loop \
                  runs over all six.",
        models: |correct| {
            correct.lacking([
                (&[Up], "up (to the level before)"),
                (&[Down], "down (to the next level)"),
                (&[North], "north (to the row before)"),
                (&[South], "south (to the next row)"),
                (&[West], "west (to the column before)"),
                (&[East], "east (to the next column)"),
            ])
        },
    },
    Mistake {
        code: "missing-direction",
        message: "never moves {}. Check that each of the three coordinates has a move each way.",
        models: |correct| {
            correct.lacking([
                (&[Up, Down], "up or down (between levels)"),
                (&[North, South], "north or south (between rows)"),
                (&[West, East], "west or east (between columns)"),
            ])
        },
    },
    Mistake {
        code: "depth-first",
        message: "takes the first route that it finds, not the shortest. Look for recursion or a stack. \
                  Breadth-first search takes cells from the front of a queue.",
        models: |correct| {
            correct
                .searching([true], |search, is_stack| search.is_stack = is_stack)
                .marking([Marks::OnPopping, Marks::OnQueueing])
                .searching(0..720, |search, order| shuffle(&mut search.moves.0, order))
        },
    },
    Mistake {
        code: "diagonal-moves",
        message: "also moves diagonally. Check that each move changes exactly one coordinate, by one.",
        models: |correct| {
            let kinds: [fn(&Place) -> bool; 3] = [|_| true, |step| step[0] == 0, |step| step.contains(&0)];
            let many = correct
                .clone()
                .searching(kinds, |search, kind| search.moves.0.extend(diagonals().filter(kind)));
            many.or(correct.searching(diagonals(), |search, step| search.moves.0.push(step)))
        },
    },
    Mistake {
        code: "out-of-bounds",
        message: "steps outside the dungeon, onto empty or left-over cells, or into a crash. Check both bounds of \
                  all three coordinates, and look for <= in place of <.",
        models: |correct| {
            correct
                .with_slack([[0, 1], [1, 0], [1, 1], [0, FAR], [1, FAR]])
                .meeting([
                    Outside::Open,
                    Outside::LeftOverOr(OPEN),
                    Outside::LeftOverOr(ROCK),
                    Outside::Crash,
                ])
                .searching([false, true], |search, by_letter| search.by_letter = by_letter)
        },
    },
    Mistake {
        code: "rows-columns-swapped",
        message: "mixes up two of the sides. The header's order is levels, rows, columns: check how it is read, \
                  and that each bounds test uses its own side.",
        models: |correct| {
            let tests = (correct.clone())
                .searching(1..27, |search, number| {
                    for (bound, side) in search.bounds.iter_mut().zip(digits(number)) {
                        bound.side = side;
                    }
                })
                .meeting([
                    Outside::Crash,
                    Outside::Rock,
                    Outside::Open,
                    Outside::LeftOverOr(OPEN),
                    Outside::LeftOverOr(ROCK),
                    Outside::Spill,
                ])
                .searching([false, true], |search, tests_ahead| search.tests_ahead = tests_ahead);
            tests.or(correct.searching(
                [[0, 1, 2], [1, 2, 0], [2, 0, 1], [1, 1, 1], [2, 2, 2]],
                |search, header| {
                    (search.header, search.padding) = (header, Some(0));
                },
            ))
        },
    },
    Mistake {
        code: "stale-queue",
        message: "keeps cells in the queue from the dungeon before. A search that returns at E leaves some \
                  behind: start each dungeon with an empty queue.",
        models: |correct| {
            correct
                .searching([None, Some(0), Some(-1)], |search, blank| {
                    (search.blank, search.keeps.queue) = (blank, true)
                })
                .searching([false, true], |search, pops_late| search.pops_late = pops_late)
                .stopping([Stop::OnPopping, Stop::OnFinding, Stop::OnSight, Stop::OnQueueing])
                .in_usual_orders()
                .in_usual_arrays()
        },
    },
    Mistake {
        code: "wraps-around",
        message: "steps from one edge of the dungeon to another. Look for an index of -1, or a flat index used \
                  without testing the row and the column.",
        models: |correct| {
            let negative = (correct.clone().with_slack([[FAR, 0], [FAR, FAR]]))
                .searching([false, true], |search, by_letter| search.by_letter = by_letter)
                .meeting([Outside::OtherEnd])
                .stopping([Stop::OnPopping, Stop::OnSight])
                .in_usual_orders();
            correct.with_slack([[1, 1]]).meeting([Outside::Modulo, Outside::Spill]).or(negative)
        },
    },
    Mistake {
        code: "fixed-corners",
        message: "assumes a place for {}. They can be in any level, row and column: note all three while reading.",
        models: |correct| {
            let on = |axes: &[usize], edge| [0, 1, 2].map(|axis| axes.contains(&axis).then_some(edge));
            let starts = ALL_OR_ONE_AXIS.map(|axes| (on(axes, Edge::First), [None; 3], "S"));
            let exits = [Edge::Last, Edge::First]
                .map(|edge| ALL_OR_ONE_AXIS.map(|axes| ([None; 3], on(axes, edge), "E")));
            let both = ([Some(Edge::First); 3], [Some(Edge::Last); 3], "both S and E");
            correct
                .each(starts.into_iter().chain(exits.into_iter().flatten()).chain([both]), |model, ends| {
                    (model.search.start, model.search.exit, model.detail) = ends;
                })
                .stopping([Stop::OnPopping, Stop::OnFinding, Stop::OnSight])
        },
    },
];
