//! Sees a dungeon through bullets, backticks, remarks, table borders or line numbers.
//!
//! Such a dungeon is never read, since its decoration could stand for anything. All that we look for is
//! three numbers, and soon after them a row with an `S`.

use super::characters::{Class, Span, character_at};
use super::lines::Lines;

/// How many lines of words, such as "Top level:", may stand between the two.
const MOST_ASIDES: usize = 2;

#[derive(Clone, Copy)]
pub struct Decorated {
    pub header: Span,
    pub is_numbered: bool,
}

/// Numbers that may hold a header. Any but the first two may be its columns.
#[derive(Default)]
struct Candidate {
    line: Span,
    numbers: Vec<usize>,
    asides: usize,
}

pub fn find(lines: Lines) -> Option<Decorated> {
    let (text, mut header) = (lines.0.text, Candidate::default());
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
            header = Candidate { line, numbers, asides: 0 };
        } else if header.numbers.len() < 3 && !outline.has_letters() {
            header.numbers.extend(numbers);
        } else if outline.has_letters() && !outline.runs().any(is_ground) {
            header.asides += 1;
            if header.asides > MOST_ASIDES {
                header = Candidate::default();
            }
        }
    }
    None
}

const START: [char; 2] = ['S', 's'];
const GROUND: [char; 2] = ['#', '.'];
const LETTER: char = 'x';
const MARK: char = '-';

/// A line with its cells and digits kept, and every other character as [`LETTER`], [`MARK`] or a space.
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
                // In other scripts, a word needs no gap before a row.
                Class::Other if character_at(text, start).0.is_alphabetic() => {
                    outline.extend([' ', LETTER, ' '])
                }
                Class::Other => outline.push(MARK),
                Class::Nothing => {}
                _ => outline.push(' '),
            }
        }
        Self(outline)
    }

    fn has_letters(&self) -> bool {
        self.0.contains(LETTER)
    }

    /// The first few that could be a side.
    fn numbers(&self) -> Vec<usize> {
        let numbers =
            self.0.split(|found: char| !found.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        numbers.filter(|&number| number > 0).take(8).collect()
    }

    /// Words, and runs of cells.
    fn pieces(&self) -> impl Iterator<Item = &str> {
        self.0.split(|found| matches!(found, ' ' | MARK | '0'..='9')).filter(|piece| !piece.is_empty())
    }

    fn runs(&self) -> impl Iterator<Item = &str> {
        self.pieces().filter(|piece| !piece.contains(LETTER))
    }

    fn has_start_after_a_number(&self) -> bool {
        let rest = self.0.trim_start_matches(|found: char| !found.is_ascii_digit());
        Self(rest.into()).runs().any(|run| run.contains(START))
    }

    /// Prose also has "S." and "see", and code `'S'`, so a row of letters alone must have the header's width.
    fn is_start_row(&self, header: &[usize]) -> bool {
        let Some(columns @ [_, ..]) = header.get(2..) else { return false };
        let is_row = |run: &str| {
            run.contains(START) && run.strip_suffix('.').unwrap_or(run).contains(GROUND)
                || run.contains('S') && run.len() > 1 && columns.contains(&run.len())
        };
        // Before any word, a row's cells may also stand apart.
        let cells: String = self.pieces().take_while(|piece| !piece.contains(LETTER)).collect();
        let is_marked = self.0.contains(|found| matches!(found, MARK | '0'..='9'));
        self.runs().any(is_row)
            || is_marked
                && cells.contains(START)
                && (cells.contains(GROUND) || columns.contains(&cells.len()))
    }
}

fn is_ground(run: &str) -> bool {
    run.contains(GROUND) || run == "E"
}
