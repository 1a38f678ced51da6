//! Sums up each line of the text outside the dungeons.

use super::characters::Span;
use super::header::{Header, three_numbers};
use super::tokens::{Kind, Stretch, Tokens};
use crate::grid::cells::{OPEN, ROCK, START};

#[derive(Clone, Copy)]
pub struct Line {
    /// From its first token to its last.
    pub span: Span,
    pub shape: Shape,
}

#[derive(Clone, Copy)]
pub enum Shape {
    /// Three whole numbers and nothing else.
    Header(Header),
    /// Any other line of numbers.
    Numbers,
    Rows(Stretch, Lead),
    Words,
}

/// What stands before some cells on their line.
#[derive(Clone, Copy, Default)]
pub struct Lead {
    pub span: Option<Span>,
    pub has_words: bool,
    /// The numbers after the last word.
    pub numbers: usize,
}

/// The lines that hold anything.
#[derive(Clone, Copy)]
pub struct Lines<'a>(pub Tokens<'a>);

impl Lines<'_> {
    /// Where each line stands. This is far quicker than summing them up.
    pub fn spans(self) -> impl Iterator<Item = Span> {
        let Self(mut tokens) = self;
        std::iter::from_fn(move || {
            let start = Some(tokens.next_on_any_line()).filter(|first| !first.ends_line())?.span.start;
            let line = tokens.text[start..].split(|byte| matches!(byte, b'\n' | b'\r')).next()?;
            tokens.at = start + line.len();
            Some(Span { start, end: start + line.trim_ascii_end().len() })
        })
    }

    /// Where they all stand.
    pub fn span(self) -> Option<Span> {
        self.spans().reduce(Span::to)
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let mut start = self.0;
        let mut token = self.0.next_on_any_line();
        let (mut lead, mut rows) = (Lead::default(), None);
        while !token.ends_line() {
            if let Kind::Cells(cells) = token.kind {
                let stretch = Stretch::read(&mut self.0, token.span, cells);
                rows = rows.or(is_rows(start.text, &stretch, lead).then_some(Shape::Rows(stretch, lead)));
                token.span = stretch.span;
            }
            let is_number = matches!(token.kind, Kind::Number(_));
            lead = Lead {
                span: Some(lead.span.unwrap_or(token.span).to(token.span)),
                has_words: lead.has_words || !is_number,
                numbers: if is_number { lead.numbers + 1 } else { 0 },
            };
            token = self.0.next();
        }
        let shape = match lead {
            Lead { has_words: true, .. } => rows.unwrap_or(Shape::Words),
            Lead { numbers: 3, .. } => match three_numbers(&mut start) {
                Some(([0, 0, 0], _)) => Shape::Words,
                Some((sides, span)) => Shape::Header(Header { sides, span, in_comment: start.in_comment }),
                None => Shape::Numbers,
            },
            _ => Shape::Numbers,
        };
        Some(Line { span: lead.span?, shape })
    }
}

/// Prose has cells too: "see", "S, E, #, .", a heading's "## 2", a time limit of "1 s".
fn is_rows(text: &[u8], stretch: &Stretch, lead: Lead) -> bool {
    let count = |cell| stretch.span.count(text, cell);
    match lead {
        _ if stretch.next.kind == Kind::Word => false,
        Lead { span: None, .. } => stretch.next.ends_line() || count(ROCK) < stretch.cells,
        Lead { has_words: false, numbers, .. } => stretch.cells > 1 || numbers > 1,
        Lead { numbers, .. } => {
            let is_set_apart = numbers > 0 || stretch.longest_run > 2 && count(ROCK) > 0;
            is_set_apart && count(START) > 0 && count(ROCK) + count(OPEN) > 1
        }
    }
}
