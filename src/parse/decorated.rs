//! Detects a *decorated* dungeon: one with bullets, backticks, comments, table borders or line numbers on its lines.
//!
//! ```text
//! - 1 2 3        | 1 | 1 | 3 |        1 1 2 // small
//! - S#.          | S | . | E |        SE    // one row
//! - ##E
//! ```
//!
//! Such a dungeon is never read, because its other characters could mean anything. It is only reported, so a
//! heuristic is enough: three numbers, and soon after them a row with an `S`.

use super::characters::{Class, Span, character_at};
use super::lines::Lines;

/// How many lines of words, such as "Top level:", may come between the numbers and the row.
const MOST_LINES_BETWEEN: usize = 2;

#[derive(Clone, Copy)]
pub struct Decorated {
    pub header: Span,
    pub is_numbered: bool,
}

/// Numbers that may include a header. Any number after the first two may be its count of columns.
#[derive(Default)]
struct PossibleHeader {
    line: Span,
    numbers: Vec<usize>,
    lines_between: usize,
}

pub fn find(lines: Lines) -> Option<Decorated> {
    let (text, mut header) = (lines.0.text, PossibleHeader::default());
    for line in lines.spans() {
        let outline = Outline::of(text, line);
        let numbers = outline.numbers();
        if outline.is_start_row(&header.numbers) {
            let is_numbered = header.numbers.len() > 3
                && numbers.first() > header.numbers.first()
                && [header.line, line].iter().all(|line| text[line.start].is_ascii_digit());
            return Some(Decorated { header: header.line, is_numbered });
        } else if outline.is_start_row(&numbers) && outline.has_start_after_a_number() {
            return Some(Decorated { header: line, is_numbered: false });
        } else if numbers.len() >= 3 || header.numbers.is_empty() && !outline.has_letters() {
            header = PossibleHeader { line, numbers, lines_between: 0 };
        } else if header.numbers.len() < 3 && !outline.has_letters() {
            header.numbers.extend(numbers);
        } else if outline.has_letters() && !outline.runs().any(is_row_without_start) {
            header.lines_between += 1;
            if header.lines_between > MOST_LINES_BETWEEN {
                header = PossibleHeader::default();
            }
        }
    }
    None
}

const START: [char; 2] = ['S', 's'];
const ROCK_OR_OPEN: [char; 2] = ['#', '.'];
const LETTER: char = 'x';
const PUNCTUATION: char = '-';

/// A line with its cells and digits kept, and every other character as [`LETTER`], [`PUNCTUATION`] or a space.
/// The outline of `Row 2: S.#` is `xxx 2- S.#`.
struct Outline(String);

impl Outline {
    fn of(text: &[u8], line: Span) -> Self {
        let mut outline = String::with_capacity(line.end - line.start);
        for (class, Span { start, .. }) in line.classes(text) {
            match class {
                Class::Cell(_) if text[start].is_ascii() => outline.push(text[start].into()),
                Class::Cell(cell) => outline.push(cell.into()),
                Class::Digit(digit) => outline.push((b'0' + digit).into()),
                Class::Ellipsis => outline.push_str("..."),
                Class::Other if text[start].is_ascii_alphabetic() => outline.push(LETTER),
                // Chinese, for one, puts no space between a word and a row.
                Class::Other if character_at(text, start).0.is_alphabetic() => {
                    outline.extend([' ', LETTER, ' '])
                }
                Class::Other => outline.push(PUNCTUATION),
                Class::Ignored => {}
                _ => outline.push(' '),
            }
        }
        Self(outline)
    }

    fn has_letters(&self) -> bool {
        self.0.contains(LETTER)
    }

    /// The first few numbers that could be a side.
    fn numbers(&self) -> Vec<usize> {
        let numbers =
            self.0.split(|found: char| !found.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        numbers.filter(|&number| number > 0).take(8).collect()
    }

    /// Words, and runs of cells.
    fn pieces(&self) -> impl Iterator<Item = &str> {
        self.0.split(|found| matches!(found, ' ' | PUNCTUATION | '0'..='9')).filter(|piece| !piece.is_empty())
    }

    fn runs(&self) -> impl Iterator<Item = &str> {
        self.pieces().filter(|piece| !piece.contains(LETTER))
    }

    fn has_start_after_a_number(&self) -> bool {
        let rest = self.0.trim_start_matches(|found: char| !found.is_ascii_digit());
        Self(rest.into()).runs().any(|run| run.contains(START))
    }

    /// Whether the line has a row with an `S`. Ordinary text also has "S." and "see", and code has `'S'`,
    /// so a row of letters alone must have the header's width.
    fn is_start_row(&self, header: &[usize]) -> bool {
        let Some(columns @ [_, ..]) = header.get(2..) else { return false };
        let is_row = |run: &str| {
            run.contains(START) && run.strip_suffix('.').unwrap_or(run).contains(ROCK_OR_OPEN)
                || run.contains('S') && run.len() > 1 && columns.contains(&run.len())
        };
        // Before any word, a row's cells may also have spaces between them.
        let cells: String = self.pieces().take_while(|piece| !piece.contains(LETTER)).collect();
        let has_decoration = self.0.contains(|found| matches!(found, PUNCTUATION | '0'..='9'));
        self.runs().any(is_row)
            || has_decoration
                && cells.contains(START)
                && (cells.contains(ROCK_OR_OPEN) || columns.contains(&cells.len()))
    }
}

fn is_row_without_start(run: &str) -> bool {
    run.contains(ROCK_OR_OPEN) || run == "E"
}
