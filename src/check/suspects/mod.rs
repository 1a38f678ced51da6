//! Names the mistakes that reproduce a program's output.
//!
//! A mistake is a suspect only if one of its models, on the same input, prints every answer that the
//! program printed, the wrong and the right. The searches have a budget of steps, so that a large input
//! gets its verdicts promptly, and fewer suspects.

mod arrays;
mod mistakes;
mod model;
mod simulator;
#[cfg(test)]
mod tests;

use super::Claim;
use crate::{Answer, Dungeon};
use mistakes::MISTAKES;
use model::{Model, Outside, Prints};
use simulator::{Halt, Simulator};

const MOST_SUSPECTS: usize = 3;
/// Each entry of the table in turn may take a quarter of what is left, so the likeliest are tried furthest.
const STEPS: usize = 6_000_000;
/// In larger arrays, hardly one search would finish.
const MOST_ROOM: usize = STEPS / 30;

/// A mistake that would give this output on this input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// Such as `stale-visited`; `docs/mistakes.md` lists them.
    pub code: &'static str,
    /// What to look for in the code.
    pub message: String,
}

/// Each slice has an item for each dungeon.
pub fn name(
    dungeons: &[Dungeon],
    answers: &[Answer],
    claims: &[Option<Claim>],
    shows_the_stop: bool,
) -> Vec<Suspect> {
    let claims = &claims[..claims.iter().rposition(Option::is_some).map_or(0, |last| last + 1)];
    let wrong =
        (0..claims.len()).filter(|&case| claims[case].is_some_and(|claim| claim != answers[case].into()));
    let smallest_wrong = wrong.min_by_key(|&case| dungeons[case].size().cells());
    let has_stopped = shows_the_stop && claims.len() < dungeons.len();
    if claims.is_empty() || smallest_wrong.is_none() && !has_stopped {
        return Vec::new();
    }
    let frame = [0, 1, 2].map(|axis| dungeons.iter().fold(1, |most, one| one.size().sides()[axis].max(most)));
    let has_room = frame.into_iter().fold(1, |room: usize, side| room.saturating_mul(side + 2)) <= MOST_ROOM;
    let simulator = Simulator::new(frame.map(|side| if has_room { side as i32 } else { 0 }));
    let mut trial = Trial { dungeons, answers, claims, smallest_wrong, simulator };

    let (mut suspects, mut steps): (Vec<Suspect>, _) = (Vec::new(), if has_room { STEPS } else { 0 });
    let mut explaining_the_stop = 0;
    for mistake in MISTAKES {
        let (mut details, mut ends_alike) = (Vec::new(), false);
        (trial.simulator.steps, steps) = (steps / 4, steps - steps / 4);
        for model in (mistake.models)() {
            if !details.contains(&model.detail) && trial.prints_every_claim(model) == Ok(true) {
                let is_alike = !has_stopped || trial.stops_there_too(model);
                details.extend((is_alike || smallest_wrong.is_some()).then_some(model.detail));
                ends_alike |= is_alike;
            }
        }
        steps += trial.simulator.steps;
        if !details.is_empty() && suspects.iter().all(|suspect| suspect.code != mistake.code) {
            let message = format!(
                "Your program behaves like one that {}",
                mistake.message.replace("{}", &details.join(" or "))
            );
            let place = if ends_alike { explaining_the_stop } else { suspects.len() };
            suspects.insert(place, Suspect { code: mistake.code, message });
            explaining_the_stop += usize::from(ends_alike);
        }
    }
    // Many models crash somewhere, so a stop alone is evidence for no more than the likeliest.
    suspects.truncate(if smallest_wrong.is_some() { MOST_SUSPECTS } else { 1 });
    suspects
}

struct Trial<'a> {
    dungeons: &'a [Dungeon],
    answers: &'a [Answer],
    /// Up to the last that the program printed.
    claims: &'a [Option<Claim>],
    /// The cheapest place to rule a model out, unless it remembers the dungeons before.
    smallest_wrong: Option<usize>,
    simulator: Simulator<'a>,
}

impl Trial<'_> {
    fn prints_every_claim(&mut self, model: Model) -> Result<bool, Halt> {
        self.simulator.restart(model);
        let is_searched = model.prints == Prints::Rightly;
        let remembers =
            !is_searched || !model.keeps.is_empty() || matches!(model.outside, Outside::LeftOverOr(_));
        let mut last = None;
        for case in self.smallest_wrong.filter(|_| !remembers).into_iter().chain(0..self.claims.len()) {
            last = if is_searched {
                self.simulator.run(&self.dungeons[case])?.map(i64::from)
            } else {
                model.prints.apply(self.answers[case].minutes().map(|minutes| minutes as i64), last)
            };
            let goes_on = case + 1 < self.claims.len();
            if self.claims[case].is_some_and(|claim| claim != Claim::of(last))
                || goes_on && self.quits(model, case)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Must follow the run through the claims.
    fn stops_there_too(&mut self, model: Model) -> bool {
        let next = self.claims.len();
        self.quits(model, next - 1) || self.simulator.run(&self.dungeons[next]) == Err(Halt::Crashed)
    }

    fn quits(&self, model: Model, after: usize) -> bool {
        model.prints == Prints::OnlyOnce
            || model.prints == Prints::UntilTrapped && self.answers[after] == Answer::Trapped
    }
}
