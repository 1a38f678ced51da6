//! The forms that each mistake takes in a breadth-first search, and the habits that change its effect.

use super::mistakes::Mistake;

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    /// A bit for each [`Direction`](crate::Direction).
    Never {
        directions: u8,
    },
    /// Has one diagonal move, with this number among the 27 steps.
    Also(usize),
    /// Changes up to this many coordinates in one move; with `flat`, only on its own level.
    Diagonal {
        most: i32,
        flat: bool,
    },
    KeepsVisited,
    KeepsQueue,
    /// On the `axes` (a bit each), goes one cell too far back, and `beyond` cells too far forward.
    Overruns {
        axes: u8,
        before: bool,
        beyond: i32,
        enters_empty: bool,
        clears: bool,
    },
    /// Has no lower bound on the `axes`, where -1 means the last cell.
    NegativeIndex {
        axes: u8,
    },
    /// Takes coordinates modulo the side.
    Modulo,
    /// Tests only the flat index, not these `axes`.
    FlatIndex {
        axes: u8,
    },
    /// Tests each axis against the side with this number. With a `flat` index, it tests only
    /// the coordinate that a move raises, and one too large spills into the next row or level.
    WrongSides {
        sides: [usize; 3],
        flat: bool,
        enters_empty: bool,
    },
    Corners {
        start: bool,
        exit: bool,
    },
}

/// When the search notices the exit.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// As a neighbour, visited or not.
    OnSight,
    /// As a new neighbour.
    OnFinding,
    /// The same, while the current cell is still at the front of the queue.
    BeforePopping,
    /// When it leaves the queue.
    OnPopping,
    /// After the whole dungeon is explored.
    AtTheEnd,
}

/// Choices that are all correct, but decide what a flaw does.
#[derive(Clone, Copy)]
pub struct Habit {
    pub backward_first: bool,
    pub columns_first: bool,
    pub stop: Stop,
    /// Knows the exit by its letter, not by its coordinates.
    pub by_letter: bool,
    /// Indexes its arrays by this dungeon's own sides, with this much padding, not by fixed ones.
    pub flat: Option<i32>,
    /// Keeps the minutes in an array that is reset to this value, not in the queue.
    pub minutes_reset: Option<i32>,
}

impl Mistake {
    /// The forms that this mistake takes inside a breadth-first search.
    pub fn flaws(self) -> Vec<Flaw> {
        const ALL_OR_ONE: [u8; 4] = [0b111, 0b001, 0b010, 0b100];
        let mut flaws = Vec::new();
        let mut add = |flaw| flaws.push(flaw);
        match self {
            Self::StaleVisited => add(Flaw::KeepsVisited),
            Self::StaleQueue => add(Flaw::KeepsQueue),
            Self::MissingDirection => [1, 2, 4, 8, 16, 32, 0b11, 0b1100, 0b11_0000]
                .into_iter()
                .for_each(|directions| add(Flaw::Never { directions })),
            Self::DiagonalMoves => {
                for (most, flat) in [(3, false), (2, true), (2, false)] {
                    add(Flaw::Diagonal { most, flat });
                }
                (0..26).for_each(|number| add(Flaw::Also(number)));
            }
            Self::RowsColumnsSwapped => {
                for number in 0..81 {
                    let sides = [number / 27, number / 9 % 3, number / 3 % 3];
                    add(Flaw::WrongSides { sides, enters_empty: number % 3 == 1, flat: number % 3 == 2 });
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
            [Stop::OnPopping, Stop::OnSight, Stop::OnFinding, Stop::BeforePopping, Stop::AtTheEnd];
        // How many there are to try of: orders, stops, ways to know the exit, layouts, ways to keep minutes.
        let choices = match self {
            Self::KeepsVisited => [2, 5, 1, 3, 1],
            Self::KeepsQueue => [4, 4, 1, 3, 3],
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
