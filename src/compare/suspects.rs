//! Names the mistakes that reproduce a program's output.
//!
//! Each mistake is acted out on the same input, and is a suspect only if it prints every answer that
//! the program printed, the wrong and the right. Acting has a budget, so a large input stays quick.

use super::depth_first::DepthFirst;
use super::mistakes::Mistake;
use super::program::{Flaw, Program};
use super::{Claim, Suspect};
use crate::search::{Links, Space};
use crate::{Answer, Dungeon};

/// For each mistake, in cells looked at.
const BUDGET: usize = 12_000_000;
const MOST_SUSPECTS: usize = 3;

/// `claims` are for the first dungeons, or all of them.
pub fn name(dungeons: &[Dungeon], answers: &[Answer], claims: &[Claim]) -> Vec<Suspect> {
    let evidence = Evidence::new(dungeons, answers, claims);
    let mut suspects = Vec::new();
    for mistake in Mistake::LIKELIEST_FIRST {
        if suspects.len() < MOST_SUSPECTS
            && let Some(detail) = evidence.fits(mistake)
        {
            let [code, what, advice] = mistake.describe();
            suspects
                .push(Suspect { code, message: format!("Your program probably {what}{detail}. {advice}") });
        }
    }
    suspects
}

struct Evidence<'a> {
    dungeons: &'a [Dungeon],
    answers: &'a [Answer],
    claims: &'a [Claim],
    /// The smallest dungeon with a wrong answer: the cheapest place to rule a mistake out.
    first_test: Option<usize>,
}

impl<'a> Evidence<'a> {
    fn new(dungeons: &'a [Dungeon], answers: &'a [Answer], claims: &'a [Claim]) -> Self {
        let wrong = (0..claims.len()).filter(|&case| claims[case] != answers[case].into());
        Self {
            dungeons,
            answers,
            claims,
            first_test: wrong.min_by_key(|&case| dungeons[case].grid.cells.len()),
        }
    }

    /// If the mistake explains the output, any words that its message needs.
    fn fits(&self, mistake: Mistake) -> Option<String> {
        let Some(first_test) = self.first_test else {
            return (mistake == Mistake::StopsEarly && self.stops_early()).then(String::new);
        };
        let fits = match mistake {
            Mistake::StopsEarly => false,
            Mistake::CountsCells => self.follows(&|minutes, _| minutes.map(|minutes| minutes + 1)),
            Mistake::ExitIsRock => self.follows(&|_, _| None),
            Mistake::StaleAnswer => {
                self.follows(&|minutes, last| minutes.or(last))
                    || self.follows(&|minutes, last| minutes.into_iter().chain(last).min())
            }
            Mistake::SmallCounter => {
                self.follows(&|minutes, _| minutes.map(|minutes| (minutes as u8).into()))
                    || self.follows(&|minutes, _| minutes.map(|minutes| (minutes as i8).into()))
                    || self.follows(&|minutes, _| {
                        minutes.map(|minutes| (minutes as i8).into()).filter(|&minutes| minutes >= 0)
                    })
                    || self.follows(&|minutes, _| minutes.map(|minutes| minutes.min(255)))
            }
            Mistake::DepthFirst => self.is_depth_first(first_test),
            _ => return self.has_flaw(mistake, first_test),
        };
        fits.then(String::new)
    }

    fn stops_early(&self) -> bool {
        let printed = self.claims.len();
        let first_trapped = self.answers.iter().position(|&answer| answer == Answer::Trapped);
        (1..self.answers.len()).contains(&printed) && (printed == 1 || first_trapped == Some(printed - 1))
    }

    /// Whether a rule gives each claim, from the true minutes and what the rule gave last.
    fn follows(&self, rule: &dyn Fn(Option<i64>, Option<i64>) -> Option<i64>) -> bool {
        let mut last = None;
        self.claims.iter().zip(self.answers).all(|(&claim, answer)| {
            last = rule(answer.minutes().map(|minutes| minutes as i64), last);
            claim == last.map_or(Claim::Trapped, Claim::Minutes)
        })
    }

    fn is_depth_first(&self, first_test: usize) -> bool {
        let (mut candidates, mut spent) = (DepthFirst::all(), 0);
        std::iter::once(first_test).chain(0..self.claims.len()).all(|case| {
            let dungeon = &self.dungeons[case];
            // Any search agrees that a dungeon is trapped.
            if self.answers[case] == Answer::Trapped || self.claims[case] == Claim::Trapped {
                return self.claims[case] == self.answers[case].into();
            }
            let links = Links::of(Space::of(&dungeon.grid));
            candidates.retain(|search| {
                spent < BUDGET && search.answer(dungeon, &links, &mut spent) == self.claims[case]
            });
            !candidates.is_empty()
        })
    }

    fn has_flaw(&self, mistake: Mistake, first_test: usize) -> Option<String> {
        const WAYS: [&str; 6] = [
            "up (to the level before)",
            "down (to the next level)",
            "north (to the row before)",
            "south (to the next row)",
            "west (to the column before)",
            "east (to the next column)",
        ];
        let mut spent = 0;
        let mut directions = String::new();
        for flaw in mistake.flaws() {
            if self.reproduces(flaw, first_test, &mut spent) {
                let Flaw::Never(direction) = flaw else { return Some(String::new()) };
                directions += if directions.is_empty() { "" } else { ", or never " };
                directions += WAYS[direction as usize];
            }
        }
        Some(directions).filter(|directions| !directions.is_empty())
    }

    /// We don't know the program's habits, so for each dungeon it is enough that one habit matches.
    fn reproduces(&self, flaw: Flaw, first_test: usize, spent: &mut usize) -> bool {
        let dungeons = &self.dungeons[..self.claims.len()];
        let frame = [0, 1, 2]
            .map(|axis| dungeons.iter().map(|dungeon| dungeon.size().sides()[axis] + 2).fold(0, usize::max));
        let room = frame.into_iter().fold(1, usize::saturating_mul);
        let cases = Some(first_test).filter(|_| !flaw.remembers()).into_iter().chain(0..dungeons.len());
        let mut explained = vec![false; dungeons.len()];
        let habits = flaw.habits();
        for &habit in &habits {
            *spent = spent.saturating_add(room / 8 + dungeons.len());
            if *spent > BUDGET || room > BUDGET / 4 {
                return false;
            }
            let mut program = Program::new(flaw, habit, frame.map(|side| side as i32));
            for case in cases.clone() {
                explained[case] |= program.answer(&dungeons[case], spent) == self.claims[case];
                if *spent > BUDGET || !explained[case] && (habits.len() == 1 || *spent > BUDGET / 2) {
                    break;
                }
            }
            if explained.iter().all(|&is_explained| is_explained) {
                return true;
            }
        }
        false
    }
}
