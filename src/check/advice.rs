//! What was seen and what to try next, if a result is wrong or missing and there is not exactly one suspect.
//!
//! One output does not show why a program failed, so no advice names a cause.

use super::output::has_fault;
use super::{Case, Fault, Verdict};
use crate::Answer;

pub fn advice(cases: &[Case], faults: &[Fault], suspects: usize) -> Option<&'static str> {
    let is_missing = |case: &Case| case.verdict == Verdict::Missing;
    let has_wrong = cases.iter().any(|case| case.verdict == Verdict::Wrong);
    let missing = cases.iter().filter(|case| is_missing(case)).count();
    if suspects == 1 || !has_wrong && missing == 0 {
        return None;
    }
    let has_stopped = has_fault(faults, "cut-short") || has_fault(faults, "crash");
    let lacks_only_trapped = cases.iter().all(|case| is_missing(case) == (case.expected == Answer::Trapped));

    Some(if suspects > 1 {
        "Each of these mistakes gives the same output on this input. Run the program on other dungeons to tell \
         them apart."
    } else if has_fault(faults, "not-text") {
        "Run the program on this input, and compare what it prints."
    } else if has_stopped && !has_wrong {
        "The output stops before the last answer. Flush the output after each answer and run the program again: \
         the first dungeon with no answer is then the one where it stops."
    } else if missing == cases.len() && has_fault(faults, "extra-lines") {
        "No line could be read as an answer. Print \"Escaped in N minute(s).\" or \"Trapped!\" for each dungeon."
    } else if missing == cases.len() {
        "There is no answer at all. Flush the output after each answer, and run the program again with this input \
         on standard input."
    } else if missing > 0 && lacks_only_trapped {
        "Only the dungeons with no way out have no answer. Run the program on one of them alone."
    } else if missing > 0 && has_wrong {
        "Some answers are wrong and some are missing. Check that this is the output for this input. If it is, \
         trace the smallest dungeon with a wrong answer by hand."
    } else if missing > 0 {
        "Some answers are missing. Flush the output after each answer and run the program again, and then look at \
         the first dungeon with no answer."
    } else {
        "No known mistake was found that gives exactly this output. Trace the smallest dungeon with a wrong answer \
         by hand."
    })
}
