//! Recognises an output that stops in the middle of an answer.
//!
//! Programs write their output in blocks, often of 4,096 bytes. When one crashes or hangs, its last block is never
//! written, so the output can end in `Escaped i`, or in `Escaped in 2` for 259 minutes. That piece is not an
//! answer, and not a debug line.

use super::alignment::align;
use super::crash::{is_closing_line, sign_of_crash};
use super::lines::{Candidate, Grade, lines};
use crate::check::Claim;

/// The last line is compared with this many answers before it.
const ANSWERS_COMPARED: usize = 200;
/// A shell or an IDE may add up to this many lines after the program's last line.
const MAX_ADDED_LINES: usize = 10;

/// Returns the line that is cut short, with its number.
pub fn find_cut<'a>(
    text: &'a str,
    line_count: usize,
    ends_with_newline: bool,
    candidates: &[Candidate],
    answers: &[Claim],
) -> Option<(usize, &'a str)> {
    let is_printed = |line: &str| !is_closing_line(line) && sign_of_crash(line).is_none();
    let added_lines = lines(text).rev().take(MAX_ADDED_LINES + 1).position(is_printed)?;
    let (number, line) = (line_count - 1 - added_lines, lines(text).nth_back(added_lines)?);
    let earlier = before_line(number, candidates);
    let as_answer =
        candidates.get(earlier.len()).filter(|last| last.number == number && last.grade <= Grade::Worded);
    if !is_unfinished(line, as_answer.is_some(), ends_with_newline || added_lines > 0, earlier) {
        return None;
    }
    let unanswered = &answers[align(answers, earlier).last().map_or(0, |&(dungeon, _)| dungeon + 1)..];
    let is_nothing_lost = unanswered.is_empty() || as_answer.is_some_and(|last| unanswered == [last.claim]);
    (!is_nothing_lost).then_some((number, line))
}

/// Returns true if the line is only the start of an answer, in the program's own wording or in the judge's.
fn is_unfinished(line: &str, reads_as_answer: bool, has_newline: bool, earlier: &[Candidate]) -> bool {
    let piece = pattern(line);
    // Returns how many bytes the piece lacks, if it is the start of a whole line.
    let lacks = |whole: &str| whole.strip_prefix(&piece).map(str::len);
    // A line of one letter, such as `E`, may be a row of the input.
    if piece.len() == 1 && (has_newline || earlier.is_empty()) {
        return false;
    }
    let earlier =
        earlier.iter().rev().filter(|answer| answer.grade <= Grade::Embedded).take(ANSWERS_COMPARED);
    if let Some(lacking) = earlier.clone().filter_map(|answer| lacks(&pattern(answer.text()))).min() {
        return lacking > 0;
    }
    // No earlier answer starts like this. So a line such as `Trapped` may be whole, in the wrong wording.
    let is_usually_exact = earlier.into_iter().any(|answer| answer.grade == Grade::Exact);
    match [Claim::Minutes(0), Claim::Trapped].into_iter().find_map(|claim| lacks(&claim.line()?)) {
        None | Some(0) => false,
        Some(_) if has_newline => !reads_as_answer,
        Some(1) => is_usually_exact,
        Some(_) => true,
    }
}

pub fn before_line<'a>(number: usize, candidates: &'a [Candidate<'a>]) -> &'a [Candidate<'a>] {
    &candidates[..candidates.partition_point(|candidate| candidate.number < number)]
}

/// Returns the line with each number replaced by 0.
fn pattern(line: &str) -> String {
    let mut characters: Vec<char> = line.replace(|digit: char| digit.is_ascii_digit(), "0").chars().collect();
    characters.dedup_by(|next, previous| *next == '0' && *previous == '0');
    characters.into_iter().collect()
}
