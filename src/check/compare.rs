//! Judges a program's output: a verdict for each dungeon, and the mistakes that would explain the wrong answers.

use super::advice::advice;
use super::output::{Output, Reply, read_output};
use super::suspects::find_suspects;
use super::{Claim, Fault, Suspect};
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
    /// How the two answers compare.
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
    /// There is a case for each dungeon.
    pub cases: Vec<Case>,
    /// The lines among and after the answers that are no answer: the first 10,000.
    pub extra: Vec<String>,
    /// At most three known mistakes that would give this output, with the most likely mistake first.
    pub suspects: Vec<Suspect>,
    /// A hint on what was seen and what usually causes that, if a result is wrong or missing.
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
    let expected: Vec<Claim> = answers.iter().map(|&answer| answer.into()).collect();
    let output = read_output(output, &expected);
    let (suspects, advice) = if output.is_ambiguous {
        (Vec::new(), None)
    } else {
        (find_suspects(dungeons, &answers, &output), advice(&expected, &output))
    };

    let is_binary = output.has_fault("not-text");
    let Output { replies, has_answer, extra, faults, .. } = output;
    let cases: Vec<Case> =
        answers.into_iter().zip(replies).map(|(answer, reply)| Case::new(answer, reply)).collect();
    let accepted = extra.is_empty() && cases.iter().all(|case| case.verdict == Verdict::Right);
    let summary = if accepted {
        format!("Accepted: {0} of {0} right.", grouped(cases.len()))
    } else if is_binary {
        "Not accepted: the output is not text.".into()
    } else if !has_answer && !cases.is_empty() {
        "Not accepted: there is no answer in this output.".into()
    } else {
        format!("Not accepted: {}", describe_verdicts(&cases))
    };
    Comparison { accepted, summary, faults, cases, extra, suspects, advice, notices }
}

fn describe_verdicts(cases: &[Case]) -> String {
    let [right, wrong, missing, format] = [Verdict::Right, Verdict::Wrong, Verdict::Missing, Verdict::Format]
        .map(|verdict| cases.iter().filter(|case| case.verdict == verdict).count());
    if right == cases.len() {
        return "every answer is right, but there is more in the output.".into();
    }
    if right + format == cases.len() {
        return "every result is right, but the format is not.".into();
    }
    let mut text = format!("{} of {} right", grouped(right), grouped(cases.len()));
    for (count, words) in [(wrong, "wrong"), (missing, "missing"), (format, "in the wrong format")] {
        if count > 0 {
            text += &format!(", {} {words}", grouped(count));
        }
    }
    // The two counts help a user who has pasted the output for another input.
    if 0 < missing && missing < cases.len() {
        let answers = counted(cases.len() - missing, "answer");
        text += &format!(". The output has {answers} for {}", counted(cases.len(), "dungeon"));
    }
    text + "."
}
