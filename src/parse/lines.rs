//! Classifies each line of the text outside the dungeons.
//!
//! | Line | [`Shape`] |
//! |---|---|
//! | `3 4 5` | `Header` |
//! | `3 4`, `3 -4 5` | `Numbers` |
//! | `S.. ##E` | `Rows`, with an empty prefix |
//! | `Input: 2 3 S#.` | `Rows`, with the prefix `Input: 2 3` |
//! | `see below` | `Words`, although `s` and `e` are cells |

use super::characters::Span;
use super::header::{Header, three_numbers};
use super::tokens::{CellRuns, Kind, Tokens};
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
    Rows(CellRuns, Prefix),
    Words,
}

/// What comes before the cells on their line.
#[derive(Clone, Copy, Default)]
pub struct Prefix {
    pub span: Option<Span>,
    pub has_words: bool,
    /// How many numbers follow the last word.
    pub numbers: usize,
}

/// The lines that are not empty.
#[derive(Clone, Copy)]
pub struct Lines<'a>(pub Tokens<'a>);

impl Lines<'_> {
    /// The span of each line. This is much faster than classifying the lines.
    pub fn spans(self) -> impl Iterator<Item = Span> {
        let Self(mut tokens) = self;
        std::iter::from_fn(move || {
            let start = Some(tokens.next_on_any_line()).filter(|first| !first.ends_line())?.span.start;
            let line = tokens.text[start..].split(|byte| matches!(byte, b'\n' | b'\r')).next()?;
            tokens.at = start + line.len();
            Some(Span { start, end: start + line.trim_ascii_end().len() })
        })
    }

    /// The span of all the lines.
    pub fn span(self) -> Option<Span> {
        self.spans().reduce(Span::to)
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let mut start = self.0;
        let mut token = self.0.next_on_any_line();
        let (mut prefix, mut rows) = (Prefix::default(), None);
        while !token.ends_line() {
            if let Kind::Cells(cells) = token.kind {
                let runs = CellRuns::read(&mut self.0, token.span, cells);
                rows = rows.or(is_rows(start.text, &runs, prefix).then_some(Shape::Rows(runs, prefix)));
                token.span = runs.span;
            }
            let is_number = matches!(token.kind, Kind::Number(_));
            prefix = Prefix {
                span: Some(prefix.span.unwrap_or(token.span).to(token.span)),
                has_words: prefix.has_words || !is_number,
                numbers: if is_number { prefix.numbers + 1 } else { 0 },
            };
            token = self.0.next();
        }
        let shape = match prefix {
            Prefix { has_words: true, .. } => rows.unwrap_or(Shape::Words),
            Prefix { numbers: 3, .. } => match three_numbers(&mut start) {
                Some(([0, 0, 0], _)) => Shape::Words,
                Some((sides, span)) => Shape::Header(Header { sides, span, in_comment: start.in_comment }),
                None => Shape::Numbers,
            },
            _ => Shape::Numbers,
        };
        Some(Line { span: prefix.span?, shape })
    }
}

/// Returns true if the cells are rows. Ordinary text has cells too: "see", "S, E, #, .", a heading's "## 2",
/// a time limit of "1 s".
fn is_rows(text: &[u8], runs: &CellRuns, prefix: Prefix) -> bool {
    let count = |cell| runs.span.count(text, cell);
    match prefix {
        _ if runs.next.kind == Kind::Word => false,
        Prefix { span: None, .. } => runs.next.ends_line() || count(ROCK) < runs.cells,
        Prefix { has_words: false, numbers, .. } => runs.cells > 1 || numbers > 1,
        Prefix { numbers, .. } => {
            let is_set_apart = numbers > 0 || runs.longest_run > 2 && count(ROCK) > 0;
            is_set_apart && count(START) > 0 && count(ROCK) + count(OPEN) > 1
        }
    }
}
