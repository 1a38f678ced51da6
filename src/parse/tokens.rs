//! The lexer: it splits the text into numbers, runs of cells, words and line endings.
//!
//! A token ends at a separator, and also where digits meet anything else, because lost newlines are no error:
//!
//! ```text
//! Case 1 1 2SE0 0 0    Word, Number(1), Number(1), Number(2), Cells(2), Number(0), Number(0), Number(0), End
//! ```
//!
//! [`Tokens`] is `Copy`, so the parser looks ahead by reading from a copy.

use super::characters::{Class, Span, class_at};
use crate::grid::cells::{OPEN, ROCK};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A whole number, capped at `u32::MAX`; `None` for one with a minus sign or a fraction.
    Number(Option<u32>),
    /// This many cells, and nothing else.
    Cells(usize),
    Word,
    LineEnd,
    End,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub text: &'a [u8],
    pub at: usize,
    /// Whether a `# ` at the start of a line begins a comment, and is not a cell.
    pub in_comment: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0, in_comment: false }
    }

    pub fn next(&mut self) -> Token {
        let starts_line = self.starts_line();
        let (mut class, mut length) = self.skip_separators(starts_line);
        if starts_line && self.in_comment && self.at_comment_mark() {
            self.at += length;
            (class, length) = self.skip_separators(true);
        }
        let start = self.at;
        let kind = match class {
            Class::End => Kind::End,
            Class::LineEnd => {
                self.at += length;
                Kind::LineEnd
            }
            Class::Digit(_) => self.number(),
            Class::Other if self.text[start] == b'-' && matches!(self.class_after(1), Class::Digit(_)) => {
                self.at += 1;
                self.digits();
                Kind::Number(None)
            }
            _ => self.cells_or_word(),
        };
        Token { kind, span: Span { start, end: self.at } }
    }

    /// The next token that is not a line end.
    pub fn next_on_any_line(&mut self) -> Token {
        loop {
            let token = self.next();
            if token.kind != Kind::LineEnd {
                return token;
            }
        }
    }

    /// The tokens from here to the end of the line.
    pub fn rest_of_line(mut self) -> impl Iterator<Item = Token> {
        std::iter::from_fn(move || Some(self.next()).filter(|token| !token.ends_line()))
    }

    /// The same text, from another place.
    pub fn from(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// The same text, from the next line that is not empty.
    pub fn next_line(mut self) -> Self {
        while !self.next().ends_line() {}
        self.from(self.next_on_any_line().span.start)
    }

    /// At the start of a line, sets `in_comment` to whether this line starts with `# `.
    pub fn detect_comment(&mut self) {
        if self.starts_line() {
            let mut ahead = *self;
            ahead.skip_separators(true);
            self.in_comment = ahead.at_comment_mark();
        }
    }

    fn starts_line(&self) -> bool {
        self.at == 0 || matches!(self.text[self.at - 1], b'\n' | b'\r')
    }

    /// Returns the class and the length of the first character after the separators.
    #[inline(always)]
    fn skip_separators(&mut self, starts_line: bool) -> (Class, usize) {
        loop {
            match class_at(self.text, self.at) {
                (Class::Separator | Class::Ignored, length) => self.at += length,
                (Class::Other, _) if starts_line && self.at_quote_mark() => self.at += 1,
                found => return found,
            }
        }
    }

    fn at_comment_mark(&self) -> bool {
        let (class, length) = class_at(self.text, self.at);
        class == Class::Cell(ROCK)
            && matches!(self.class_after(length), Class::Separator | Class::LineEnd | Class::End)
    }

    fn class_after(&self, bytes: usize) -> Class {
        class_at(self.text, self.at + bytes).0
    }

    /// The `>`, `/` or `* ` that a quotation or a comment has before each line.
    fn at_quote_mark(&self) -> bool {
        match self.text[self.at] {
            b'>' | b'/' => true,
            b'*' => {
                matches!(self.class_after(1), Class::Separator | Class::Ignored | Class::LineEnd | Class::End)
            }
            _ => false,
        }
    }

    fn number(&mut self) -> Kind {
        let value = self.digits();
        if self.text.get(self.at) != Some(&OPEN) {
            return Kind::Number(Some(value));
        }
        // A dot that no cell follows is a decimal point or a full stop.
        match self.class_after(1) {
            Class::Cell(_) | Class::Ellipsis | Class::Ignored => Kind::Number(Some(value)),
            Class::Digit(_) => {
                self.at += 1;
                self.digits();
                Kind::Number(None)
            }
            _ => {
                self.at += 1;
                Kind::Word
            }
        }
    }

    fn digits(&mut self) -> u32 {
        let mut value = 0u32;
        loop {
            let (class, length) = class_at(self.text, self.at);
            match class {
                Class::Digit(digit) => value = value.saturating_mul(10).saturating_add(digit.into()),
                Class::Ignored => {}
                _ => return value,
            }
            self.at += length;
        }
    }

    fn cells_or_word(&mut self) -> Kind {
        let (mut cells, mut is_word) = (0, false);
        loop {
            let (class, length) = class_at(self.text, self.at);
            match class {
                Class::Cell(_) => cells += 1,
                Class::Ellipsis => cells += 3,
                Class::Other => is_word = true,
                Class::Ignored => {}
                _ => return if is_word { Kind::Word } else { Kind::Cells(cells) },
            }
            self.at += length;
        }
    }
}

impl Token {
    pub fn ends_line(self) -> bool {
        matches!(self.kind, Kind::LineEnd | Kind::End)
    }
}

/// Consecutive runs of cells on a line. `S.. ## E` has three runs and six cells.
#[derive(Clone, Copy)]
pub struct CellRuns {
    pub span: Span,
    pub cells: usize,
    pub shortest_run: usize,
    pub longest_run: usize,
    /// The token after the last run, which is not consumed.
    pub next: Token,
}

impl CellRuns {
    /// Reads on from `first`, a run of `cells` cells that was just taken from `tokens`.
    pub fn read(tokens: &mut Tokens, first: Span, cells: usize) -> Self {
        let (mut span, mut total, mut shortest_run, mut longest_run) = (first, cells, cells, cells);
        loop {
            let next = tokens.next();
            let Kind::Cells(cells) = next.kind else {
                tokens.at = span.end;
                return Self { span, cells: total, shortest_run, longest_run, next };
            };
            span = span.to(next.span);
            total += cells;
            shortest_run = shortest_run.min(cells);
            longest_run = longest_run.max(cells);
        }
    }

    /// Reads the next runs, on this line or a later line. Returns `None` if another token comes first.
    pub fn read_next(tokens: &mut Tokens) -> Option<Self> {
        let Token { kind: Kind::Cells(cells), span } = tokens.next_on_any_line() else { return None };
        Some(Self::read(tokens, span, cells))
    }

    /// Returns true if the runs together make one row, or if each run is a row.
    pub fn is_rows_of(&self, columns: usize) -> bool {
        self.cells == columns || self.all_have(columns)
    }

    pub fn all_have(&self, cells: usize) -> bool {
        self.shortest_run == cells && self.longest_run == cells
    }
}
