//! Reads what a program printed, as people paste it: among prompts, debug lines and crash messages.
//!
//! [`lines`] finds whatever could be an answer, [`alignment`] picks one for each dungeon, and [`faults`]
//! says what is amiss with those and with the rest.

mod alignment;
mod faults;
mod lines;
mod phrases;

use super::Claim;
use crate::parse::trim_end;
use crate::text::visible::visible;
use crate::{Input, MAX_BYTES};
pub use faults::{Fault, Quote};
use lines::{Candidate, Grade, Plainest, lines, read_line};

const MOST_EXTRA: usize = 10_000;
/// How many more candidates of one grade than dungeons are kept, so that endless output takes no memory.
const MOST_SPARE: usize = 100_000;

pub struct Output {
    /// One for each dungeon.
    pub replies: Vec<Option<Reply>>,
    /// With answers to spare, the replies are the best of several choices, and no evidence of a mistake.
    pub is_sure: bool,
    pub extra: Vec<String>,
    pub faults: Vec<Fault>,
}

/// What was taken as the answer to a dungeon.
pub struct Reply {
    pub claim: Claim,
    pub is_exact: bool,
    pub line: String,
    pub shown: String,
}

pub fn read_output(output: Input, answers: &[Claim]) -> Output {
    let bytes = Input { bytes: &output.bytes[..output.bytes.len().min(MAX_BYTES)], ..output }.decode();
    let text = String::from_utf8_lossy(trim_end(&bytes));
    let text = text.trim_start_matches('\u{FEFF}').trim_end();
    let candidates = candidates(text, answers.len() + MOST_SPARE);
    let is_binary = is_binary(text) && !candidates.iter().any(|candidate| candidate.grade <= Grade::Worded);
    let pairs = if is_binary { Vec::new() } else { alignment::align(answers, &candidates) };

    let mut replies: Vec<_> = answers.iter().map(|_| None).collect();
    let (mut is_taken, mut last_line) = (vec![false; candidates.len()], None);
    for &(dungeon, index) in &pairs {
        let Candidate { number, line, claim, grade, .. } = candidates[index];
        // A whole output on one line must not be copied for every dungeon.
        let line = if last_line.replace(number) == Some(number) {
            line.chars().take(100).collect()
        } else {
            line.into()
        };
        let shown = visible(candidates[index].text());
        replies[dungeon] = Some(Reply { claim, is_exact: grade == Grade::Exact, line, shown });
        is_taken[index] = true;
    }

    let taken = pairs.iter().map(|&(_, index)| &candidates[index]);
    let plainest = Plainest::of(&candidates);
    let spare = candidates.iter().zip(&is_taken).filter(|(_, is_taken)| !**is_taken).map(|(one, _)| one);
    let spare = spare.filter(|one| one.grade <= plainest.like(one.claim).min(Grade::Worded));
    let is_sure = spare.clone().nth(1).is_none();
    let mut is_used = vec![false; lines(text).count()];
    taken.clone().for_each(|answer| is_used[answer.number] = true);
    let mut extra: Vec<String> =
        unused(text, &is_used).take(MOST_EXTRA).map(|(_, line)| line.into()).collect();
    if output.bytes.len() > MAX_BYTES {
        extra.push("(the output goes on past 64 MiB)".into());
    }

    spare.clone().for_each(|answer| is_used[answer.number] = true);
    let mut faults = faults::in_other_lines(unused(text, &is_used), is_used.len());
    faults.extend(faults::in_spare(spare).into_iter().chain(faults::in_answers(taken)));
    Output { replies, is_sure, extra, faults: if is_binary { vec![faults::not_text()] } else { faults } }
}

fn candidates(text: &str, most: usize) -> Vec<Candidate<'_>> {
    let (mut candidates, mut counts) = (Vec::new(), [0; Grade::Unknown as usize + 1]);
    let mut is_in_traceback = false;
    for (number, line) in lines(text).enumerate() {
        is_in_traceback = line.starts_with("Traceback (") || is_in_traceback && line.starts_with("  ");
        if is_in_traceback {
            continue;
        }
        read_line(number, line, |candidate| {
            counts[candidate.grade as usize] += 1;
            candidates.extend((counts[candidate.grade as usize] <= most).then_some(candidate));
        });
    }
    candidates
}

/// Lines with their numbers.
fn unused<'a>(text: &'a str, is_used: &[bool]) -> impl Iterator<Item = (usize, &'a str)> {
    lines(text).enumerate().filter(|&(number, _)| !is_used[number])
}

/// Words in another encoding have unknown characters too, but no control characters.
fn is_binary(text: &str) -> bool {
    let is_odd =
        |character: &char| character.is_control() && !character.is_whitespace() && *character != '\x1B';
    let sample = text.chars().take(1000);
    sample.clone().filter(is_odd).count() * 20 > sample.count()
}
