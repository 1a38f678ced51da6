//! Reads the rows under a header with care: in any spacing and any accepted letters, a line at a time,
//! and with a reason for any refusal.

use super::characters::{Class, Span};
use super::header::{Header, Landmark, Stage, is_damaged_row};
use super::interlude;
use super::layout::Layout;
use super::messages::RowFault;
use super::tokens::{Kind, Stretch, Token, Tokens};
use crate::grid::cells::OPEN;
use crate::{Grid, Size};

type Fault = (RowFault, Span);

pub struct Rows<'a> {
    pub tokens: Tokens<'a>,
    size: Size,
    cells: Vec<u8>,
    pub filled: usize,
    layout: Layout,
}

impl<'a> Rows<'a> {
    pub fn new(tokens: Tokens<'a>, size: Size) -> Self {
        // No cell takes less than a byte, so a huge header over a short text costs nothing.
        let room = size.cells().min(tokens.text.len() - tokens.at);
        Self { tokens, size, cells: vec![0; room], filled: 0, layout: Layout::new(size) }
    }

    /// Stops just after the last cell.
    pub fn read(&mut self, header: Span) -> Result<Grid, Fault> {
        while self.filled < self.size.cells() {
            self.read_line()?;
        }
        if self.layout.shows_swapped_sides() {
            return Err((RowFault::LevelsSwapped, header));
        }
        Ok(Grid { size: self.size, cells: std::mem::take(&mut self.cells) })
    }

    fn read_line(&mut self) -> Result<(), Fault> {
        let mut line_ends = 0;
        let (before, first) = loop {
            let before = self.tokens;
            match self.tokens.next() {
                Token { kind: Kind::LineEnd, .. } => line_ends += 1,
                token => break (before, token),
            }
        };
        let Kind::Cells(cells) = first.kind else { return Err(self.instead_of_a_row(before, first)) };
        let stretch = Stretch::read(&mut self.tokens, first.span, cells);

        let (columns, left) = (self.size.columns(), self.size.cells() - self.filled);
        let is_whole_dungeon = stretch.cells == self.size.cells() && self.filled == 0;
        let fits = stretch.is_rows_of(columns)
            || is_whole_dungeon && (stretch.runs_all_have(1) || stretch.runs_all_have(stretch.cells));
        let next = stretch.next;
        let is_stray = match next.kind {
            Kind::Number(_) => {
                (next.span.start == stretch.span.end || stretch.cells != left) && !opens_header(self.tokens)
            }
            Kind::Word => !fits || stretch.cells < left,
            _ => false,
        };
        if is_stray {
            return Err(self.bad_cell(next));
        } else if !fits {
            return Err(self.wrong_length(&stretch));
        } else if stretch.cells > left {
            return Err((
                RowFault::TooMany,
                self.runs(&stretch).nth(left / columns).map_or(stretch.span, |run| run.1),
            ));
        }

        for (class, _) in stretch.span.classes(self.tokens.text) {
            let cells: &[u8] = match &class {
                Class::Cell(cell) => std::slice::from_ref(cell),
                Class::Ellipsis => &[OPEN; 3],
                _ => &[],
            };
            for &cell in cells {
                self.cells[self.filled] = cell;
                self.filled += 1;
            }
        }
        (0..stretch.cells / columns).for_each(|_| self.layout.add_row(std::mem::take(&mut line_ends)));
        Ok(())
    }

    fn runs(&self, stretch: &Stretch) -> impl Iterator<Item = (usize, Span)> + use<'a> {
        self.tokens.from(stretch.span.start).rest_of_line().map_while(|token| match token.kind {
            Kind::Cells(cells) => Some((cells, token.span)),
            _ => None,
        })
    }

    /// On a line of several rows, blames the first that is wrong.
    fn wrong_length(&mut self, stretch: &Stretch) -> Fault {
        let (columns, looks_swapped) =
            (self.size.columns(), self.filled == 0 && self.fit_if_swapped(stretch));
        let holds_rows = stretch.longest_run > 1 && stretch.cells > columns + 1;
        let wrong = self.runs(stretch).enumerate().find(|(_, run)| holds_rows && run.0 != columns);
        let (good_rows, (cells, span)) = wrong.unwrap_or((0, (stretch.cells, stretch.span)));
        self.filled = (self.filled + good_rows * columns).min(self.size.cells() - columns);
        (RowFault::Length { cells, looks_swapped }, span)
    }

    /// Whether the lines of cells, from `first` to the last, would fit with rows and columns swapped.
    fn fit_if_swapped(&self, first: &Stretch) -> bool {
        let mut below = self.tokens;
        let mut lines = std::iter::successors(Some(*first), |_| Stretch::read_next(&mut below));
        let cells =
            lines.try_fold(0, |cells, line| line.is_rows_of(self.size.rows()).then_some(cells + line.cells));
        cells == Some(self.size.cells())
    }

    /// Tells a row of foreign characters from a dungeon that ends too soon.
    fn instead_of_a_row(&self, before: Tokens, first: Token) -> Fault {
        let text = self.tokens.text;
        let line = before.rest_of_line().fold(first.span, |line, token| line.to(token.span));
        let columns = self.size.columns();
        let is_row = line.width(text) == columns
            || first.kind == Kind::Word && is_damaged_row(text, first.span)
            || columns > 1 && before.rest_of_line().any(|token| token.kind == Kind::Cells(columns));
        match interlude::read(before, Stage::Between).map(|interlude| interlude.landmark) {
            Ok(Landmark::Header(Header { span, .. }))
                if !is_row || span.start == line.start && self.row_follows(span) =>
            {
                (RowFault::TooFew, span)
            }
            Ok(Landmark::Terminator(span)) if !is_row || span == line => (RowFault::TooFew, span),
            Ok(Landmark::End) if !is_row => (RowFault::TooFew, last_line(text)),
            _ => self.bad_cell(first),
        }
    }

    fn row_follows(&self, header: Span) -> bool {
        matches!(self.tokens.from(header.end).next_on_any_line().kind, Kind::Cells(_))
    }

    fn bad_cell(&self, token: Token) -> Fault {
        let mut characters = token.span.classes(self.tokens.text);
        let stranger = characters.find(|(class, _)| matches!(class, Class::Other | Class::Digit(_)));
        (RowFault::BadCell(token.span), stranger.map_or(token.span, |(_, span)| span))
    }
}

/// A row too many, straight after a whole dungeon.
pub fn extra_row(mut tokens: Tokens, size: Size) -> Option<Span> {
    let stretch = Stretch::read_next(&mut tokens)?;
    (stretch.is_rows_of(size.columns()) && stretch.next.kind != Kind::Word).then_some(stretch.span)
}

/// Whether the number that comes next begins a header, or `0 0 0`, or what is left of that at the end.
fn opens_header(mut tokens: Tokens) -> bool {
    let zero = Kind::Number(Some(0));
    match [(); 2].map(|()| tokens.next().kind) {
        [_, Kind::Number(_)] => true,
        [first, _] => first == zero && tokens.next_on_any_line().kind == Kind::End,
    }
}

/// The last line of a text that has no white space at its end.
pub fn last_line(text: &[u8]) -> Span {
    let start = text.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).map_or(0, |end| end + 1);
    Span { start, end: text.len() }
}
