//! Reads what a program printed, as people paste it: among prompts, debug lines and crash messages.
//!
//! 1. [`interruption`] mends an answer that a message has split.
//! 2. [`mod@lines`] finds the candidates: all that could be an answer.
//! 3. [`alignment`] picks a candidate for each dungeon.
//! 4. [`cut`] and [`crash`] look at how the output ends.
//! 5. [`faults`] puts the findings into words.

mod alignment;
mod crash;
mod cut;
mod faults;
mod interruption;
mod lines;
mod number;
mod phrases;

use super::Claim;
use crate::parse::trim_end;
use crate::text::visible::visible;
use crate::{Input, MAX_BYTES};
use alignment::{Pair, align};
pub use faults::{Fault, Quote};
use lines::{BestGrades, Candidate, Grade, lines, read_line};

const MAX_EXTRA_LINES: usize = 10_000;
/// Of each grade, at most this many more candidates than dungeons are kept, so that endless output takes no memory.
const MAX_SPARE_CANDIDATES: usize = 100_000;

#[derive(Default)]
pub struct Output {
    /// There is an item for each dungeon.
    pub replies: Vec<Option<Reply>>,
    /// This is false for an empty text, an input or source code, and for words that we cannot read.
    pub has_answer: bool,
    /// With two or more extra answers, we cannot know which answer belongs to which dungeon.
    pub is_ambiguous: bool,
    /// This is true if the program stopped after its last reply. It is false if the output is cut short, or goes on
    /// with lines that may be answers in words that we cannot read.
    pub ends_after_replies: bool,
    pub extra: Vec<String>,
    pub faults: Vec<Fault>,
}

/// The line that was taken as the answer to a dungeon.
#[derive(Clone)]
pub struct Reply {
    pub claim: Claim,
    pub is_exact: bool,
    pub line: String,
    pub shown: String,
}

impl Output {
    pub fn claims(&self) -> Vec<Option<Claim>> {
        self.replies.iter().map(|reply| Some(reply.as_ref()?.claim)).collect()
    }

    pub fn has_fault(&self, code: &str) -> bool {
        self.faults.iter().any(|fault| fault.code == code)
    }
}

pub fn read_output(output: Input, answers: &[Claim]) -> Output {
    let bytes = Input { bytes: &output.bytes[..output.bytes.len().min(MAX_BYTES)], ..output }.decode();
    let text = String::from_utf8_lossy(trim_end(&bytes));
    let text = text.trim_start_matches('\u{FEFF}').trim_end();
    let ends_with_newline = bytes[trim_end(&bytes).len()..].iter().any(|byte| b"\r\n".contains(byte));
    let mended = interruption::mend_split_answer(text);
    let text = mended.as_deref().unwrap_or(text);

    let candidates = candidates(text, answers.len() + MAX_SPARE_CANDIDATES);
    let is_binary = is_binary(text, &candidates);
    let mut read = if is_binary || is_source_code(text, &candidates) {
        Output {
            replies: vec![None; answers.len()],
            extra: lines(text).take(MAX_EXTRA_LINES).map(String::from).collect(),
            faults: Vec::from_iter(is_binary.then(faults::not_text)),
            ..Output::default()
        }
    } else {
        read_text(text, ends_with_newline, &candidates, answers)
    };
    if output.bytes.len() > MAX_BYTES {
        read.extra.push("(the output goes on past 64 MiB)".into());
    }
    read
}

fn read_text(text: &str, ends_with_newline: bool, candidates: &[Candidate], answers: &[Claim]) -> Output {
    let line_count = lines(text).count();
    let cut = cut::find_cut(text, line_count, ends_with_newline, candidates, answers);
    let candidates = cut.map_or(candidates, |(number, _)| cut::before_line(number, candidates));
    let pairs = align(answers, candidates);
    let taken = pairs.iter().map(|&(_, index)| &candidates[index]);

    let mut is_used = vec![false; line_count];
    for number in taken.clone().map(|answer| answer.number).chain(cut.map(|(number, _)| number)) {
        is_used[number] = true;
    }
    let extra = unused(text, &is_used).take(MAX_EXTRA_LINES).map(|(_, line)| line.into()).collect();

    let spare = spare_answers(candidates, &pairs);
    let surplus = (pairs.len() + spare.len()).saturating_sub(answers.len());
    let spare_fault =
        spare.first().filter(|_| surplus > 0).map(|first| faults::extra_answers(first, surplus));
    for answer in spare.iter().filter(|_| surplus > 0) {
        is_used[answer.number] = true;
    }

    let after_answers = taken.clone().next_back().map_or(0, |last| last.number + 1);
    let is_answer_missing = pairs.last().map_or(0, |&(dungeon, _)| dungeon + 1) < answers.len();
    let crash = crash::find_crash(unused(text, &is_used), line_count, after_answers, is_answer_missing);
    let crash_start = crash.as_ref().map_or(usize::MAX, |crash| crash.start);
    let ends_after_answers = crash.is_some() || lines(text).skip(after_answers).all(crash::is_closing_line);

    let has_answer = cut.is_some() || taken.clone().any(|answer| answer.grade != Grade::Unknown);
    // In a text with no answer every line is extra, and the summary says so.
    let extra_lines = unused(text, &is_used).take_while(|&(number, _)| number < crash_start);

    let faults = [
        crash.map(|crash| faults::crash(crash.line)),
        cut.map(|(number, line)| faults::cut_short(number, line)),
        faults::extra_lines(extra_lines).filter(|_| has_answer),
        spare_fault,
    ];
    Output {
        replies: replies(answers.len(), candidates, &pairs),
        has_answer,
        is_ambiguous: spare.len() >= 2,
        ends_after_replies: cut.is_none() && ends_after_answers,
        extra,
        faults: faults.into_iter().flatten().chain(faults::in_answers(taken)).collect(),
    }
}

fn candidates(text: &str, max_of_each_grade: usize) -> Vec<Candidate<'_>> {
    let (mut candidates, mut counts) = (Vec::new(), [0; Grade::Unknown as usize + 1]);
    let mut is_in_traceback = false;
    for (number, line) in lines(text).enumerate() {
        is_in_traceback = line.starts_with("Traceback (") || is_in_traceback && line.starts_with("  ");
        if is_in_traceback {
            continue;
        }
        read_line(number, line, |candidate| {
            counts[candidate.grade as usize] += 1;
            candidates.extend((counts[candidate.grade as usize] <= max_of_each_grade).then_some(candidate));
        });
    }
    candidates
}

fn replies(dungeons: usize, candidates: &[Candidate], pairs: &[Pair]) -> Vec<Option<Reply>> {
    let mut replies = vec![None; dungeons];
    let mut last_line = None;
    for &(dungeon, index) in pairs {
        let Candidate { number, line, claim, grade, .. } = candidates[index];
        // A whole output on one line must not be copied for every dungeon.
        let is_same_line = last_line.replace(number) == Some(number);
        let line = if is_same_line { line.chars().take(100).collect() } else { line.into() };
        let shown = visible(candidates[index].text());
        replies[dungeon] = Some(Reply { claim, is_exact: grade == Grade::Exact, line, shown });
    }
    replies
}

/// Returns the answers that were paired with no dungeon.
fn spare_answers<'a>(candidates: &'a [Candidate<'a>], pairs: &[Pair]) -> Vec<&'a Candidate<'a>> {
    let best_grades = BestGrades::of(candidates);
    let is_paired = |index| pairs.binary_search_by_key(&index, |&(_, paired)| paired).is_ok();
    let unpaired = (0..candidates.len()).filter(|&index| !is_paired(index)).map(|index| &candidates[index]);
    unpaired.filter(|candidate| best_grades.is_answer(candidate)).collect()
}

/// Returns the lines that are not used, with their numbers.
fn unused<'a>(text: &'a str, is_used: &[bool]) -> impl Iterator<Item = (usize, &'a str)> {
    lines(text).enumerate().filter(|&(number, _)| !is_used[number])
}

/// A binary file has many control characters. So does the output of a program that prints its zeroed arrays, but
/// such an output has answers too. A compiled program holds the words of both answers, though never with the minutes.
fn is_binary(text: &str, candidates: &[Candidate]) -> bool {
    let is_control =
        |character: &char| character.is_control() && !character.is_whitespace() && *character != '\x1B';
    let sample = text.chars().take(1000);
    let controls = sample.clone().filter(is_control);
    let has_only_zeros = controls.clone().all(|character| character == '\0');
    let shows_a_run = |candidate: &Candidate| {
        candidate.grade <= Grade::Worded && (has_only_zeros || matches!(candidate.claim, Claim::Minutes(_)))
    };
    controls.count() * 20 > sample.count() && !candidates.iter().any(shows_a_run)
}

/// Source code has the words of an answer in a string, with no number after them: `"Escaped in %d minute(s)."`.
/// A stack trace can quote such a line too, and so can a console that also shows a real run.
fn is_source_code(text: &str, candidates: &[Candidate]) -> bool {
    let is_template = |(at, words): (usize, &str)| {
        let after = text[at + words.len()..].trim_start_matches([' ', '\'', ',']);
        text[..at].ends_with(['"', '\'', '`']) && !after.starts_with(|first: char| first.is_ascii_digit())
    };
    text.match_indices("Escaped in").any(is_template)
        && candidates.iter().all(|candidate| candidate.grade != Grade::Exact)
        && lines(text).filter_map(crash::sign_of_crash).all(|sign| sign == crash::Sign::Weak)
}
