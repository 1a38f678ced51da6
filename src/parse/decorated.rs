//! Detects a *decorated* dungeon: one with bullets, backticks, comments, table borders or line numbers on its lines.
//!
//! ```text
//! - 1 2 3        | 1 | 1 | 3 |        1 1 2 // small
//! - S#.          | S | . | E |        SE    // one row
//! - ##E
//! ```
//!
//! Such a dungeon is never read, because its other characters could mean anything. The parser only reports it, so
//! a heuristic is enough: we look for three numbers, and soon after them a row with an `S`.

use super::characters::{Class, Span, character_at};
use super::lines::Lines;

/// How many lines of words, such as "Top level:", may stand above a row of the dungeon.
const MAX_LINES_BETWEEN: usize = 2;

#[derive(Clone, Copy)]
pub struct Decorated {
    pub header: Span,
    pub is_numbered: bool,
    /// The offset just after the line of the last row.
    end: usize,
}

/// Numbers that may include a header. Any number after the first two may be its count of columns.
#[derive(Default)]
struct PossibleHeader {
    line: Span,
    numbers: Vec<usize>,
    lines_between: usize,
}

/// Returns the first decorated dungeon in `lines`.
pub fn find(lines: Lines) -> Option<Decorated> {
    let (text, mut header) = (lines.0.text, PossibleHeader::default());
    for line in lines.spans() {
        let outline = Outline::of(text, line);
        let numbers = outline.numbers();
        if outline.is_start_row(&header.numbers) {
            let is_numbered = header.numbers.len() > 3
                && numbers.first() > header.numbers.first()
                && [header.line, line].iter().all(|line| text[line.start].is_ascii_digit());
            return Some(Decorated {
                header: header.line,
                is_numbered,
                end: header.end_of_rows(lines, line),
            });
        } else if outline.is_start_row(&numbers) && outline.has_start_after_a_number() {
            let end = PossibleHeader { line, numbers, lines_between: 0 }.end_of_rows(lines, line);
            return Some(Decorated { header: line, is_numbered: false, end });
        } else if numbers.len() >= 3 || header.numbers.is_empty() && !outline.has_letters() {
            header = PossibleHeader { line, numbers, lines_between: 0 };
        } else if header.numbers.len() < 3 && !outline.has_letters() {
            header.numbers.extend(numbers);
        } else if outline.has_letters() && !outline.runs().any(is_row_without_start) {
            header.lines_between += 1;
            if header.lines_between > MAX_LINES_BETWEEN {
                header = PossibleHeader::default();
            }
        }
    }
    None
}

/// Returns the first decorated dungeon that no words separate from the end of `lines`.
pub fn find_at_end(Lines(mut tokens): Lines) -> Option<Decorated> {
    let (text, mut first_since_words) = (tokens.text, None);
    loop {
        let next = find(Lines(tokens));
        let gap_end = next.map_or(text.len(), |dungeon| dungeon.header.start);
        if Lines(tokens).spans().take_while(|line| line.start < gap_end).any(|line| is_words(text, line)) {
            first_since_words = None;
        }
        let Some(next) = next else { return first_since_words };
        first_since_words = first_since_words.or(Some(next));
        tokens.at = next.end;
    }
}

/// A code fence, a horizontal rule and a title in an unknown encoding count as words. A closing bracket, a
/// table's border and an empty bullet do not, because they belong to the decoration.
fn is_words(text: &[u8], line: Span) -> bool {
    let Ok(characters) = str::from_utf8(line.of(text)) else { return true };
    ["```", "~~~", "---", "===", "***", "___"].iter().any(|divider| characters.starts_with(divider))
        || Outline::of(text, line).0.contains(|found| matches!(found, LETTER | '0'..='9'))
}

impl PossibleHeader {
    /// Returns the offset at which the dungeon ends. The rows are counted, because `### Input` is a row with a
    /// remark while a row of three cells is missing, and a heading after that.
    fn end_of_rows(&self, Lines(tokens): Lines, start_row: Span) -> usize {
        let (mut end, mut rows, mut lines_between) = (start_row.end, 1, 0);
        for line in Lines(tokens.from(self.line.end)).spans().filter(|&line| line != start_row) {
            let outline = Outline::of(tokens.text, line);
            let may_be_next_header = outline.numbers().len() >= 3;
            let is_missing_row =
                |sides: &[usize]| rows < sides[0].saturating_mul(sides[1]) && outline.has_row_of(sides[2]);
            if self.numbers.windows(3).any(is_missing_row) || outline.starts_with_row() && !may_be_next_header
            {
                (end, rows, lines_between) = (end.max(line.end), rows + 1, 0);
            } else if line.start > end && is_words(tokens.text, line) {
                lines_between += 1;
                if may_be_next_header || lines_between > MAX_LINES_BETWEEN {
                    break;
                }
            }
        }
        end
    }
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

    /// Returns the cells that come before any word, without the spaces and the punctuation between them.
    fn leading_cells(&self) -> String {
        self.pieces().take_while(|piece| !piece.contains(LETTER)).collect()
    }

    fn has_row_of(&self, columns: usize) -> bool {
        self.runs().any(|run| run.len() == columns) || self.leading_cells().len() == columns
    }

    /// Returns true if the line starts with a row of any width. The `##` of a heading is not enough.
    fn starts_with_row(&self) -> bool {
        let first = self.pieces().next().unwrap_or_default();
        !first.contains(LETTER) && has_rock_or_open(first) && first.contains(|cell| cell != '#')
    }

    fn has_start_after_a_number(&self) -> bool {
        let rest = self.0.trim_start_matches(|found: char| !found.is_ascii_digit());
        Self(rest.into()).runs().any(|run| run.contains(START))
    }

    /// Returns true if the line has a row with an `S`. Ordinary text also has "S." and "see", and code has `'S'`,
    /// so a row of letters alone must have the header's width.
    fn is_start_row(&self, header: &[usize]) -> bool {
        let Some(columns @ [_, ..]) = header.get(2..) else { return false };
        let is_row = |run: &str| {
            run.contains(START) && has_rock_or_open(run)
                || run.contains('S') && run.len() > 1 && columns.contains(&run.len())
        };
        let cells = self.leading_cells();
        let has_decoration = self.0.contains(|found| matches!(found, PUNCTUATION | '0'..='9'));
        self.runs().any(is_row)
            || has_decoration
                && cells.contains(START)
                && (cells.contains(ROCK_OR_OPEN) || columns.contains(&cells.len()))
    }
}

/// A dot at the end of the run does not count, because it may be a full stop.
fn has_rock_or_open(run: &str) -> bool {
    run.strip_suffix('.').unwrap_or(run).contains(ROCK_OR_OPEN)
}

fn is_row_without_start(run: &str) -> bool {
    run.contains(ROCK_OR_OPEN) || run == "E"
}
