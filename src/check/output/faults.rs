//! What is amiss with an output as a whole. Each fault is said once, with one example.

use super::lines::{Candidate, Grade, is_crash};
use crate::text::numbers::{counted, grouped};
use crate::text::visible::visible;

const MOST_WORDINGS: usize = 3;
/// A crash message is looked for in this many lines at each end of the output.
const CRASH_REACH: usize = 10_000;

/// Something amiss with an output, other than a wrong result.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// One of `not-text`, `crash`, `wording`, `no-line-ends`, `extra-answers` and `extra-lines`.
    pub code: &'static str,
    /// What is amiss, and what to do about it.
    pub message: String,
    /// A line that shows it.
    pub quote: Option<Quote>,
}

/// A line of the output, parted round what is at fault. It is safe to show, as [`Case::shown`](crate::Case) is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quote {
    /// What comes before the fault.
    pub before: String,
    /// The fault.
    pub marked: String,
    /// What follows it.
    pub after: String,
}

impl Quote {
    fn whole(line: &str) -> Option<Self> {
        (!line.is_empty()).then(|| Self {
            before: String::new(),
            marked: visible(line),
            after: String::new(),
        })
    }

    /// Marks where `line` differs from `wanted`. Where something is left out, that is the character before.
    fn difference(line: &str, wanted: &str) -> Self {
        let (line, wanted): (Vec<char>, Vec<char>) = (line.chars().collect(), wanted.chars().collect());
        let tail = line.iter().rev().zip(wanted.iter().rev()).take_while(|(one, other)| one == other).count();
        let end = line.len() - tail;
        let head = line[..end]
            .iter()
            .zip(&wanted[..wanted.len() - tail])
            .take_while(|(one, other)| one == other)
            .count();
        let (start, end) = (head.min(end.saturating_sub(1)), end.max(1));
        let show = |part: &[char]| visible(&String::from_iter(part));
        Self { before: show(&line[..start]), marked: show(&line[start..end]), after: show(&line[end..]) }
    }
}

pub fn not_text() -> Fault {
    let message = "This is not text. Is it the compiled program, and not what the program prints?";
    Fault { code: "not-text", message: message.into(), quote: None }
}

/// The first line of each wrong wording, and the first line that has several answers.
pub fn in_answers<'a>(answers: impl Iterator<Item = &'a Candidate<'a>> + Clone) -> Vec<Fault> {
    let (mut faults, mut seen) = (Vec::new(), Vec::new());
    for answer in answers.clone().filter(|answer| answer.grade != Grade::Exact) {
        let Some(wanted) = answer.claim.line().filter(|wanted| wanted != answer.text()) else { continue };
        let quote = Quote::difference(answer.text(), &wanted);
        let slip = quote.marked.replace(|character: char| character.is_ascii_digit(), "");
        if !seen.contains(&slip) && seen.len() < MOST_WORDINGS {
            seen.push(slip);
            let message = format!("The wording is wrong. The judge would write it as: {wanted}");
            faults.push(Fault { code: "wording", message, quote: Some(quote) });
        }
    }
    faults.extend(answers.into_iter().find(|answer| answer.part.is_some()).map(|answer| Fault {
        code: "no-line-ends",
        message: "Answers run together. Print a line end after each.".into(),
        quote: Quote::whole(answer.line),
    }));
    faults
}

/// For answers that no dungeon is left for.
pub fn in_spare<'a>(mut spare: impl Iterator<Item = &'a Candidate<'a>>) -> Option<Fault> {
    let first = spare.next()?;
    let message = format!(
        "The output has {} more than there are dungeons, from line {}. Is it for another input? If not, print one \
         line for each dungeon, and none for \"0 0 0\".",
        counted(1 + spare.count(), "answer"),
        grouped(first.number + 1),
    );
    Some(Fault { code: "extra-answers", message, quote: Quote::whole(first.text()) })
}

/// For the lines that hold no answer, with their numbers. From a crash message on, they are part of the crash.
pub fn in_other_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>, line_count: usize) -> Vec<Fault> {
    let (mut first, mut count, mut crash) = (None, 0, None);
    for (number, line) in lines {
        if number.min(line_count - number) < CRASH_REACH && is_crash(line) {
            crash = Some(line);
        } else if crash.is_none() {
            (first, count) = (first.or(Some((number, line))), count + 1);
        }
    }
    let crash = crash.map(|line| Fault {
        code: "crash",
        message: "The program crashed.".into(),
        quote: Quote::whole(line),
    });
    let extra = first.map(|(number, line)| Fault {
        code: "extra-lines",
        message: format!(
            "The output has {} with no answer, from line {}{}. A judge takes nothing but the answers: no prompts, \
             debug lines or echoed input.",
            counted(count, "extra line"),
            grouped(number + 1),
            if line.is_empty() { ", which is empty" } else { "" },
        ),
        quote: Quote::whole(line),
    });
    crash.into_iter().chain(extra).collect()
}
