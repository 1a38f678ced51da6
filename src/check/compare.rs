//! Judges a program's output: a verdict for each dungeon, and the mistakes that would explain the wrong ones.

use super::output::{Output, Reply, has_fault, read_output};
use super::{Claim, Fault, Suspect, advice, suspects};
use crate::text::numbers::{counted, grouped};
use crate::{Answer, Diagnostic, Dungeon, Input, Parsed, parse};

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
    /// The program's answer, safe to show: invisible characters are given by code point, and a long line is cut.
    pub shown: Option<String>,
    /// How they compare.
    pub verdict: Verdict,
}

impl Case {
    fn new(expected: Answer, reply: Option<Reply>) -> Self {
        let verdict = match &reply {
            None => Verdict::Missing,
            Some(reply) if reply.claim != expected.into() => Verdict::Wrong,
            Some(reply) if reply.is_exact => Verdict::Right,
            Some(_) => Verdict::Format,
        };
        let (got, shown) = reply.map(|reply| (reply.line, reply.shown)).unzip();
        Self { expected, got, shown, verdict }
    }
}

/// The result of [`compare`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// Every verdict is `Right`, and there is no extra line.
    pub accepted: bool,
    /// The outcome in a sentence.
    pub summary: String,
    /// What is wrong with the output as a whole. Each fault is reported once.
    pub faults: Vec<Fault>,
    /// One for each dungeon.
    pub cases: Vec<Case>,
    /// The lines among and after the answers that are no answer: the first 10,000.
    pub extra: Vec<String>,
    /// The likeliest first, at most three.
    pub suspects: Vec<Suspect>,
    /// What was seen and what to try next, if a result is wrong or missing and there is not exactly one suspect.
    pub advice: Option<&'static str>,
    /// What was odd about the input, as [`parse()`] gives it.
    pub notices: Vec<Diagnostic>,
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
    let Parsed { dungeons, notices, error, .. } = parse(input);
    error.map_or_else(|| Ok(judge(&dungeons, output.into(), notices)), Err)
}

fn judge(dungeons: &[Dungeon], output: Input, notices: Vec<Diagnostic>) -> Comparison {
    let answers: Vec<Answer> = dungeons.iter().map(Dungeon::answer).collect();
    let truths: Vec<Claim> = answers.iter().map(|&answer| answer.into()).collect();
    let Output { replies, is_sure, shows_the_stop, extra, faults } = read_output(output, &truths);
    let claims: Vec<_> = replies.iter().map(|reply| Some(reply.as_ref()?.claim)).collect();
    let suspects = if is_sure {
        suspects::find_suspects(dungeons, &answers, &claims, shows_the_stop)
    } else {
        Vec::new()
    };

    let cases: Vec<Case> =
        answers.into_iter().zip(replies).map(|(answer, reply)| Case::new(answer, reply)).collect();
    let advice = advice::advice(&cases, &faults, suspects.len()).filter(|_| is_sure);
    let accepted = extra.is_empty() && cases.iter().all(|case| case.verdict == Verdict::Right);
    Comparison {
        accepted,
        summary: summary(accepted, &cases, &faults),
        faults,
        cases,
        extra,
        suspects,
        advice,
        notices,
    }
}

fn summary(accepted: bool, cases: &[Case], faults: &[Fault]) -> String {
    let count = |verdict| cases.iter().filter(|case| case.verdict == verdict).count();
    let right = format!("{} of {} right", grouped(count(Verdict::Right)), grouped(cases.len()));
    let others =
        [(Verdict::Wrong, "wrong"), (Verdict::Missing, "missing"), (Verdict::Format, "in the wrong format")];
    match others.map(|(verdict, words)| (count(verdict), words)) {
        _ if accepted => format!("Accepted: {right}."),
        _ if has_fault(faults, "not-text") => "Not accepted: the output is not text.".into(),
        [(0, _), (0, _), (0, _)] => {
            "Not accepted: every answer is right, but there is more in the output.".into()
        }
        [(0, _), (0, _), _] => "Not accepted: every result is right, but the format is not.".into(),
        counts => {
            let found = counts.iter().filter(|(count, _)| *count > 0);
            let found: String =
                found.map(|&(count, words)| format!(", {} {words}", grouped(count))).collect();
            format!("Not accepted: {right}{found}.{}", shortfall(cases).unwrap_or_default())
        }
    }
}

/// The two counts show a user who has pasted the output for another input what happened.
fn shortfall(cases: &[Case]) -> Option<String> {
    let answers = cases.iter().filter(|case| case.verdict != Verdict::Missing).count();
    (1..cases.len()).contains(&answers).then(|| {
        format!(" The output has {} for {}.", counted(answers, "answer"), counted(cases.len(), "dungeon"))
    })
}
