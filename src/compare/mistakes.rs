//! The usual mistakes: their codes, what to look for, and how each can show up in a program.

use super::program::{Flaw, Habit, Stop};
use crate::Direction;

#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    StopsEarly,
    CountsCells,
    ExitIsRock,
    StaleAnswer,
    SmallCounter,
    StaleVisited,
    MissingDirection,
    RowsColumnsSwapped,
    DepthFirst,
    DiagonalMoves,
    OutOfBounds,
    StaleQueue,
    WrapsAround,
    FixedCorners,
}

impl Mistake {
    /// Where several fit, the earlier is the simpler explanation.
    pub const LIKELIEST_FIRST: [Self; 14] = [
        Self::StopsEarly,
        Self::CountsCells,
        Self::ExitIsRock,
        Self::StaleAnswer,
        Self::SmallCounter,
        Self::StaleVisited,
        Self::MissingDirection,
        Self::RowsColumnsSwapped,
        Self::DepthFirst,
        Self::DiagonalMoves,
        Self::OutOfBounds,
        Self::StaleQueue,
        Self::WrapsAround,
        Self::FixedCorners,
    ];

    /// The code; what the program probably does; and what to look for.
    pub fn describe(self) -> [&'static str; 3] {
        match self {
            Self::StopsEarly => [
                "stops-early",
                "stops before the input ends",
                "Read dungeons in a loop until \"0 0 0\", and look for a return, break or crash inside that loop.",
            ],
            Self::CountsCells => [
                "counts-cells",
                "counts the cells of the route, not the moves",
                "Check that S is at minute 0, and that nothing is added at E.",
            ],
            Self::ExitIsRock => [
                "exit-is-rock",
                "only enters \".\" cells, so it never steps onto E",
                "Check that it tests a cell for not being \"#\".",
            ],
            Self::StaleAnswer => [
                "stale-answer",
                "keeps the answer from the dungeon before",
                "Check that the result, and any \"found\" flag, is reset for each dungeon.",
            ],
            Self::SmallCounter => [
                "small-counter",
                "counts minutes in a type that overflows at 128 or 256",
                "Look for distances kept in a char or a byte, and use an int.",
            ],
            Self::StaleVisited => [
                "stale-visited",
                "keeps the visited marks from the dungeon before",
                "Check that all of the visited or distance array is cleared for each dungeon.",
            ],
            Self::MissingDirection => [
                "missing-direction",
                "never moves ",
                "Check that the table of offsets has six different entries, and that the loop runs over all six.",
            ],
            Self::RowsColumnsSwapped => [
                "rows-columns-swapped",
                "tests a coordinate against the wrong side",
                "The header's order is levels, rows, columns: check that each bounds test uses its own.",
            ],
            Self::DepthFirst => [
                "depth-first",
                "takes the first route that it finds, not the shortest",
                "Look for recursion or a stack. Breadth-first search takes cells from the front of a queue.",
            ],
            Self::DiagonalMoves => [
                "diagonal-moves",
                "also moves diagonally",
                "Check that each move changes exactly one coordinate, by one.",
            ],
            Self::OutOfBounds => [
                "out-of-bounds",
                "steps outside the dungeon, onto empty or left-over cells",
                "Check both bounds of all three coordinates, and look for <= in place of <.",
            ],
            Self::StaleQueue => [
                "stale-queue",
                "keeps cells in the queue from the dungeon before",
                "A search that returns at E leaves some behind: start each dungeon with an empty queue.",
            ],
            Self::WrapsAround => [
                "wraps-around",
                "steps from one edge of the dungeon to another",
                "Look for an index of -1, or a flat index used without testing the row and the column.",
            ],
            Self::FixedCorners => [
                "fixed-corners",
                "assumes that S is the first cell, or E the last",
                "They can be anywhere: note their places while reading the rows.",
            ],
        }
    }

    /// The forms that this mistake takes inside a breadth-first search.
    pub fn flaws(self) -> Vec<Flaw> {
        const ALL_OR_ONE: [u8; 4] = [0b111, 0b001, 0b010, 0b100];
        let mut flaws = Vec::new();
        let mut add = |flaw| flaws.push(flaw);
        match self {
            Self::StaleVisited => add(Flaw::KeepsVisited),
            Self::StaleQueue => add(Flaw::KeepsQueue),
            Self::MissingDirection => {
                Direction::ALL.into_iter().for_each(|direction| add(Flaw::Never(direction)))
            }
            Self::DiagonalMoves => {
                for (most, flat) in [(3, false), (2, true), (2, false)] {
                    add(Flaw::Diagonal { most, flat });
                }
            }
            Self::RowsColumnsSwapped => {
                for number in 0..54 {
                    let sides = [number / 18, number / 6 % 3, number / 2 % 3];
                    add(Flaw::WrongSides { sides, enters_empty: number % 2 == 1 });
                }
            }
            Self::OutOfBounds => {
                for axes in ALL_OR_ONE {
                    for (before, beyond) in
                        [(false, 1), (true, 0), (true, 1), (false, 1 << 24), (true, 1 << 24)]
                    {
                        for (enters_empty, clears) in [(true, true), (true, false), (false, false)] {
                            add(Flaw::Overruns { axes, before, beyond, enters_empty, clears });
                        }
                    }
                }
            }
            Self::WrapsAround => {
                add(Flaw::Modulo);
                for axes in ALL_OR_ONE {
                    add(Flaw::NegativeIndex { axes });
                    add(Flaw::FlatIndex { axes });
                }
            }
            Self::FixedCorners => {
                for (start, exit) in [(true, true), (true, false), (false, true)] {
                    add(Flaw::Corners { start, exit });
                }
            }
            _ => {}
        }
        flaws
    }
}

impl Flaw {
    /// Whether one dungeon can affect the next.
    pub fn remembers(self) -> bool {
        matches!(self, Self::KeepsVisited | Self::KeepsQueue | Self::Overruns { clears: false, .. })
    }

    /// The habits that change what this flaw prints.
    pub fn habits(self) -> Vec<Habit> {
        const STOPS: [Stop; 5] =
            [Stop::OnPopping, Stop::OnSight, Stop::OnFinding, Stop::AtTheEnd, Stop::BeforePopping];
        // How many there are to try of: orders, stops, ways to know the exit, layouts, ways to keep minutes.
        let choices = match self {
            Self::KeepsVisited => [2, 4, 1, 3, 1],
            Self::KeepsQueue => [4, 5, 1, 3, 3],
            Self::NegativeIndex { .. } => [4, 2, 2, 1, 1],
            Self::Overruns { clears: false, .. } => [1, 1, 2, 1, 1],
            Self::Corners { .. } => [1, 3, 1, 1, 1],
            _ => [1; 5],
        };
        let nth = |mut number: usize| {
            let [order, stop, exit, layout, minutes] = choices.map(|count| {
                let choice = number % count;
                number /= count;
                choice
            });
            Habit {
                backward_first: order % 2 == 1,
                columns_first: order > 1,
                stop: STOPS[stop],
                by_letter: exit == 1,
                flat: [None, Some(0), Some(1)][layout],
                minutes_reset: [None, Some(0), Some(-1)][minutes],
            }
        };
        (0..choices.iter().product()).map(nth).collect()
    }
}
