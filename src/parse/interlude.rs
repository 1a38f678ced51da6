//! Decides whether the text before a header may be skipped.
//!
//! The danger is to pass over a damaged dungeon as if it were prose, and answer the rest. So between
//! dungeons, a header with no rows, rows with no header and a [`decorated`] dungeon are all faults.
//! Above the first stands the clutter of a web page, so there an obstacle is forgiven if words come
//! after it, unless it is plainly a damaged dungeon.

use super::characters::Span;
use super::decorated::{self, Decorated};
use super::header::{self, Header, Landmark, Stage};
use super::lines::{Lead, Line, Lines, Shape};
use super::messages::HeaderFault;
use super::tokens::Tokens;
use crate::grid::cells::{ROCK, START};

/// Text that is skipped, and what comes after it.
pub struct Interlude {
    pub skipped: Option<Span>,
    /// The header of a decorated dungeon in it, which only the text above the first may have.
    pub illustration: Option<Span>,
    pub landmark: Landmark,
}

/// A line that stands in the way.
#[derive(Clone, Copy)]
enum Obstacle {
    /// No row follows it. What does is best explained by trying to read one.
    Header(Header),
    Rows(HeaderFault, Span),
}

pub fn read(tokens: Tokens, stage: Stage) -> Result<Interlude, (HeaderFault, Span)> {
    let (landmark, end) = header::seek(tokens, stage);
    let in_comment = tokens.in_comment || matches!(landmark, Landmark::Header(header) if header.in_comment);
    let lines_up_to = |end| Lines(Tokens { text: &tokens.text[..end], in_comment, ..tokens });
    let lines = lines_up_to(end);
    let is_clutter = stage == Stage::Outside && matches!(landmark, Landmark::Header(_));

    let decorated = decorated::find(lines);
    let mut judged = obstacles(lines, decorated.is_some());
    let has_rows = |header: Header| {
        decorated.is_some_and(|found| found.header.start == header.span.start)
            || has_foreign_rows(header, lines)
    };
    let obstacle = if is_clutter {
        unforgiven(judged, tokens.text, has_rows)
    } else {
        judged.find_map(|(_, found)| found)
    };
    match (obstacle, decorated) {
        (None, None) => Ok(Interlude { skipped: lines.span(), illustration: None, landmark }),
        (None, Some(Decorated { header, .. })) if is_clutter => {
            Ok(Interlude { skipped: lines.span(), illustration: Some(header), landmark })
        }
        (_, Some(Decorated { header, is_numbered: true })) => Err((HeaderFault::LineNumbers, header)),
        (None, Some(Decorated { header, .. })) => Err((HeaderFault::Decorated, header)),
        (Some(Obstacle::Rows(fault, span)), _) => Err(match landmark {
            // As in "#3 4 5", a comment's mark with no gap.
            Landmark::Header(header)
                if span.end == end && span.of(tokens.text).iter().all(|&byte| byte == ROCK) =>
            {
                (HeaderFault::Decorated, span.to(header.span))
            }
            _ => (fault, span),
        }),
        (Some(Obstacle::Header(header)), _) => {
            let skipped = lines_up_to(header.span.start).span();
            Ok(Interlude { skipped, illustration: None, landmark: Landmark::Header(header) })
        }
    }
}

/// Each line, with the obstacle that it is. Where there is a decorated dungeon, rows after words are its own.
fn obstacles(lines: Lines, has_decorated: bool) -> impl Iterator<Item = (Line, Option<Obstacle>)> {
    lines.scan(Line { span: Span::default(), shape: Shape::Words }, move |above, mut line| {
        if has_decorated && matches!(line.shape, Shape::Rows(_, lead) if lead.has_words) {
            line.shape = Shape::Words;
        }
        let obstacle = match (above.shape, line.shape) {
            (_, Shape::Words | Shape::Numbers) => None,
            (_, Shape::Header(header)) => Some(Obstacle::Header(header)),
            (_, Shape::Rows(_, Lead { span: Some(lead), numbers: 1.., .. })) => {
                Some(Obstacle::Rows(HeaderFault::Malformed, lead))
            }
            (Shape::Numbers, Shape::Rows(..)) => Some(Obstacle::Rows(HeaderFault::Malformed, above.span)),
            (_, Shape::Rows(rows, _)) => Some(Obstacle::Rows(HeaderFault::Missing(above.span), rows.span)),
        };
        *above = line;
        Some((line, obstacle))
    })
}

/// The first obstacle that is a damaged dungeon, or that no words come after.
fn unforgiven(
    judged: impl Iterator<Item = (Line, Option<Obstacle>)>,
    text: &[u8],
    has_rows: impl Fn(Header) -> bool,
) -> Option<Obstacle> {
    let (mut pending, mut block) = (None, Block::default());
    for (line, obstacle) in judged {
        pending = pending.or(obstacle);
        match line.shape {
            Shape::Words => (pending, block) = Default::default(),
            Shape::Header(header) if has_rows(header) => return obstacle,
            Shape::Header(_) | Shape::Numbers => block = Block { lines: 1, ..Block::default() },
            Shape::Rows(rows, lead) => {
                let is_several = lead.numbers > 0 || rows.shortest_run > 1 && rows.cells > rows.longest_run;
                let starts = rows.span.count(text, START);
                block.first = block.first.or(obstacle);
                block.lines += if is_several { 2 } else { 1 };
                block.has_start |= starts > 0;
                block.has_other_cell |= starts < rows.cells;
                if block.lines > 1 && block.has_start && block.has_other_cell {
                    return block.first;
                }
            }
        }
    }
    pending
}

/// Neighbouring lines of cells, with the line of numbers above them. A joined line counts as two.
#[derive(Default)]
struct Block {
    first: Option<Obstacle>,
    lines: usize,
    has_start: bool,
    has_other_cell: bool,
}

/// Whether the lines under a header are as wide as its rows, though in another problem's letters.
fn has_foreign_rows(header: Header, Lines(tokens): Lines) -> bool {
    let [levels, rows, columns] = header.sides;
    let wanted = if [levels, rows] == [1, 1] { 1 } else { 2 };
    let below = Lines(tokens.from(header.span.end)).spans().take(wanted);
    below.filter(|line| line.width(tokens.text) == columns as usize).count() == wanted
}
