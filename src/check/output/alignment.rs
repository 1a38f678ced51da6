//! Decides which candidate answers which dungeon, by sequence alignment (Needleman–Wunsch), as a diff does.
//!
//! Pairing lines with dungeons in order would let one lost line spoil every later verdict. So each way to pair them
//! gets a score, and dynamic programming finds the best:
//!
//! ```text
//! right answers   4    7     2    9
//! printed         4          2    9
//! score           12   -9    12   12    = 27, better than 12 + 6 + 6 = 24 for pairing them in order
//! ```
//!
//! A pair scores more if the candidate is clearly an answer, and if its result is right. A dungeon with no line
//! costs points, but not after the last answer: programs stop early far more often than they skip a dungeon. A clear
//! answer is left without a dungeon only if there are more answers than dungeons.

use super::lines::{BestGrades, Candidate, Grade};
use crate::check::Claim;

/// At most this many pairs are scored at once. A longer output is aligned a window at a time.
const MAX_PAIRS: usize = 8_000_000;
/// A smaller window would not show that a line was lost.
const MIN_WINDOW: usize = 8;

/// The indices of a dungeon and of its candidate.
pub type Pair = (usize, usize);

pub fn align(answers: &[Claim], candidates: &[Candidate]) -> Vec<Pair> {
    // With a clear answer for each dungeon there is nothing to choose, however wrong they are.
    let clear = || (0..candidates.len()).filter(|&index| candidates[index].grade <= Grade::Worded);
    if clear().count() == answers.len() {
        return clear().enumerate().collect();
    }
    let scores = Scores::new(answers, candidates);
    let [height, width] =
        [candidates.len(), answers.len()].map(|other| MIN_WINDOW.max(MAX_PAIRS / other.max(1)));
    let (mut pairs, mut top, mut left) = (Vec::new(), 0, 0);
    while top < answers.len() && left < candidates.len() {
        let (rows, columns) = (&answers[top..], &candidates[left..]);
        let is_last = rows.len() <= height && columns.len() <= width;
        let (rows, columns) = (&rows[..height.min(rows.len())], &columns[..width.min(columns.len())]);
        let mut found = best_pairs(rows, columns, &scores, is_last);
        // The far half of a window is decided again, in the next window.
        found.retain(|&(row, column)| is_last || row < height / 2 && column < width / 2);
        pairs.extend(found.iter().map(|(row, column)| (top + row, left + column)));
        (top, left) = match found.last() {
            _ if is_last => break,
            Some((row, column)) => (top + row + 1, left + column + 1),
            None => (top, left + width / 2),
        };
    }
    pairs
}

#[derive(Clone, Copy)]
enum Choice {
    Pair,
    SkipCandidate,
    SkipDungeon,
    Stop,
}

fn best_pairs(answers: &[Claim], candidates: &[Candidate], scores: &Scores, is_last: bool) -> Vec<Pair> {
    let width = candidates.len();
    let worths: Vec<_> = candidates.iter().map(|line| (scores.worth(line), scores.unpaired(line))).collect();
    // `stops` holds the score of stopping before each candidate. Stopping is free if a later window can still pair the rest.
    let mut stops = vec![0; width + 1];
    for (column, &(_, unpaired)) in worths.iter().enumerate().rev().filter(|_| is_last) {
        stops[column] = unpaired + stops[column + 1];
    }

    // Fill the table from its end. `best[column]` is the best score for the dungeons from `row` on and the
    // candidates from `column` on. `below` is the same for the next row.
    let mut choices = vec![Choice::Stop; answers.len() * width];
    let (mut best, mut below) = (stops.clone(), stops.clone());
    for (row, &answer) in answers.iter().enumerate().rev() {
        std::mem::swap(&mut best, &mut below);
        let gap = scores.gap(answer);
        for (column, &((claim, [right, wrong]), unpaired)) in worths.iter().enumerate().rev() {
            let options = [
                (below[column] + gap, Choice::SkipDungeon),
                (best[column + 1] + unpaired, Choice::SkipCandidate),
                (stops[column], Choice::Stop),
                (below[column + 1] + if claim == answer { right } else { wrong }, Choice::Pair),
            ];
            // In a tie, this takes the last option.
            (best[column], choices[row * width + column]) =
                options.into_iter().max_by_key(|&(score, _)| score).expect("there are four");
        }
    }

    // Follow the best choices from the first dungeon and the first candidate.
    let (mut pairs, mut row, mut column) = (Vec::new(), 0, 0);
    while row < answers.len() && column < width {
        match choices[row * width + column] {
            Choice::Pair => {
                pairs.push((row, column));
                (row, column) = (row + 1, column + 1);
            }
            Choice::SkipCandidate => column += 1,
            Choice::SkipDungeon => row += 1,
            Choice::Stop => break,
        }
    }
    pairs
}

struct Scores {
    best_grades: BestGrades,
    /// Nothing can be read, but there is a line for each dungeon.
    is_other_language: bool,
    /// There are no more candidates than dungeons, so none is likely to be a debug line.
    has_few_lines: bool,
    /// There are more clear answers than dungeons.
    has_surplus: bool,
}

impl Scores {
    const NEVER: [i32; 2] = [-100; 2];

    fn new(answers: &[Claim], candidates: &[Candidate]) -> Self {
        let best_grades = BestGrades::of(candidates);
        Self {
            best_grades,
            has_surplus: candidates.iter().filter(|line| best_grades.is_answer(line)).count() > answers.len(),
            is_other_language: candidates.iter().all(|candidate| candidate.grade == Grade::Unknown)
                && candidates.len() >= answers.len(),
            has_few_lines: candidates.len() <= answers.len(),
        }
    }

    /// Returns a candidate's claim, and its scores where that claim is right and where it is wrong. Being right
    /// adds 6, and a gap costs 9. So a line counts as lost only if the gap makes two more answers right.
    fn worth(&self, candidate: &Candidate) -> (Claim, [i32; 2]) {
        let best_grade = self.best_grades.for_kind_of(candidate.claim);
        let scores = match candidate.grade {
            Grade::Exact => [12, 6],
            Grade::Worded => [11, 5],
            Grade::Embedded if best_grade >= Grade::Embedded => [9, 3],
            Grade::Embedded if candidate.claim.line().is_some_and(|line| candidate.line.contains(&line)) => {
                [9, 3]
            }
            Grade::Bare if best_grade >= Grade::Bare => [8, 2],
            Grade::Unknown if self.is_other_language => [1, 1],
            Grade::Unknown if self.may_mean_trapped(candidate) => return (Claim::Trapped, [1, -1]),
            // Such a line is worth taking only where it fills a hole between two answers.
            Grade::Unknown if self.has_few_lines => [-1, -1],
            Grade::Embedded if candidate.claim == Claim::Unreadable => [-1, -1],
            Grade::Embedded | Grade::Bare | Grade::Unknown => Self::NEVER,
        };
        (candidate.claim, scores)
    }

    /// Returns true for a line such as "Preso!", from a program that never prints "Trapped!".
    fn may_mean_trapped(&self, candidate: &Candidate) -> bool {
        self.has_few_lines
            && self.best_grades.for_kind_of(Claim::Trapped) == Grade::Unknown
            && candidate.line.ends_with(['!', '！'])
    }

    /// Scores a candidate with no dungeon. Leaving out a clear answer costs more than a whole window can earn.
    fn unpaired(&self, candidate: &Candidate) -> i32 {
        if !self.has_surplus && self.best_grades.is_answer(candidate) { -100_000 } else { 0 }
    }

    /// Scores a dungeon with no line. Some programs print nothing when they are trapped.
    fn gap(&self, answer: Claim) -> i32 {
        let never_prints_trapped = self.best_grades.for_kind_of(Claim::Trapped) == Grade::Unknown;
        if answer == Claim::Trapped && never_prints_trapped { -2 } else { -9 }
    }
}
