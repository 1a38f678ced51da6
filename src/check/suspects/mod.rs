//! Names the common mistakes that would give a program's output. We call those mistakes suspects.
//!
//! The method is mutation analysis. [`mistakes`] lists mutants of a right breadth-first search, each described by
//! a [`model`]. The [`simulator`] runs them on the same input. A mistake is a suspect if one of its models prints
//! every answer that the program printed, the right answers too:
//!
//! ```text
//! dungeon                    S.E   S#E
//! the right answer           2     Trapped
//! the program printed        2     2
//! a model of counts-cells    3     Trapped    differs
//! a model of stale-answer    2     2          the same, so stale-answer is a suspect
//! ```
//!
//! The simulator has a fixed number of steps, so a large input gets its verdicts quickly, and fewer suspects.

mod arrays;
mod mistakes;
mod model;
mod simulator;
#[cfg(test)]
mod tests;

use super::Claim;
use super::output::Output;
use crate::{Answer, Dungeon};
use mistakes::{MISTAKES, Mistake};
use model::{Model, Outside, Prints};
use simulator::{Halt, Simulator};

const MAX_SUSPECTS: usize = 3;
/// Each entry of the table may use a quarter of the steps that are left, so the most likely mistakes get the most steps.
const MAX_STEPS: usize = 6_000_000;
/// In arrays with more cells, hardly any search would finish within its steps.
const MAX_ARRAY_CELLS: usize = MAX_STEPS / 30;

/// A common mistake that would give the same output on this input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// A name such as `stale-visited`. `docs/mistakes.md` lists the codes.
    pub code: &'static str,
    /// What to look for in the code.
    pub message: String,
}

/// `answers` holds the right answer to each dungeon.
pub fn find_suspects(dungeons: &[Dungeon], answers: &[Answer], output: &Output) -> Vec<Suspect> {
    let claims = output.claims();
    let claims = &claims[..claims.iter().rposition(Option::is_some).map_or(0, |last| last + 1)];
    let is_wrong = |&index: &usize| claims[index].is_some_and(|claim| claim != answers[index].into());
    let smallest_wrong =
        (0..claims.len()).filter(is_wrong).min_by_key(|&index| dungeons[index].size().cells());
    let has_stopped_early = output.ends_after_replies && claims.len() < dungeons.len();
    if claims.is_empty() || smallest_wrong.is_none() && !has_stopped_early {
        return Vec::new();
    }

    let evidence = Evidence { dungeons, answers, claims, smallest_wrong, has_stopped_early };
    let mut simulator = simulator_for(dungeons);
    let mut fits: Vec<Fit> = Vec::new();
    for mistake in MISTAKES {
        let kept_for_later = simulator.steps_left - simulator.steps_left / 4;
        simulator.steps_left -= kept_for_later;
        let fit = evidence.fit(mistake, &mut simulator);
        simulator.steps_left += kept_for_later;
        if fits.iter().all(|earlier| earlier.suspect.code != mistake.code) {
            fits.extend(fit);
        }
    }
    let (best, others): (Vec<_>, Vec<_>) = fits.into_iter().partition(|fit| fit.has_same_end);
    // Many models crash somewhere. So if the stop is the only evidence, we name only the most likely mistake.
    let max_suspects = if smallest_wrong.is_some() { MAX_SUSPECTS } else { 1 };
    best.into_iter().chain(others).take(max_suspects).map(|fit| fit.suspect).collect()
}

/// If the dungeons are too large, the simulator gets no steps, so only the models that need no search can fit.
fn simulator_for(dungeons: &[Dungeon]) -> Simulator<'_> {
    let longest =
        |axis: usize| dungeons.iter().map(|dungeon| dungeon.size().sides()[axis]).max().unwrap_or(1);
    let sides = [0, 1, 2].map(longest);
    if sides.into_iter().fold(1, |cells: usize, side| cells.saturating_mul(side + 2)) > MAX_ARRAY_CELLS {
        return Simulator::new([0; 3]);
    }
    let mut simulator = Simulator::new(sides.map(|side| side as i32));
    simulator.steps_left = MAX_STEPS;
    simulator
}

/// What the program did on an input.
struct Evidence<'a> {
    dungeons: &'a [Dungeon],
    answers: &'a [Answer],
    /// The claims end at the last answer that the program printed.
    claims: &'a [Option<Claim>],
    /// The index of the smallest dungeon with a wrong answer.
    smallest_wrong: Option<usize>,
    has_stopped_early: bool,
}

/// A mistake with a model that prints the program's answers.
struct Fit {
    suspect: Suspect,
    /// This is true if the program answered every dungeon, or if such a model stops where the program stopped.
    has_same_end: bool,
}

impl<'a> Evidence<'a> {
    fn fit(&self, mistake: &Mistake, simulator: &mut Simulator<'a>) -> Option<Fit> {
        let (mut details, mut has_same_end_in_any) = (Vec::new(), false);
        for model in (mistake.models)() {
            if details.contains(&model.detail) || self.prints_every_claim(model, simulator) != Ok(true) {
                continue;
            }
            let has_same_end = !self.has_stopped_early || self.stops_there_too(model, simulator);
            if has_same_end || self.smallest_wrong.is_some() {
                details.push(model.detail);
            }
            has_same_end_in_any |= has_same_end;
        }
        if details.is_empty() {
            return None;
        }
        let behaviour = mistake.message.replace("{}", &details.join(" or "));
        let message = format!("Your program behaves like one that {behaviour}");
        Some(Fit { suspect: Suspect { code: mistake.code, message }, has_same_end: has_same_end_in_any })
    }

    fn prints_every_claim(&self, model: Model, simulator: &mut Simulator<'a>) -> Result<bool, Halt> {
        simulator.restart(model);
        let needs_search = model.prints == Prints::RightAnswer;
        let depends_on_earlier_dungeons =
            !needs_search || !model.uncleared.is_empty() || matches!(model.outside, Outside::OldCellOr(_));
        // The smallest dungeon with a wrong answer rules out most models, at the lowest cost.
        let tried_first = self.smallest_wrong.filter(|_| !depends_on_earlier_dungeons);
        let mut printed = None;
        for index in tried_first.into_iter().chain(0..self.claims.len()) {
            printed = if needs_search {
                simulator.run(&self.dungeons[index])?.map(i64::from)
            } else {
                model.prints.apply(self.answers[index].minutes().map(|minutes| minutes as i64), printed)
            };
            let differs = self.claims[index].is_some_and(|claim| claim != Claim::of(printed));
            let quits_too_soon = index + 1 < self.claims.len() && self.quits_after(model, index);
            if differs || quits_too_soon {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Continues the run that [`Self::prints_every_claim`] began.
    fn stops_there_too(&self, model: Model, simulator: &mut Simulator<'a>) -> bool {
        let next = self.claims.len();
        self.quits_after(model, next - 1) || simulator.run(&self.dungeons[next]) == Err(Halt::Crashed)
    }

    fn quits_after(&self, model: Model, index: usize) -> bool {
        model.prints == Prints::FirstAnswerOnly
            || model.prints == Prints::UntilTrapped && self.answers[index] == Answer::Trapped
    }
}
