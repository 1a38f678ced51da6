//! What is wrong with an output as a whole. Each fault is reported once, with one example.

use super::lines::{Candidate, Grade};
use crate::check::Claim;
use crate::text::numbers::{counted, grouped};
use crate::text::visible::visible;

const MAX_WORDING_FAULTS: usize = 3;

/// Something wrong with an output, other than a wrong result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// One of `not-text`, `crash`, `cut-short`, `wording`, `no-line-ends`, `extra-answers` and `extra-lines`.
    pub code: &'static str,
    /// What is wrong, and how to correct it.
    pub message: String,
    /// A line that shows the fault.
    pub quote: Option<Quote>,
}

/// A line of the output, split around the fault. It is safe to show, as [`Case::shown`](crate::Case) is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quote {
    /// What comes before the fault.
    pub before: String,
    /// The fault.
    pub marked: String,
    /// What follows the fault.
    pub after: String,
}

impl Quote {
    fn whole(line: &str) -> Option<Self> {
        let quote = Self { before: String::new(), marked: visible(line), after: String::new() };
        (!line.is_empty()).then_some(quote)
    }

    /// Marks where `line` differs from `wanted`. If something is left out, this marks the character before the gap.
    fn difference(line: &str, wanted: &str) -> Self {
        let (line, wanted): (Vec<char>, Vec<char>) = (line.chars().collect(), wanted.chars().collect());
        let is_same = |(left, right): &(&char, &char)| left == right;
        let tail = line.iter().rev().zip(wanted.iter().rev()).take_while(is_same).count();
        let end = line.len() - tail;
        let head = line[..end].iter().zip(&wanted[..wanted.len() - tail]).take_while(is_same).count();
        let (start, end) = (head.min(end.saturating_sub(1)), end.max(1));
        let show = |part: &[char]| visible(&String::from_iter(part));
        Self { before: show(&line[..start]), marked: show(&line[start..end]), after: show(&line[end..]) }
    }
}

pub fn not_text() -> Fault {
    let message = "The output is not text. Is it the compiled program, and not what the program prints?";
    Fault { code: "not-text", message: message.into(), quote: None }
}

/// Reports the first line of each wrong wording, and the first line that has several answers.
pub fn in_answers<'a>(answers: impl Iterator<Item = &'a Candidate<'a>> + Clone) -> Vec<Fault> {
    let (mut faults, mut seen) = (Vec::new(), Vec::new());
    for answer in answers.clone().filter(|answer| answer.grade != Grade::Exact) {
        let Some(wanted) = answer.claim.line().filter(|wanted| wanted != answer.text()) else { continue };
        let quote = Quote::difference(answer.text(), &wanted);
        let difference = quote.marked.replace(|character: char| character.is_ascii_digit(), "");
        if !seen.contains(&difference) && seen.len() < MAX_WORDING_FAULTS {
            seen.push(difference);
            let message = right_wording(answer.claim).into();
            faults.push(Fault { code: "wording", message, quote: Some(quote) });
        }
    }
    faults.extend(answers.into_iter().find(|answer| answer.part.is_some()).map(|answer| Fault {
        code: "no-line-ends",
        message: "Several answers are on one line. Print a newline after each answer.".into(),
        quote: Quote::whole(answer.line),
    }));
    faults
}

/// Gives the form of the line and no result, because the program's result may be wrong too.
fn right_wording(claim: Claim) -> &'static str {
    if claim == Claim::Trapped {
        "The wording is wrong. If there is no way out, the line must be exactly \"Trapped!\"."
    } else {
        "The wording is wrong. If there is a way out, the line must be exactly \"Escaped in N minute(s).\", with \
         N in digits only."
    }
}

/// `first` is the first answer that has no dungeon.
pub fn extra_answers(first: &Candidate, surplus: usize) -> Fault {
    let message = format!(
        "The output has {} more than there are dungeons, starting at line {}. Is it for another input? If not, \
         print one line for each dungeon, and none for \"0 0 0\".",
        counted(surplus, "answer"),
        grouped(first.number + 1),
    );
    Fault { code: "extra-answers", message, quote: Quote::whole(first.text()) }
}

/// `lines` are the lines that hold no answer, with their numbers.
pub fn extra_lines<'a>(mut lines: impl Iterator<Item = (usize, &'a str)>) -> Option<Fault> {
    let (number, line) = lines.next()?;
    let message = format!(
        "The output has {} with no answer, starting at line {}{}. A judge accepts only the answers: no prompts, \
         debug lines or copies of the input.",
        counted(1 + lines.count(), "extra line"),
        grouped(number + 1),
        if line.is_empty() { ", which is empty" } else { "" },
    );
    Some(Fault { code: "extra-lines", message, quote: Quote::whole(line) })
}

pub fn crash(line: &str) -> Fault {
    Fault { code: "crash", message: "The program crashed.".into(), quote: Quote::whole(line) }
}

pub fn cut_short(number: usize, line: &str) -> Fault {
    let message = format!("The output is cut short: it stops in the middle of line {}.", grouped(number + 1));
    Fault { code: "cut-short", message, quote: Quote::whole(line) }
}
