//! The hint for an output with a wrong or missing result. It says what was seen, and then what usually causes that.
//!
//! A wrong hint costs a student more time than no hint, so a hint says nothing that the output contradicts.

use super::Claim;
use super::output::Output;

const NO_ANSWER: &str = "The output of a program has one line for each dungeon, such as \"Escaped in 3 \
    minute(s).\" or \"Trapped!\". If the program printed nothing, it may have crashed or hung before it flushed \
    its output.";
const SKIPS_TRAPPED: &str =
    "Only the dungeons with no way out have no answer. Print \"Trapped!\" when the queue is empty.";
const STOPS: &str = "The answers are right, and then they stop. Usually the program crashed or hung at the first \
    dungeon with no answer, or at a later dungeon if the program does not flush its output. On a large dungeon, a \
    hang usually means late marking: mark a cell as visited when it enters the queue. A crash there usually \
    means an array or a queue that is too short.";
const TOO_HIGH: &str = "Every wrong answer is too high by an even number. Usually the program finds a route, but \
    not the shortest, as a depth-first search does. Check that the program uses a queue, and never overwrites a \
    distance.";
const OTHER: &str = "Trace your program by hand on the smallest dungeon that fails.";

/// Returns the first hint that fits, or `None` if every result is right.
pub fn advice(expected: &[Claim], output: &Output) -> Option<&'static str> {
    let claims = output.claims();
    let pairs = || expected.iter().copied().zip(claims.iter().copied());
    let wrong: Vec<(Claim, Claim)> =
        pairs().filter_map(|(right, claim)| Some((right, claim.filter(|&claim| claim != right)?))).collect();
    let first_missing = claims.iter().position(Option::is_none);
    if wrong.is_empty() && first_missing.is_none() {
        return None;
    }
    let has_gap = first_missing.is_some_and(|first| claims[first..].iter().any(Option::is_some));
    let lacks_only_trapped = pairs().all(|(right, claim)| claim.is_none() == (right == Claim::Trapped));

    Some(if !output.has_answer {
        NO_ANSWER
    } else if lacks_only_trapped && has_gap && !output.has_fault("crash") {
        SKIPS_TRAPPED
    } else if wrong.is_empty() && !has_gap {
        STOPS
    } else if !wrong.is_empty() && wrong.into_iter().all(is_longer_route) {
        TOO_HIGH
    } else {
        OTHER
    })
}

/// Two routes between the same cells always differ by an even number of moves.
fn is_longer_route(right_and_printed: (Claim, Claim)) -> bool {
    let (Claim::Minutes(right), Claim::Minutes(printed)) = right_and_printed else { return false };
    printed > right && (printed - right) % 2 == 0
}
