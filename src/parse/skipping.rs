//! Decides whether the text before a header can be skipped.
//!
//! This is island parsing: we read the dungeons, and skip the text around them. The danger is to skip a damaged
//! dungeon, because every later answer would then belong to the wrong dungeon. So we look for *fragments* in the
//! text: a header with no rows, or rows with no header.
//!
//! Between two dungeons, every fragment is an error. Above the first dungeon there may be a whole web page, with
//! numbers and `#` of its own. There, a fragment is skipped if words follow it, unless it is clearly a dungeon:
//!
//! ```text
//! 29 30 31        a header with no rows: skipped, because words follow (it is from a calendar)
//! Sample input    words: skipped
//! 1 1 3           the first dungeon
//! S.E
//! Case 2:         words: skipped
//! S#E             a row with no header, between dungeons: an error
//! 0 0 0
//! ```
//!
//! A [`decorated`] dungeon, such as one in a bulleted list, is skipped only above the first dungeon, and only if
//! words follow it.

use super::characters::Span;
use super::decorated::{self, Decorated};
use super::header::{self, Boundary, Header, Section};
use super::lines::{Line, Lines, Prefix, Shape};
use super::messages::HeaderFault;
use super::tokens::{CellRuns, Tokens};
use crate::grid::cells::{ROCK, START};

/// Text that is skipped, and what comes after it.
pub struct Skipped {
    pub span: Option<Span>,
    /// The header of a decorated dungeon in that text.
    pub decorated_header: Option<Span>,
    pub boundary: Boundary,
}

/// A line that looks like a part of a dungeon.
#[derive(Clone, Copy)]
enum Fragment {
    HeaderWithoutRows(Header),
    RowsWithoutHeader(HeaderFault, Span),
}

/// Skips to the next header, `0 0 0` or the end of the text.
pub fn skip(tokens: Tokens, section: Section) -> Result<Skipped, (HeaderFault, Span)> {
    let (boundary, end) = header::seek(tokens, section);
    let in_comment = tokens.in_comment || matches!(boundary, Boundary::Header(header) if header.in_comment);
    let lines_up_to = |end| Lines(Tokens { text: &tokens.text[..end], in_comment, ..tokens });
    let lines = lines_up_to(end);
    let is_above_a_first_dungeon =
        section == Section::AroundDungeons && matches!(boundary, Boundary::Header(_));

    let decorated = decorated::find(lines);
    let mut marked_lines = with_fragments(lines, decorated.is_some());
    let has_rows = |header: Header| {
        decorated.is_some_and(|found| found.header.start == header.span.start)
            || has_rows_of_other_letters(header, lines)
    };
    let refused = if is_above_a_first_dungeon {
        first_fragment_to_refuse(marked_lines, tokens.text, has_rows)
    } else {
        marked_lines.find_map(|(_, fragment)| fragment)
    };
    let refused_decorated = match decorated {
        Some(_) if is_above_a_first_dungeon && refused.is_none() => decorated::find_at_end(lines),
        _ => decorated,
    };
    match (refused, refused_decorated) {
        (None, None) => Ok(Skipped {
            span: lines.span(),
            decorated_header: decorated.map(|found| found.header),
            boundary,
        }),
        (_, Some(Decorated { header, is_numbered: true, .. })) => Err((HeaderFault::LineNumbers, header)),
        (None, Some(Decorated { header, .. })) => Err((HeaderFault::Decorated, header)),
        (Some(Fragment::RowsWithoutHeader(fault, span)), _) => Err(match boundary {
            // In "#3 4 5", the `#` starts a comment and is not a row.
            Boundary::Header(header)
                if span.end == end && span.of(tokens.text).iter().all(|&byte| byte == ROCK) =>
            {
                (HeaderFault::Decorated, span.to(header.span))
            }
            _ => (fault, span),
        }),
        // The caller will fail to read this header's rows, and that gives the most exact error.
        (Some(Fragment::HeaderWithoutRows(header)), _) => {
            let span = lines_up_to(header.span.start).span();
            Ok(Skipped { span, decorated_header: None, boundary: Boundary::Header(header) })
        }
    }
}

/// Each line, with the fragment that it is, if it is one.
fn with_fragments(lines: Lines, has_decorated: bool) -> impl Iterator<Item = (Line, Option<Fragment>)> {
    lines.scan(Line { span: Span::default(), shape: Shape::Words }, move |above, mut line| {
        // A line such as "- S.." is a row of the decorated dungeon, which is dealt with as a whole.
        if has_decorated && matches!(line.shape, Shape::Rows(_, prefix) if prefix.has_words) {
            line.shape = Shape::Words;
        }
        let rows = |fault, span| Some(Fragment::RowsWithoutHeader(fault, span));
        let fragment = match (above.shape, line.shape) {
            (_, Shape::Words | Shape::Numbers) => None,
            (_, Shape::Header(header)) => Some(Fragment::HeaderWithoutRows(header)),
            (_, Shape::Rows(_, Prefix { span: Some(prefix), numbers: 1.., .. })) => {
                rows(HeaderFault::Malformed, prefix)
            }
            (Shape::Numbers, Shape::Rows(..)) => rows(HeaderFault::Malformed, above.span),
            (_, Shape::Rows(runs, _)) => rows(HeaderFault::Missing(above.span), runs.span),
        };
        *above = line;
        Some((line, fragment))
    })
}

/// Above the first dungeon: the first fragment that is clearly from a dungeon, or else the first that no words follow.
fn first_fragment_to_refuse(
    marked_lines: impl Iterator<Item = (Line, Option<Fragment>)>,
    text: &[u8],
    has_rows: impl Fn(Header) -> bool,
) -> Option<Fragment> {
    let (mut first_since_words, mut grid) = (None, PossibleGrid::default());
    for (line, fragment) in marked_lines {
        first_since_words = first_since_words.or(fragment);
        match line.shape {
            Shape::Words => (first_since_words, grid) = (None, PossibleGrid::default()),
            Shape::Header(header) if has_rows(header) => return fragment,
            Shape::Header(_) | Shape::Numbers => grid = PossibleGrid { lines: 1, ..PossibleGrid::default() },
            Shape::Rows(runs, prefix) => {
                grid.first_fragment = grid.first_fragment.or(fragment);
                grid.add_line(text, runs, prefix);
                if grid.is_clearly_a_dungeon() {
                    return grid.first_fragment;
                }
            }
        }
    }
    first_since_words
}

/// Consecutive lines of cells, with the line of numbers above them if there is one.
#[derive(Default)]
struct PossibleGrid {
    first_fragment: Option<Fragment>,
    lines: usize,
    has_start: bool,
    has_other_cell: bool,
}

impl PossibleGrid {
    fn add_line(&mut self, text: &[u8], runs: CellRuns, prefix: Prefix) {
        // "2 3 S#." and "S#. ##E" are each two lines that were joined.
        let is_joined = prefix.numbers > 0 || runs.shortest_run > 1 && runs.cells > runs.longest_run;
        let starts = runs.span.count(text, START);
        self.lines += if is_joined { 2 } else { 1 };
        self.has_start |= starts > 0;
        self.has_other_cell |= starts < runs.cells;
    }

    /// A banner of `#` has no `S`, and the `S` of a formula has no other cell.
    fn is_clearly_a_dungeon(&self) -> bool {
        self.lines > 1 && self.has_start && self.has_other_cell
    }
}

/// Whether the lines under a header are as wide as its rows, as `@**` is under `1 2 3` in another problem's input.
fn has_rows_of_other_letters(header: Header, Lines(tokens): Lines) -> bool {
    let [levels, rows, columns] = header.sides;
    let wanted = if [levels, rows] == [1, 1] { 1 } else { 2 };
    let below = Lines(tokens.from(header.span.end)).spans().take(wanted);
    below.filter(|line| line.width(tokens.text) == columns as usize).count() == wanted
}
