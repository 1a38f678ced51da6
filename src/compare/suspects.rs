//! Names the mistakes that reproduce a program's output.
//!
//! A mistake is a suspect only if, on the same input, it prints every answer that the program printed,
//! the wrong and the right. Some follow from the true answers alone; the rest are acted out.

use super::acting::{Fit, Stage};
use super::flaws::Flaw;
use super::mistakes::{Mistake, Rule};
use super::{Claim, Suspect};
use crate::{Answer, Direction, Dungeon, search};

const MOST_SUSPECTS: usize = 3;

/// `claims` are for the first dungeons, or all of them.
pub fn name(dungeons: &[Dungeon], answers: &[Answer], claims: &[Claim]) -> Vec<Suspect> {
    let Some(stage) = Stage::new(dungeons, answers, claims) else {
        return why_it_stopped(dungeons, answers, claims.len())
            .map(|mistake| mistake.suspect(""))
            .into_iter()
            .collect();
    };
    let follows = |rule: &Rule| {
        let mut last = None;
        claims.iter().zip(answers).all(|(&claim, answer)| {
            last = rule(answer.minutes().map(|minutes| minutes as i64), last);
            claim == last.map_or(Claim::Trapped, Claim::Minutes)
        })
    };

    // A loose fit counts only where nothing fits exactly.
    let (mut exact, mut loose) = (Vec::new(), Vec::new());
    for mistake in Mistake::LIKELIEST_FIRST {
        let (fit, detail) = match mistake {
            _ if exact.len() == MOST_SUSPECTS => break,
            _ if mistake.rules().iter().any(follows) => (Fit::Exact, String::new()),
            Mistake::DepthFirst => (stage.depth_first(), String::new()),
            _ => best_flaw(&stage, mistake),
        };
        let suspects = if fit == Fit::Exact { &mut exact } else { &mut loose };
        // Of these mistakes, only a bad bound also explains a crash.
        let is_cut_short = claims.len() < answers.len();
        let place = if is_cut_short && mistake == Mistake::RowsColumnsSwapped { 0 } else { suspects.len() };
        if fit != Fit::None && suspects.len() < MOST_SUSPECTS {
            suspects.insert(place, mistake.suspect(&detail));
        }
    }
    if exact.is_empty() { loose } else { exact }
}

/// For an output that is right as far as it goes.
fn why_it_stopped(dungeons: &[Dungeon], answers: &[Answer], printed: usize) -> Option<Mistake> {
    let first_trapped = answers.iter().position(|&answer| answer == Answer::Trapped);
    if printed == 0 || printed == answers.len() {
        None
    } else if printed == 1 || first_trapped == Some(printed - 1) {
        Some(Mistake::StopsEarly)
    } else {
        // Where the language checks indices, stepping outside is a crash: at the first dungeon that
        // allows it, or at the next if that one offered only other edges.
        let first = dungeons.iter().take(printed + 1).position(is_exposed)?;
        (first > 1 && printed <= first + 1 && is_exposed(&dungeons[printed])).then_some(Mistake::OutOfBounds)
    }
}

/// Whether a search could step off the edge before it sees the exit.
fn is_exposed(dungeon: &Dungeon) -> bool {
    let (size, last) =
        (dungeon.size(), dungeon.answer().minutes().map_or(i32::MAX, |minutes| minutes as i32));
    let is_on_edge =
        |cell| Direction::ALL.iter().any(|&way| size.neighbour(size.coordinates(cell), way).is_none());
    let minutes = search::minutes_from(&dungeon.grid, &[dungeon.start]);
    (0..minutes.len()).any(|cell| (0..last).contains(&minutes[cell]) && is_on_edge(cell))
}

/// Also gives, for a missing direction, the words that say which.
fn best_flaw(stage: &Stage, mistake: Mistake) -> (Fit, String) {
    const WAYS: [&str; 6] = [
        "up (to the level before)",
        "down (to the next level)",
        "north (to the row before)",
        "south (to the next row)",
        "west (to the column before)",
        "east (to the next column)",
    ];
    let (mut best, mut detail, mut spent) = (Fit::None, String::new(), 0);
    for flaw in mistake.flaws() {
        let missing = if let Flaw::Never { directions } = flaw { directions } else { 0 };
        // Each single direction is tried, since several may fit.
        if best == Fit::Exact && !missing.is_power_of_two() {
            break;
        }
        let fit = stage.act(flaw, &mut spent);
        best = best.max(fit);
        for (way, words) in WAYS.into_iter().enumerate() {
            if fit != Fit::None && missing >> way & 1 == 1 {
                detail += if detail.is_empty() { "" } else { " or " };
                detail += words;
            }
        }
    }
    (best, detail)
}
