//! The shape in which a comparison reaches JavaScript.

use serde::Serialize;
use tsify::Tsify;

use super::results::each;

#[derive(Serialize, Tsify)]
pub struct Comparison<'a> {
    /// Every verdict is "right", and there is no extra line.
    accepted: bool,
    /// One for each dungeon.
    cases: Vec<Case<'a>>,
    /// The lines among and after the answers that are no answer: the first 10,000.
    extra: &'a [String],
    /// Mistakes that would give this output: the likeliest first, at most three.
    suspects: Vec<Suspect<'a>>,
}

impl<'a> From<&'a crate::Comparison> for Comparison<'a> {
    fn from(crate::Comparison { accepted, cases, extra, suspects }: &'a crate::Comparison) -> Self {
        Self { accepted: *accepted, cases: each(cases), extra, suspects: each(suspects) }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Case<'a> {
    expected: String,
    got: Option<&'a str>,
    verdict: Verdict,
}

impl<'a> From<&'a crate::Case> for Case<'a> {
    fn from(crate::Case { expected, got, verdict }: &'a crate::Case) -> Self {
        let verdict = match verdict {
            crate::Verdict::Right => Verdict::Right,
            crate::Verdict::Format => Verdict::Format,
            crate::Verdict::Wrong => Verdict::Wrong,
            crate::Verdict::Missing => Verdict::Missing,
        };
        Self { expected: expected.to_string(), got: got.as_deref(), verdict }
    }
}

/// "format" is the right result in the wrong words.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Format,
    Wrong,
    Missing,
}

#[derive(Serialize, Tsify)]
pub struct Suspect<'a> {
    code: &'a str,
    message: &'a str,
}

impl<'a> From<&'a crate::Suspect> for Suspect<'a> {
    fn from(crate::Suspect { code, message }: &'a crate::Suspect) -> Self {
        Self { code, message }
    }
}
