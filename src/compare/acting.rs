//! Acts a mistake out on the input, and holds what it prints against the program's claims.
//!
//! Each mistake has a budget, so that a large input gets its verdicts promptly and fewer suspects.

use super::Claim;
use super::depth_first::DepthFirst;
use super::flaws::Flaw;
use super::program::Program;
use crate::search::{Links, Space};
use crate::{Answer, Dungeon};

/// In cells looked at.
const BUDGET: usize = 12_000_000;
/// Up to this many cells in all, every habit can be followed through the whole input.
const SMALL: usize = 5_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    None,
    /// Each claim is printed under some habit, as happens when the program's own is not among ours.
    Loose,
    /// One habit prints every claim.
    Exact,
}

pub struct Stage<'a> {
    /// Those that the program answered.
    dungeons: &'a [Dungeon],
    answers: &'a [Answer],
    claims: &'a [Claim],
    /// The smallest dungeon with a wrong answer: the cheapest place to rule a mistake out.
    first_test: usize,
    /// The sides of an array that holds any of the dungeons, with a margin of one cell.
    frame: [usize; 3],
    cells: usize,
}

impl<'a> Stage<'a> {
    /// `None` if no claim is wrong.
    pub fn new(dungeons: &'a [Dungeon], answers: &'a [Answer], claims: &'a [Claim]) -> Option<Self> {
        let dungeons = &dungeons[..claims.len()];
        let wrong = (0..claims.len()).filter(|&case| claims[case] != answers[case].into());
        let first_test = wrong.min_by_key(|&case| dungeons[case].size().cells())?;
        let (mut frame, mut cells) = ([0; 3], 0);
        for size in dungeons.iter().map(Dungeon::size) {
            frame = [0, 1, 2].map(|axis| frame[axis].max(size.sides()[axis] + 2));
            cells += size.cells();
        }
        Some(Self { dungeons, answers, claims, first_test, frame, cells })
    }

    pub fn depth_first(&self) -> Fit {
        let (mut candidates, mut spent) = (DepthFirst::all(), 0);
        let fits = std::iter::once(self.first_test).chain(0..self.claims.len()).all(|case| {
            let (dungeon, claim) = (&self.dungeons[case], self.claims[case]);
            // Any search agrees that a dungeon is trapped.
            if self.answers[case] == Answer::Trapped || claim == Claim::Trapped {
                return claim == self.answers[case].into();
            }
            let links = Links::of(Space::of(&dungeon.grid));
            candidates.retain(|search| spent < BUDGET && search.answer(dungeon, &links, &mut spent) == claim);
            !candidates.is_empty()
        });
        if fits { Fit::Exact } else { Fit::None }
    }

    /// Adds the work that this took to `spent`.
    pub fn act(&self, flaw: Flaw, spent: &mut usize) -> Fit {
        let room = self.frame.into_iter().fold(1, usize::saturating_mul);
        let habits = flaw.habits();
        let may_mix = habits.len() > 1 && self.cells <= SMALL;
        let mut printed = vec![false; self.claims.len()];
        for habit in habits {
            *spent = spent.saturating_add(room / 2);
            if *spent > BUDGET {
                break;
            }
            let mut program = Program::new(flaw, habit, self.frame.map(|side| side as i32));
            let mut is_exact = true;
            for case in
                Some(self.first_test).filter(|_| !flaw.remembers()).into_iter().chain(0..printed.len())
            {
                let agrees =
                    *spent <= BUDGET && program.answer(&self.dungeons[case], spent) == self.claims[case];
                printed[case] |= agrees;
                is_exact &= agrees;
                if !agrees && !may_mix {
                    break;
                }
            }
            if is_exact {
                return Fit::Exact;
            }
        }
        if printed.contains(&false) { Fit::None } else { Fit::Loose }
    }
}
