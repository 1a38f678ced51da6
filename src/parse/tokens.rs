//! The first layer of the reader: numbers, runs of cells, words and line ends, with their places.
//!
//! A token ends at a gap, and also where digits meet anything else, since `1 1 2SE0 0 0` is good input.
//! [`Tokens`] is `Copy`, so looking ahead is just reading from a copy.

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
    /// Whether a `# ` that opens a line is a comment's mark, and no cell.
    pub in_comment: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0, in_comment: false }
    }

    pub fn next(&mut self) -> Token {
        let opens_line = self.opens_line();
        let (mut class, mut length) = self.skip_gaps(opens_line);
        if opens_line && self.in_comment && self.at_comment_mark() {
            self.at += length;
            (class, length) = self.skip_gaps(true);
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

    /// The same text, from the next line that holds anything.
    pub fn next_line(mut self) -> Self {
        while !self.next().ends_line() {}
        self.from(self.next_on_any_line().span.start)
    }

    /// At the start of a line, takes its being a comment or not from the line itself.
    pub fn follow_comments(&mut self) {
        if self.opens_line() {
            let mut ahead = *self;
            ahead.skip_gaps(true);
            self.in_comment = ahead.at_comment_mark();
        }
    }

    fn opens_line(&self) -> bool {
        self.at == 0 || matches!(self.text[self.at - 1], b'\n' | b'\r')
    }

    /// Gives the class and the length of the character that it stops at.
    #[inline(always)]
    fn skip_gaps(&mut self, is_margin: bool) -> (Class, usize) {
        loop {
            match class_at(self.text, self.at) {
                (Class::Gap | Class::Nothing, length) => self.at += length,
                (Class::Other, _) if is_margin && self.at_margin_mark() => self.at += 1,
                found => return found,
            }
        }
    }

    fn at_comment_mark(&self) -> bool {
        let (class, length) = class_at(self.text, self.at);
        class == Class::Cell(ROCK)
            && matches!(self.class_after(length), Class::Gap | Class::LineEnd | Class::End)
    }

    fn class_after(&self, bytes: usize) -> Class {
        class_at(self.text, self.at + bytes).0
    }

    /// What a quote or a comment puts before each line.
    fn at_margin_mark(&self) -> bool {
        match self.text[self.at] {
            b'>' | b'/' => true,
            b'*' => matches!(self.class_after(1), Class::Gap | Class::Nothing | Class::LineEnd | Class::End),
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
            Class::Cell(_) | Class::Ellipsis | Class::Nothing => Kind::Number(Some(value)),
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
                Class::Nothing => {}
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
                Class::Nothing => {}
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

/// Runs of cells that follow one another on a line.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub span: Span,
    pub cells: usize,
    pub shortest_run: usize,
    pub longest_run: usize,
    /// The token after the last run, which is not consumed.
    pub next: Token,
}

impl Stretch {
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

    /// Reads the stretch that comes next, on whatever line, if cells come next.
    pub fn read_next(tokens: &mut Tokens) -> Option<Self> {
        let Token { kind: Kind::Cells(cells), span } = tokens.next_on_any_line() else { return None };
        Some(Self::read(tokens, span, cells))
    }

    /// Whether it is one row of this length, or several.
    pub fn is_rows_of(&self, columns: usize) -> bool {
        self.cells == columns || self.runs_all_have(columns)
    }

    pub fn runs_all_have(&self, cells: usize) -> bool {
        self.shortest_run == cells && self.longest_run == cells
    }
}
