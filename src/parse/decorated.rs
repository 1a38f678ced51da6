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
use super::tokens::Tokens;

/// How many lines of words, such as "Top level:", may come between the numbers and the row.
const MAX_LINES_BETWEEN: usize = 2;

#[derive(Clone, Copy)]
pub struct Decorated {
    pub header: Span,
    pub is_numbered: bool,
    start_row: Span,
    /// The rows of all the levels together.
    rows: usize,
    columns: usize,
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
        let decorated = |header, numbers: &[usize], is_numbered| {
            // A header may have more than three numbers, as "Case 1: 1 2 3" has. Prefer three that fit this row.
            let sizes = numbers.windows(3).map(|sides| (sides[0].saturating_mul(sides[1]), sides[2]));
            let (rows, columns) = sizes.max_by_key(|&(rows, columns)| (outline.has_row_of(columns), rows))?;
            Some(Decorated { header, is_numbered, start_row: line, rows, columns })
        };
        if outline.is_start_row(&header.numbers) {
            let is_numbered = header.numbers.len() > 3
                && numbers.first() > header.numbers.first()
                && [header.line, line].iter().all(|line| text[line.start].is_ascii_digit());
            return decorated(header.line, &header.numbers, is_numbered);
        } else if outline.is_start_row(&numbers) && outline.has_start_after_a_number() {
            return decorated(line, &numbers, false);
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
pub fn find_at_end(Lines(tokens): Lines) -> Option<Decorated> {
    let (mut next, mut first_since_words) = (find(Lines(tokens)), None);
    while let Some(dungeon) = next {
        next = find(Lines(tokens.from(dungeon.start_row.end)));
        let end = next.map_or(tokens.text.len(), |next| next.header.start);
        let lines = Lines(Tokens { text: &tokens.text[..end], at: dungeon.header.start, ..tokens });
        first_since_words =
            if ends_with_words(lines, dungeon) { None } else { first_since_words.or(Some(dungeon)) };
    }
    first_since_words
}

/// Returns true if `lines`, which begin with `dungeon`, have words below its last row. The rows are counted, because
/// `### Input` is a row with a remark while a row of three cells is missing, and a heading after that.
fn ends_with_words(lines: Lines, dungeon: Decorated) -> bool {
    let (text, mut rows, mut has_words) = (lines.0.text, 0, false);
    for line in lines.spans() {
        let outline = Outline::of(text, line);
        let is_missing_row = rows < dungeon.rows && outline.has_row_of(dungeon.columns);
        if line == dungeon.header && line == dungeon.start_row {
            rows = outline.runs().map(str::len).sum::<usize>() / dungeon.columns;
        } else if line == dungeon.start_row
            || line != dungeon.header && (is_missing_row || outline.starts_with_row())
        {
            (rows, has_words) = (rows + 1, false);
        } else {
            has_words |= is_words(text, line);
        }
    }
    has_words
}

/// A code fence, a horizontal rule and a title in an unknown encoding count as words. A closing bracket, a
/// table's border and an empty bullet do not, because they belong to the decoration.
fn is_words(text: &[u8], line: Span) -> bool {
    let Ok(characters) = str::from_utf8(line.of(text)) else { return true };
    ["```", "~~~", "---", "===", "***", "___"].iter().any(|divider| characters.starts_with(divider))
        || Outline::of(text, line).0.contains(|found| matches!(found, LETTER | '0'..='9'))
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

    /// Returns the cells that end the line after a space, without the spaces: `S.E` for `Row 1: S . E`.
    fn trailing_cells(&self) -> String {
        let length = self.0.bytes().rev().take_while(|byte| b"#.SE ".contains(byte)).count();
        let from_first_space = self.0.bytes().skip(self.0.len() - length).skip_while(|&byte| byte != b' ');
        from_first_space.filter(|&byte| byte != b' ').map(char::from).collect()
    }

    fn has_row_of(&self, columns: usize) -> bool {
        let spaced = [self.leading_cells(), self.trailing_cells()];
        self.runs().any(|run| run.len() == columns) || spaced.iter().any(|row| row.len() == columns)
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
        let (cells, trailing) = (self.leading_cells(), self.trailing_cells());
        let has_decoration = self.0.contains(|found| matches!(found, PUNCTUATION | '0'..='9'));
        self.runs().any(is_row)
            || cells == "S" && columns == [1]
            || has_decoration && trailing.contains('S') && columns.contains(&trailing.len())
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
