//! Decides which line of a program's output answers which dungeon.
//!
//! Matching by line number would let one debug line spoil every later verdict. So lines are graded by
//! how much they look like an answer, and only the best grades that are needed count as answers.

use super::Claim;
use crate::parse::trim_end;
use crate::{Answer, Input, MAX_BYTES};

const MOST_EXTRA: usize = 10_000;

#[derive(Default)]
pub struct Matched {
    /// For the first dungeons, or all of them: the line, and what it says.
    pub lines: Vec<String>,
    pub claims: Vec<Claim>,
    pub extra: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Grade {
    /// Worded as the judge's line, right or not.
    Exact,
    /// Speaks of escaping or being trapped.
    Loose,
    Number,
    Other,
    Empty,
}

pub fn match_up(answers: &[Answer], output: Input) -> Matched {
    let bytes = Input { bytes: &output.bytes[..output.bytes.len().min(MAX_BYTES)], ..output }.decode();
    let text = String::from_utf8_lossy(trim_end(&bytes));
    let lines = Lines(text.trim_start_matches('\u{FEFF}').trim_end());

    let mut counts = [0; 5];
    for line in lines {
        counts[grade(line) as usize] += claims(line).count().max(1);
    }
    let (cut, found) = match counts {
        [exact, ..] if exact >= answers.len() => (Grade::Exact, exact),
        [0, 0, numbers, ..] => (Grade::Number, numbers),
        [exact, loose, ..] => (Grade::Loose, exact + loose),
    };
    let mut lacking = answers.len().saturating_sub(found);
    let mut answer_lines = lines.filter(|&line| grade(line) <= cut).map(first_claim).peekable();

    let mut matched = Matched::default();
    for line in lines {
        let (grade, taken) = (grade(line), matched.lines.len());
        let expected = answers.get(taken).map(|&answer| Claim::from(answer));
        // Where answers are lacking, another line stands in, unless the next answer is the one we want.
        let stands_in =
            grade > cut && grade != Grade::Empty && lacking > 0 && answer_lines.peek() != expected.as_ref();
        if grade <= cut {
            answer_lines.next();
        }
        if expected.is_some() && (grade <= cut || stands_in) {
            lacking -= usize::from(stands_in);
            // A forgotten line end puts several answers on a line.
            let room = answers.len() - taken;
            for (count, claim) in
                std::iter::once(first_claim(line)).chain(claims(line).skip(1)).take(room).enumerate()
            {
                matched.claims.push(claim);
                matched.lines.push(if count == 0 { line.into() } else { shortened(line) });
            }
        } else if matched.extra.len() < MOST_EXTRA {
            matched.extra.push(line.into());
        }
    }
    if output.bytes.len() > MAX_BYTES {
        matched.extra.push("(the output goes on past 64 MiB)".into());
    }
    matched
}

fn shortened(line: &str) -> String {
    line.chars().take(100).collect()
}

/// Lines with any line end, less their trailing spaces.
#[derive(Clone, Copy)]
struct Lines<'a>(&'a str);

impl<'a> Iterator for Lines<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = Some(self.0).filter(|text| !text.is_empty())?;
        let (line, rest) =
            text.split_at_checked(text.bytes().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count())?;
        self.0 = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        Some(line.trim_end())
    }
}

fn grade(line: &str) -> Grade {
    let minutes = line.strip_prefix("Escaped in ").and_then(|rest| rest.strip_suffix(" minute(s)."));
    match line {
        "" => Grade::Empty,
        _ if line == "Trapped!" || minutes.is_some_and(is_number) => Grade::Exact,
        _ if claims(line).next().is_some() => Grade::Loose,
        _ if is_number(line.trim_start()) => Grade::Number,
        _ => Grade::Other,
    }
}

fn is_number(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn first_claim(line: &str) -> Claim {
    match (claims(line).next(), first_number(line.as_bytes())) {
        (Some(claim), _) => claim,
        // Many judges want -1 for "no way".
        (None, Some(-1)) if is_number(line.trim_start()) => Claim::Trapped,
        (None, Some(minutes)) if is_number(line.trim_start()) => Claim::Minutes(minutes),
        _ => Claim::Unreadable,
    }
}

/// A claim for each word that begins like "Trapped", or like "Escaped" and has a number soon after.
fn claims(line: &str) -> impl Iterator<Item = Claim> {
    let bytes = line.as_bytes();
    let has = |at: usize, word: &[u8]| {
        bytes.get(at..at + word.len()).is_some_and(|found| found.eq_ignore_ascii_case(word))
    };
    let mut spoke = false;
    (0..bytes.len()).filter_map(move |at| {
        let claim = if has(at, b"trap") {
            Claim::Trapped
        } else if has(at, b"escap") {
            Claim::Minutes(first_number(&bytes[at..bytes.len().min(at + 40)])?)
        } else if has(at, b"minut") && !spoke {
            Claim::Minutes(first_number(&bytes[at.saturating_sub(12)..at])?)
        } else {
            return None;
        };
        spoke = true;
        Some(claim)
    })
}

fn first_number(text: &[u8]) -> Option<i64> {
    let start = text.iter().position(u8::is_ascii_digit)?;
    let digits = text[start..].iter().take_while(|byte| byte.is_ascii_digit()).take(18);
    let value = digits.fold(0, |value, digit| value * 10 + i64::from(digit - b'0'));
    Some(if text[..start].ends_with(b"-") { -value } else { value })
}
