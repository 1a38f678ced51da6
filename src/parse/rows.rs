//! The slow path for the rows under a header. It accepts any spacing and any form of the letters, and explains what
//! it refuses.
//!
//! It reads a line at a time. Under the header `1 2 3`, a line may be:
//!
//! ```text
//! S . .          one row, with any spacing
//! S.. ##E        several rows, with no separator inside a row
//! S..##E         the whole dungeon, with no separators
//! S . . # # E    the whole dungeon, with a separator after every cell
//! ```
//!
//! `S. .# #E` is refused. It has the right number of cells, but it shows that the header should be `1 3 2`.

use super::characters::{Class, Span};
use super::header::{Boundary, Header, Section, is_damaged_row};
use super::layout::Layout;
use super::messages::RowFault;
use super::skipping;
use super::tokens::{CellRuns, Kind, Token, Tokens};
use crate::grid::cells::OPEN;
use crate::{Grid, Size};

type Fault = (RowFault, Span);

pub struct Rows<'a> {
    pub tokens: Tokens<'a>,
    size: Size,
    cells: Vec<u8>,
    /// How many cells have been read.
    pub filled: usize,
    layout: Layout,
}

impl<'a> Rows<'a> {
    pub fn new(tokens: Tokens<'a>, size: Size) -> Self {
        // A huge header over a short text must not allocate much. Every cell takes at least one byte of text.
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
        let runs = CellRuns::read(&mut self.tokens, first.span, cells);

        let (columns, left) = (self.size.columns(), self.size.cells() - self.filled);
        let is_whole_dungeon = runs.cells == self.size.cells() && self.filled == 0;
        let fits =
            runs.is_rows_of(columns) || is_whole_dungeon && (runs.all_have(1) || runs.all_have(runs.cells));
        let next = runs.next;
        let has_bad_cell = match next.kind {
            Kind::Number(_) => {
                (next.span.start == runs.span.end || runs.cells != left) && !starts_header(self.tokens)
            }
            Kind::Word => !fits || runs.cells < left,
            _ => false,
        };
        if has_bad_cell {
            return Err(self.bad_cell(next));
        } else if !fits {
            return Err(self.wrong_length(&runs));
        } else if runs.cells > left {
            let extra_row = self.each_run(&runs).nth(left / columns).map_or(runs.span, |(_, span)| span);
            return Err((RowFault::TooMany, extra_row));
        }

        for (class, _) in runs.span.classes(self.tokens.text) {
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
        (0..runs.cells / columns).for_each(|_| self.layout.add_row(std::mem::take(&mut line_ends)));
        Ok(())
    }

    fn each_run(&self, runs: &CellRuns) -> impl Iterator<Item = (usize, Span)> + use<'a> {
        self.tokens.from(runs.span.start).rest_of_line().map_while(|token| match token.kind {
            Kind::Cells(cells) => Some((cells, token.span)),
            _ => None,
        })
    }

    /// On a line of several rows, the fault points at the first wrong row.
    fn wrong_length(&mut self, runs: &CellRuns) -> Fault {
        let (columns, looks_swapped) = (self.size.columns(), self.filled == 0 && self.fit_if_swapped(runs));
        let holds_rows = runs.longest_run > 1 && runs.cells > columns + 1;
        let wrong = self.each_run(runs).enumerate().find(|(_, run)| holds_rows && run.0 != columns);
        let (good_rows, (cells, span)) = wrong.unwrap_or((0, (runs.cells, runs.span)));
        self.filled = (self.filled + good_rows * columns).min(self.size.cells() - columns);
        (RowFault::Length { cells, looks_swapped }, span)
    }

    /// Returns true if the lines of cells, from `first` to the last, would fit with rows and columns swapped.
    fn fit_if_swapped(&self, first: &CellRuns) -> bool {
        let mut below = self.tokens;
        let mut lines = std::iter::successors(Some(*first), |_| CellRuns::read_next(&mut below));
        let cells =
            lines.try_fold(0, |cells, line| line.is_rows_of(self.size.rows()).then_some(cells + line.cells));
        cells == Some(self.size.cells())
    }

    /// Explains a line that does not start with cells. It is a row of other characters, or the dungeon ended too soon.
    fn instead_of_a_row(&self, before: Tokens, first: Token) -> Fault {
        let text = self.tokens.text;
        let line = before.rest_of_line().fold(first.span, |line, token| line.to(token.span));
        let columns = self.size.columns();
        let is_row = line.width(text) == columns
            || first.kind == Kind::Word && is_damaged_row(text, first.span)
            || columns > 1 && before.rest_of_line().any(|token| token.kind == Kind::Cells(columns));
        match skipping::skip(before, Section::BetweenDungeons).map(|skipped| skipped.boundary) {
            Ok(Boundary::Header(Header { span, .. }))
                if !is_row || span.start == line.start && self.row_follows(span) =>
            {
                (RowFault::TooFew, span)
            }
            Ok(Boundary::Terminator(span)) if !is_row || span == line => (RowFault::TooFew, span),
            Ok(Boundary::End) if !is_row => (RowFault::TooFew, last_line(text)),
            _ => self.bad_cell(first),
        }
    }

    fn row_follows(&self, header: Span) -> bool {
        matches!(self.tokens.from(header.end).next_on_any_line().kind, Kind::Cells(_))
    }

    fn bad_cell(&self, token: Token) -> Fault {
        let mut characters = token.span.classes(self.tokens.text);
        let character = characters.find(|(class, _)| matches!(class, Class::Other | Class::Digit(_)));
        (RowFault::BadCell(token.span), character.map_or(token.span, |(_, span)| span))
    }
}

/// Returns the place of an extra row directly after a whole dungeon.
pub fn extra_row(mut tokens: Tokens, size: Size) -> Option<Span> {
    let runs = CellRuns::read_next(&mut tokens)?;
    (runs.is_rows_of(size.columns()) && runs.next.kind != Kind::Word).then_some(runs.span)
}

/// Returns true if the number that comes next begins a header, `0 0 0`, or a part of `0 0 0` at the end of the text.
fn starts_header(mut tokens: Tokens) -> bool {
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
