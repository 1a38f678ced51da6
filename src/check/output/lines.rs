//! Finds whatever could be an answer in a line of output, and grades how clearly it is an answer.

use std::borrow::Cow;

use super::crash::sign_of_crash;
use super::number::read_number;
use super::phrases::{Phrase, phrases};
use crate::Answer;
use crate::check::Claim;
use crate::text::visible::is_invisible;

/// How much something looks like an answer. The best grade is the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Worded as the judge's line, right or not.
    Exact,
    /// An answer in other words, with nothing else on its line but more answers.
    Worded,
    /// A fragment of an answer, or an answer among other words. The line may have a prompt, or be a debug line.
    Embedded,
    /// A number alone.
    Bare,
    /// A few words that we cannot read, such as "No way".
    Unknown,
}

/// Something that may be the answer to a dungeon.
pub struct Candidate<'a> {
    /// The number of its line, from 0.
    pub number: usize,
    pub line: &'a str,
    /// The candidate's own part of a line that has several answers.
    pub part: Option<Box<str>>,
    pub claim: Claim,
    pub grade: Grade,
}

impl Candidate<'_> {
    pub fn text(&self) -> &str {
        self.part.as_deref().unwrap_or(self.line)
    }
}

/// A program words each kind of answer in one way. So the best grade of a kind shows what its answers look
/// like, and candidates with a worse grade are probably something else.
#[derive(Clone, Copy)]
pub struct BestGrades {
    minutes: Grade,
    trapped: Grade,
}

impl BestGrades {
    pub fn of(candidates: &[Candidate]) -> Self {
        let best = |is_of_kind: fn(Claim) -> bool| {
            let of_kind = candidates.iter().filter(|candidate| is_of_kind(candidate.claim));
            of_kind.map(|candidate| candidate.grade).min().unwrap_or(Grade::Unknown)
        };
        Self {
            minutes: best(|claim| matches!(claim, Claim::Minutes(_))),
            trapped: best(|claim| claim == Claim::Trapped),
        }
    }

    pub fn for_kind_of(self, claim: Claim) -> Grade {
        if claim == Claim::Trapped { self.trapped } else { self.minutes }
    }

    /// Returns true if the candidate is certainly an answer, even if no dungeon is left for it.
    pub fn is_answer(self, candidate: &Candidate) -> bool {
        candidate.grade <= self.for_kind_of(candidate.claim).min(Grade::Worded)
    }
}

/// Splits a text at any line ending, and drops the spaces at the end of each line.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end().split('\r')).map(str::trim_end)
}

/// Calls `offer` with each candidate in a line.
pub fn read_line<'a>(number: usize, line: &'a str, mut offer: impl FnMut(Candidate<'a>)) {
    let mut offer = |claim, grade, part| offer(Candidate { number, line, part, claim, grade });
    if let Ok(answer) = line.parse::<Answer>() {
        return offer(answer.into(), Grade::Exact, None);
    }
    let plain = without_colours(line);
    let text = without_label(plain.trim());
    let mut found: Vec<Phrase> = phrases(text).collect();
    if found.first().is_some_and(|first| has_words(&text[..first.span.start])) {
        found.retain(|phrase| !is_not_a_result(text, phrase));
    }
    match &found[..] {
        [] => match read_number(text) {
            // Many judges want -1 for "no way".
            Some((Claim::Minutes(-1), "")) => offer(Claim::Trapped, Grade::Bare, None),
            Some((claim @ Claim::Minutes(_), "")) => offer(claim, Grade::Bare, None),
            Some((_, "")) => offer(Claim::Unreadable, Grade::Unknown, None),
            _ if is_a_few_words(text) && sign_of_crash(text).is_none() => {
                offer(Claim::Unreadable, Grade::Unknown, None)
            }
            _ => {}
        },
        [Phrase { claim, span, is_whole }] => {
            let is_alone = !has_words(&text[..span.start]) && !has_words(&text[span.end..]);
            offer(*claim, if is_alone && *is_whole { Grade::Worded } else { Grade::Embedded }, None);
        }
        _ => {
            for Phrase { claim, span, is_whole } in found {
                offer(claim, if is_whole { Grade::Worded } else { Grade::Embedded }, Some(text[span].into()));
            }
        }
    }
}

fn without_colours(line: &str) -> Cow<'_, str> {
    let is_hidden = |character: char| is_invisible(character) && !character.is_whitespace();
    if !line.contains(is_hidden) {
        return line.into();
    }
    strip_ansi_escapes::strip_str(line.replace('\t', " ")).replace(is_hidden, "").into()
}

/// Drops a label such as "Case #3:".
fn without_label(text: &str) -> &str {
    let is_label = |label: &str| {
        let name =
            label.trim_end_matches(|character: char| character.is_ascii_digit() || " #".contains(character));
        ["case", "test", "test case", "dungeon", "answer"]
            .iter()
            .any(|known| name.eq_ignore_ascii_case(known))
    };
    text.split_once(':').filter(|(label, _)| is_label(label)).map_or(text, |(_, rest)| rest.trim_start())
}

/// After other words, a phrase may be code that a crash message quotes, or the end of a sentence such as
/// "checking if trapped".
fn is_not_a_result(text: &str, Phrase { claim, span, .. }: &Phrase) -> bool {
    let (before, phrase, after) = (&text[..span.start], &text[span.clone()], &text[span.end..]);
    let is_quoted = before.ends_with(['"', '\'', '(', '=']) || after.starts_with(['"', '\'']);
    let is_stated = phrase.starts_with(char::is_uppercase)
        || phrase.ends_with('!')
        || ["are ", "'re ", ": ", "."].iter().any(|words| before.ends_with(words));
    is_quoted || *claim == Claim::Trapped && !is_stated
}

fn has_words(text: &str) -> bool {
    text.contains(char::is_alphanumeric)
}

/// Returns false for a prompt, a number and a copy of a row.
fn is_a_few_words(text: &str) -> bool {
    let words = text.trim_matches(['¡', '!', '.', '！', '。']);
    words.chars().all(|character| character.is_alphabetic() || " '".contains(character))
        && words.contains(|character| !"SE".contains(character))
        && words.split(' ').count() <= 3
}
