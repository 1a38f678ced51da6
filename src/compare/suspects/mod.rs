//! Names the mistakes that reproduce a program's output.
//!
//! A mistake is a suspect only if one of its models, on the same input, prints every answer that the
//! program printed, the wrong and the right. The searches have a budget of steps, so that a large input
//! gets its verdicts promptly, and fewer suspects.

mod arrays;
mod mistakes;
mod model;
mod models;
mod simulator;
#[cfg(test)]
mod tests;

use super::Claim;
use crate::{Answer, Dungeon};
use mistakes::{MISTAKES, Mistake};
use model::{Keeps, Model, Outside, Quits, Search};
use models::Models;
use simulator::{Halt, Memory};

const MOST_SUSPECTS: usize = 3;
/// Each mistake in turn may take a third of what is left, so the likeliest are tried furthest.
const STEPS: usize = 7_500_000;
/// In larger arrays, hardly one search would finish.
const MOST_ROOM: usize = STEPS / 40;

const PRINTED_NOTHING: &str = "There is no answer at all. Check that the program reads standard input and writes to \
    standard output, with no file opened in their place. A crash can also lose what was printed before it.";
const SILENT_WHEN_TRAPPED: &str = "Only trapped dungeons lack an answer. Check that \"Trapped!\" is printed when the \
    queue runs out.";
const TOO_SMALL: &str = "This input is too small to tell these mistakes apart: each would print the same. The test \
    set can narrow them down.";
const TOO_LARGE: &str = "This input is too large to try every known mistake on. Try the program on the test set, \
    which begins with small dungeons.";
const NO_SUSPECT: &str = "No known mistake gives exactly this output; most real ones are one of a kind. Find the \
    smallest dungeon that fails, as the test set does, and trace it by hand.";

/// A mistake that would give this output on this input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// Such as `stale-visited`; `docs/mistakes.md` lists them.
    pub code: &'static str,
    /// What to look for in the code.
    pub message: String,
}

/// The suspects, and advice unless there is just one. Each slice has an item for each dungeon.
pub fn name(
    dungeons: &[Dungeon],
    answers: &[Answer],
    claims: &[Option<Claim>],
) -> (Vec<Suspect>, Option<&'static str>) {
    let mut faulty = (0..claims.len()).filter(|&case| claims[case] != Some(answers[case].into())).peekable();
    let Some(last) = claims.iter().rposition(Option::is_some) else {
        return (Vec::new(), faulty.peek().map(|_| PRINTED_NOTHING));
    };
    if faulty.peek().is_none() {
        return (Vec::new(), None);
    } else if faulty.clone().all(|case| claims[case].is_none() && answers[case] == Answer::Trapped)
        && !claims.contains(&Some(Claim::Trapped))
    {
        return (Vec::new(), Some(SILENT_WHEN_TRAPPED));
    }

    let wrong = faulty.filter(|&case| claims[case].is_some());
    let smallest_wrong = wrong.min_by_key(|&case| dungeons[case].size().cells());
    let memory = memory_for(dungeons);
    let mut trial = Trial {
        dungeons,
        answers,
        claims: &claims[..=last],
        smallest_wrong,
        memory,
        steps: STEPS,
        was_cut_short: false,
    };
    let (mut whole, mut partial) = (Vec::new(), Vec::new());
    for mistake in &MISTAKES {
        if !whole.iter().chain(&partial).any(|suspect: &Suspect| suspect.code == mistake.code) {
            let Some((fit, suspect)) = trial.accuse(mistake) else { continue };
            if fit == Fit::Whole { &mut whole } else { &mut partial }.push(suspect);
        }
    }
    // Many models crash somewhere, so a stop alone is evidence for no more than the likeliest.
    let most = if smallest_wrong.is_some() { MOST_SUSPECTS } else { 1 };
    let suspects: Vec<Suspect> = whole.into_iter().chain(partial).take(most).collect();
    let advice = match suspects.len() {
        0 if trial.was_cut_short => Some(TOO_LARGE),
        0 => Some(NO_SUSPECT),
        1 => None,
        _ => Some(TOO_SMALL),
    };
    (suspects, advice)
}

fn memory_for(dungeons: &[Dungeon]) -> Option<Memory> {
    let frame = [0, 1, 2].map(|axis| dungeons.iter().map(|one| one.size().sides()[axis]).max().unwrap_or(1));
    let room = frame.into_iter().fold(1, |room: usize, side| room.saturating_mul(side + 2));
    (room <= MOST_ROOM).then(|| Memory::new(frame.map(|side| side as i32)))
}

struct Trial<'a> {
    dungeons: &'a [Dungeon],
    answers: &'a [Answer],
    /// Up to the last that the program printed.
    claims: &'a [Option<Claim>],
    /// The cheapest place to rule a model out.
    smallest_wrong: Option<usize>,
    memory: Option<Memory>,
    /// Not yet handed to a mistake.
    steps: usize,
    was_cut_short: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    None,
    /// The model prints every claim, a wrong one among them, but goes on where the program stopped.
    Partial,
    Whole,
}

impl Trial<'_> {
    fn accuse(&mut self, mistake: &Mistake) -> Option<(Fit, Suspect)> {
        self.memory.iter_mut().for_each(|memory| {
            self.steps += memory.steps;
            memory.steps = self.steps / 3;
            self.steps -= memory.steps;
        });
        let (mut best, mut details) = (Fit::None, Vec::new());
        for model in (mistake.models)(Models::correct()).0 {
            if details.contains(&model.detail) {
                continue;
            }
            match self.fit(&model) {
                Ok(Fit::None) | Err(Halt::Crashed) => {}
                Ok(fit) => {
                    best = best.max(fit);
                    details.push(model.detail);
                }
                Err(Halt::OutOfSteps) => {
                    self.was_cut_short = true;
                    break;
                }
            }
        }
        let message =
            format!("Your program probably {}", mistake.message.replace("{}", &details.join(" or ")));
        (best > Fit::None).then_some((best, Suspect { code: mistake.code, message }))
    }

    fn fit(&mut self, model: &Model) -> Result<Fit, Halt> {
        let search = Some(&model.search).filter(|&search| *search != Search::default());
        let forgets = |search: &&Search| {
            search.keeps == Keeps::default() && !matches!(search.outside, Outside::LeftOverOr(_))
        };
        self.memory.iter_mut().for_each(Memory::restart);
        if let Some((search, case)) = search.filter(forgets).zip(self.smallest_wrong)
            && Some(Claim::of(self.minutes(Some(search), case)?)) != self.claims[case]
        {
            return Ok(Fit::None);
        }

        let (mut last, mut has_quit) = (None, false);
        for (case, claim) in self.claims.iter().enumerate() {
            last = model.prints.apply(self.minutes(search, case)?, last);
            if has_quit || claim.is_some_and(|claim| claim != Claim::of(last)) {
                return Ok(Fit::None);
            }
            has_quit = model.quits == Quits::AfterOne || model.quits == Quits::WhenTrapped && last.is_none();
        }
        let next = self.claims.len();
        let ends_alike =
            next == self.dungeons.len() || has_quit || self.minutes(search, next) == Err(Halt::Crashed);
        Ok(match (self.smallest_wrong, ends_alike) {
            (None, _) if next == self.dungeons.len() => Fit::None,
            (_, true) => Fit::Whole,
            (Some(_), false) => Fit::Partial,
            (None, false) => Fit::None,
        })
    }

    /// What an altered search finds, or else the truth.
    fn minutes(&mut self, search: Option<&Search>, case: usize) -> Result<Option<i64>, Halt> {
        let Some(search) = search else {
            return Ok(self.answers[case].minutes().map(|minutes| minutes as i64));
        };
        let memory = self.memory.as_mut().ok_or(Halt::OutOfSteps)?;
        Ok(memory.run(search, &self.dungeons[case])?.map(i64::from))
    }
}
