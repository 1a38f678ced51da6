//! Decides whether the text before a header can be skipped.
//!
//! The parser reads the dungeons and skips the text around them. It must never skip a damaged dungeon, because every
//! later answer would then belong to the wrong dungeon. So this file searches the text for *fragments*. A fragment
//! is a header that has no rows, or a row that has no header.
//!
//! Between two dungeons, every fragment is an error. Above the first dungeon the rule is less strict, because users
//! paste whole web pages, which have numbers and `#` of their own. There, a fragment is an error only if no words
//! follow it, or if it is clearly a part of a dungeon.
//!
//! ```text
//! 29 30 31        This header has no rows. It is skipped, because words follow. (It is from a calendar.)
//! Sample input    Words are skipped.
//! 1 1 3           The first dungeon begins here.
//! S.E
//! Case 2:         Words are skipped.
//! S#E             This row has no header. It is an error, because it comes after the first dungeon.
//! 0 0 0
//! ```
//!
//! A [`decorated`] dungeon, such as a dungeon in a bulleted list, is an error too. The one exception is an
//! illustration: a decorated dungeon that stands above the first dungeon, with words between the two.

use super::characters::Span;
use super::decorated::{self, Decorated};
use super::header::{self, Boundary, Header, Section};
use super::lines::{Line, Lines, Prefix, Shape};
use super::messages::HeaderFault;
use super::tokens::{CellRuns, Tokens};
use crate::grid::cells::{ROCK, START};

/// The text that was skipped, and the boundary at which the skipping stopped.
pub struct Skipped {
    pub span: Option<Span>,
    /// If the skipped text holds an illustration, this is the header of the illustration.
    pub decorated_header: Option<Span>,
    pub boundary: Boundary,
}

/// A line that looks like a part of a dungeon.
#[derive(Clone, Copy)]
enum Fragment {
    HeaderWithoutRows(Header),
    RowsWithoutHeader(HeaderFault, Span),
}

/// Skips to the next header, to `0 0 0` or to the end of the text. Fails if a dungeon would be lost on the way.
pub fn skip(tokens: Tokens, section: Section) -> Result<Skipped, (HeaderFault, Span)> {
    // Find the lines that would be skipped.
    let (boundary, end) = header::seek(tokens, section);
    let in_comment = tokens.in_comment || matches!(boundary, Boundary::Header(header) if header.in_comment);
    let lines_up_to = |end| Lines(Tokens { text: &tokens.text[..end], in_comment, ..tokens });
    let lines = lines_up_to(end);
    let is_above_a_first_dungeon =
        section == Section::AroundDungeons && matches!(boundary, Boundary::Header(_));

    // Look in those lines for a fragment or a decorated dungeon that must be refused.
    let decorated = decorated::find(lines);
    let mut marked_lines = with_fragments(lines, decorated.is_some());
    let has_rows = |header: Header| {
        decorated.is_some_and(|found| found.header.start == header.span.start)
            || has_rows_of_other_letters(header, lines)
    };
    let refused_fragment = if is_above_a_first_dungeon {
        first_fragment_to_refuse(marked_lines, tokens.text, has_rows)
    } else {
        marked_lines.find_map(|(_, fragment)| fragment)
    };
    let refused_decorated = match decorated {
        Some(_) if is_above_a_first_dungeon && refused_fragment.is_none() => decorated::find_at_end(lines),
        _ => decorated,
    };

    // Choose the error that explains the most. Line numbers come first, because they also cause fragments.
    match (refused_fragment, refused_decorated) {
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
        // Stop at this header. The caller then fails to read its rows, and can say exactly what is wrong.
        (Some(Fragment::HeaderWithoutRows(header)), _) => {
            let span = lines_up_to(header.span.start).span();
            Ok(Skipped { span, decorated_header: None, boundary: Boundary::Header(header) })
        }
    }
}

/// Pairs each line with a [`Fragment`], or with `None` if the line is harmless.
fn with_fragments(lines: Lines, has_decorated: bool) -> impl Iterator<Item = (Line, Option<Fragment>)> {
    lines.scan(Line { span: Span::default(), shape: Shape::Words }, move |above, mut line| {
        // A line such as "- S.." is a row of the decorated dungeon, and that dungeon gets an error of its own.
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

/// Applies the rule for the text above the first dungeon. Returns the first fragment that is clearly a part of a
/// dungeon. If there is no such fragment, returns the first fragment after the last line of words.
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

/// Consecutive lines of cells, which may be a dungeon. A line of numbers directly above them counts as a line too.
#[derive(Default)]
struct PossibleGrid {
    first_fragment: Option<Fragment>,
    lines: usize,
    has_start: bool,
    has_other_cell: bool,
}

impl PossibleGrid {
    fn add_line(&mut self, text: &[u8], runs: CellRuns, prefix: Prefix) {
        // "2 3 S#." and "S#. ##E" each count as two lines, because a line end was lost in them.
        let is_joined = prefix.numbers > 0 || runs.shortest_run > 1 && runs.cells > runs.longest_run;
        let starts = runs.span.count(text, START);
        self.lines += if is_joined { 2 } else { 1 };
        self.has_start |= starts > 0;
        self.has_other_cell |= starts < runs.cells;
    }

    /// Returns false for a banner of `#`, which has no `S`, and for the `S` of a formula, which has no other cell.
    fn is_clearly_a_dungeon(&self) -> bool {
        self.lines > 1 && self.has_start && self.has_other_cell
    }
}

/// Returns true if the first lines under a header have the width that the header gives. For example, `@**` under
/// `1 2 3` is a row from another problem's input.
fn has_rows_of_other_letters(header: Header, Lines(tokens): Lines) -> bool {
    let [levels, rows, columns] = header.sides;
    let wanted = if [levels, rows] == [1, 1] { 1 } else { 2 };
    let below = Lines(tokens.from(header.span.end)).spans().take(wanted);
    below.filter(|line| line.width(tokens.text) == columns as usize).count() == wanted
}
