//! Someone's output against ours: a verdict for each dungeon, and the mistakes that would explain them.

mod acting;
mod checkup;
mod depth_first;
mod flaws;
mod mistakes;
mod output;
mod program;
mod suspects;

use crate::parse::read;
use crate::{Answer, Diagnostic, Dungeon, Input};
pub use checkup::checkup;

/// How one answer compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Exactly the judge's line.
    Right,
    /// The right result in the wrong words.
    Format,
    /// Another result, or none that can be read.
    Wrong,
    /// The output has no line for this dungeon.
    Missing,
}

/// One dungeon of a [`Comparison`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The judge's answer.
    pub expected: Answer,
    /// The line that was taken as the program's answer, without trailing spaces.
    pub got: Option<String>,
    /// How they compare.
    pub verdict: Verdict,
}

/// A mistake that would give this output on this input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// Such as `stale-visited`; `docs/mistakes.md` lists them.
    pub code: &'static str,
    /// What to look for in the code.
    pub message: String,
}

/// The result of [`compare`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// Every verdict is `Right`, and there is no extra line.
    pub accepted: bool,
    /// One for each dungeon.
    pub cases: Vec<Case>,
    /// The lines among and after the answers that are no answer: the first 10,000.
    pub extra: Vec<String>,
    /// The likeliest first, at most three.
    pub suspects: Vec<Suspect>,
}

/// What a line of output says, whatever its words.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    /// May be negative, from a counter that overflowed.
    Minutes(i64),
    Trapped,
    Unreadable,
}

impl From<Answer> for Claim {
    fn from(answer: Answer) -> Self {
        answer.minutes().map_or(Self::Trapped, |minutes| Self::Minutes(minutes as i64))
    }
}

/// Judges what a program printed for `input`. Fails only if the input is bad.
///
/// ```
/// use dungeon_escape::{Verdict, compare};
///
/// let comparison = compare("1 1 3\nS.E\n0 0 0", "Escaped in 3 minute(s).\n")?;
/// assert_eq!(comparison.cases[0].verdict, Verdict::Wrong);
/// assert_eq!(comparison.suspects[0].code, "counts-cells");
/// # Ok::<(), dungeon_escape::Diagnostic>(())
/// ```
pub fn compare<'a>(
    input: impl Into<Input<'a>>,
    output: impl Into<Input<'a>>,
) -> Result<Comparison, Diagnostic> {
    let mut dungeons = Vec::new();
    read(input, |dungeon| dungeons.push(dungeon.clone()))?;
    Ok(compare_dungeons(&dungeons, output.into()))
}

fn compare_dungeons(dungeons: &[Dungeon], output: Input) -> Comparison {
    let answers: Vec<Answer> = dungeons.iter().map(Dungeon::answer).collect();
    let output::Matched { lines, claims, extra } = output::match_up(&answers, output);
    let mut lines = lines.into_iter().zip(&claims);
    let cases: Vec<Case> = (answers.iter())
        .map(|&expected| {
            let (verdict, got) = match lines.next() {
                None => (Verdict::Missing, None),
                Some((line, _)) if line == expected.to_string() => (Verdict::Right, Some(line)),
                Some((line, &claim)) if claim == expected.into() => (Verdict::Format, Some(line)),
                Some((line, _)) => (Verdict::Wrong, Some(line)),
            };
            Case { expected, got, verdict }
        })
        .collect();
    let accepted = extra.is_empty() && cases.iter().all(|case| case.verdict == Verdict::Right);
    Comparison { accepted, cases, extra, suspects: suspects::name(dungeons, &answers, &claims) }
}
