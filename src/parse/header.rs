//! Finds the next header, or the `0 0 0` that ends the input.
//!
//! A page has many numbers, so the parser looks ahead: three numbers are a header only if a row follows them.
//!
//! ```text
//! Solved 12 5 6 times    not a header: a word follows
//! 1 2 3 ... 10           not a header: a list of pages
//! Input: 1 1 3 S.E       a header
//! ```
//!
//! [`skipping`](super::skipping) then decides whether the text before the header can be skipped.

use super::characters::{Class, Span};
use super::tokens::{CellRuns, Kind, Tokens};
use crate::grid::cells::{OPEN, ROCK};

const ZEROS: [u32; 3] = [0; 3];

#[derive(Clone, Copy)]
pub struct Header {
    pub sides: [u32; 3],
    pub span: Span,
    /// Whether its line starts with `# `, as a comment does. A `# ` at the start of its rows is then not a cell.
    pub in_comment: bool,
}

/// What ends a piece of text that is not a dungeon.
#[derive(Clone, Copy)]
pub enum Boundary {
    Header(Header),
    /// `0 0 0`.
    Terminator(Span),
    /// The end of the text, perhaps after a part of `0 0 0`.
    End,
}

/// Where in the input the parser is.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    /// Above the first dungeon, or below the terminator. There, `0 0 0` is ordinary text.
    AroundDungeons,
    BetweenDungeons,
}

/// What comes before a token on its line.
#[derive(Clone, Copy, PartialEq)]
enum PrecededBy {
    Nothing,
    Numbers,
    Words,
}

/// Returns the next boundary, and the offset where the text before it ends.
pub fn seek(mut tokens: Tokens, section: Section) -> (Boundary, usize) {
    let mut preceded_by = PrecededBy::Nothing;
    loop {
        tokens.detect_comment();
        let here = tokens;
        preceded_by = match tokens.next().kind {
            Kind::End => return (Boundary::End, here.at),
            Kind::LineEnd => PrecededBy::Nothing,
            Kind::Cells(_) | Kind::Word => PrecededBy::Words,
            Kind::Number(_) => match boundary_at(here, preceded_by, section) {
                Some(boundary) => return (boundary, here.at),
                None if preceded_by == PrecededBy::Words => PrecededBy::Words,
                None => PrecededBy::Numbers,
            },
        };
    }
}

fn boundary_at(start: Tokens, preceded_by: PrecededBy, section: Section) -> Option<Boundary> {
    let mut tokens = start;
    let Some((sides, span)) = three_numbers(&mut tokens) else {
        let is_cut_short = section == Section::BetweenDungeons
            && preceded_by != PrecededBy::Numbers
            && only_zeros(start).is_some();
        return is_cut_short.then_some(Boundary::End);
    };
    // A line of numbers counts as a whole. "7 1 1 2" holds no header, and the 1 of "Example 1" does not make one
    // with a "1 2" on the next line.
    let on_line = |tokens: Tokens| tokens.rest_of_line().take(4).count();
    let belong_together = match (preceded_by, on_line(start)) {
        (PrecededBy::Nothing, _) | (PrecededBy::Words, 2..) => true,
        (PrecededBy::Words, _) => on_line(start.next_line()) == 1,
        (PrecededBy::Numbers, count) => count > 3 || count == 3 && sides == ZEROS,
    };
    if !belong_together {
        None
    } else if sides == ZEROS {
        (section == Section::BetweenDungeons).then_some(Boundary::Terminator(span))
    } else {
        let header = Header { sides, span, in_comment: start.in_comment };
        row_follows(tokens, sides[2] as usize, preceded_by).then_some(Boundary::Header(header))
    }
}

/// Takes three whole numbers, which may be on different lines.
pub fn three_numbers(tokens: &mut Tokens) -> Option<([u32; 3], Span)> {
    let (mut sides, mut span) = (ZEROS, None::<Span>);
    for side in &mut sides {
        let token = tokens.next_on_any_line();
        let Kind::Number(Some(value)) = token.kind else { return None };
        (*side, span) = (value, Some(span.unwrap_or(token.span).to(token.span)));
    }
    Some((sides, span?))
}

/// If the rest of the text is at most three zeros, returns the number of zeros.
pub fn only_zeros(mut tokens: Tokens) -> Option<usize> {
    let is_zero = Kind::Number(Some(0));
    let (zeros, other) =
        (0..=3).map(|count| (count, tokens.next_on_any_line().kind)).find(|&(_, kind)| kind != is_zero)?;
    (other == Kind::End).then_some(zeros)
}

fn row_follows(mut tokens: Tokens, columns: usize, preceded_by: PrecededBy) -> bool {
    let (text, is_joined) = (tokens.text, tokens.rest_of_line().next().is_some());
    let first = tokens.next_on_any_line();
    let Kind::Cells(cells) = first.kind else {
        return first.kind == Kind::Word && is_damaged_row(text, first.span);
    };
    let runs = CellRuns::read(&mut tokens, first.span, cells);
    let is_dot_dot_dot = is_joined && matches!(runs.span.of(text), b"..." | b"\xE2\x80\xA6");
    match runs.next.kind {
        Kind::Word if is_damaged_row(text, runs.next.span) => true,
        // A row may have a comment, but "# Title", "see below" and "1 2 3 ... more" are not rows.
        Kind::Word => {
            !is_dot_dot_dot && (runs.cells.is_multiple_of(columns) || is_clearly_cells(text, &runs))
        }
        // The dots in "1 2 3 ... 10" and in "levels 1, 2, 3, ..." are not rows.
        Kind::Number(_) => !is_dot_dot_dot || three_numbers(&mut tokens).is_some(),
        _ => !is_dot_dot_dot || preceded_by != PrecededBy::Words,
    }
}

/// Returns true if the runs have a `#` or a `.`, and are not only `#`.
fn is_clearly_cells(text: &[u8], runs: &CellRuns) -> bool {
    let [rock, open] = [ROCK, OPEN].map(|cell| runs.span.count(text, cell));
    rock + open > 0 && rock < runs.cells
}

/// Returns true if a word is mostly cells, as `S*.` is, or is markup around a row, as `<br>` and `&nbsp;` are.
pub fn is_damaged_row(text: &[u8], word: Span) -> bool {
    let bytes = word.of(text);
    let is_markup = match bytes {
        [b'<', next, ..] => *next == b'/' || next.is_ascii_alphabetic(),
        [b'&', b'a'..=b'z', ..] | [b'\\', b'n' | b'r', ..] => true,
        _ => false,
    };
    let (mut cells, mut others) = (0, 0);
    for (class, place) in word.classes(text) {
        match class {
            Class::Cell(_) | Class::Ellipsis if !text[place.start].is_ascii_lowercase() => cells += 1,
            _ => others += 1,
        }
    }
    is_markup || cells > others || cells == others && !bytes[0].is_ascii_digit()
}
