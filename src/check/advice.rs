//! What to try where a result is wrong or missing, and there is not exactly one suspect.

use super::{Case, Verdict};
use crate::{Answer, Dungeon};

/// Up to this many cells in all, the budget for suspects is seldom used up.
const SMALL: usize = 10_000;

pub fn advice(
    dungeons: &[Dungeon],
    cases: &[Case],
    suspects: usize,
    has_extra: bool,
) -> Option<&'static str> {
    let is_missing = |case: &Case| case.verdict == Verdict::Missing;
    Some(if suspects == 1 || !cases.iter().any(|case| is_missing(case) || case.verdict == Verdict::Wrong) {
        return None;
    } else if suspects > 1 {
        "This input is too small to tell these mistakes apart: each would print the same. The test set can \
         narrow them down."
    } else if cases.iter().all(is_missing) && has_extra {
        "No line could be read as an answer. The judge wants \"Escaped in 3 minute(s).\" or \"Trapped!\" for each \
         dungeon."
    } else if cases.iter().all(is_missing) {
        "There is no answer at all. Check that the program reads standard input and writes to standard output, \
         with no file opened in their place. A crash can also lose what was printed before it."
    } else if cases.iter().all(|case| is_missing(case) == (case.expected == Answer::Trapped))
        && cases.iter().any(is_missing)
    {
        "Only trapped dungeons lack an answer. Check that \"Trapped!\" is printed, in just those letters, when \
         the queue runs out."
    } else if dungeons.iter().map(|dungeon| dungeon.size().cells()).sum::<usize>() > SMALL {
        "No known mistake was found, but this input is too large to try them all. Run the check-up, or trace the \
         smallest dungeon that fails by hand."
    } else {
        "No known mistake was found to give exactly this output; most real ones are one of a kind. Find the \
         smallest dungeon that fails, as the test set does, and trace it by hand."
    })
}
