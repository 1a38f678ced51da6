//! The usual mistakes: their codes, and what to look for.

use super::Suspect;

/// What a program prints, from the true minutes and what it printed last. `None` is "Trapped!".
pub type Rule = fn(Option<i64>, Option<i64>) -> Option<i64>;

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
    /// Those that give wrong answers. Where several fit, the earlier is the simpler explanation.
    pub const LIKELIEST_FIRST: [Self; 13] = [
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
    fn describe(self) -> [&'static str; 3] {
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

    pub fn suspect(self, detail: &str) -> Suspect {
        let [code, what, advice] = self.describe();
        Suspect { code, message: format!("Your program probably {what}{detail}. {advice}") }
    }

    /// The forms of a mistake whose effect needs no search.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Self::CountsCells => &[|minutes, _| Some(minutes? + 1)],
            Self::ExitIsRock => &[|_, _| None],
            Self::StaleAnswer => &[Option::or, |minutes, last| minutes.into_iter().chain(last).min()],
            Self::SmallCounter => &[
                |minutes, _| Some((minutes? as u8).into()),
                |minutes, _| Some((minutes? as i8).into()),
                |minutes, _| Some((minutes? as i8).into()).filter(|&minutes| minutes >= 0),
                |minutes, _| Some(minutes?.min(255)),
            ],
            _ => &[],
        }
    }
}
