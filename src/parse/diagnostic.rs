//! Errors and notices.
//!
//! The reader knows places only as byte offsets. Lines and columns are counted afterwards, and only
//! when they are needed, so `solve` never counts them for a good input.

use std::fmt;

use super::characters::{Class, Span, character_at, class_at};
use crate::text::visible::{code_point, is_invisible};

/// What a [`Diagnostic`] is about. The first six are notices, and the rest are errors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Code {
    /// Words outside a dungeon were skipped.
    SkippedText,
    /// A dungeon after `0 0 0` was not answered.
    AfterTheEnd,
    /// The input ends without `0 0 0`.
    NoTerminator,
    /// A dungeon has no `E`.
    NoExit,
    /// A dungeon has several `E`.
    ManyExits,
    /// A side is above 100.
    BeyondStatement,
    /// The text has no header and no rows.
    NoDungeon,
    /// A header is missing or is not three positive whole numbers.
    BadHeader,
    /// A dungeon or the whole input is over the limit.
    TooLarge,
    /// A row holds a character that is not a cell.
    BadCell,
    /// A row is too short or too long.
    RowLength,
    /// A dungeon has too few or too many rows.
    RowCount,
    /// A dungeon has no `S`.
    NoStart,
    /// A dungeon has a second `S`.
    ManyStarts,
}

impl Code {
    /// The code as the docs and the JavaScript package write it, such as `row-length`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::SkippedText => "skipped-text",
            Self::AfterTheEnd => "after-the-end",
            Self::NoTerminator => "no-terminator",
            Self::NoExit => "no-exit",
            Self::ManyExits => "many-exits",
            Self::BeyondStatement => "beyond-statement",
            Self::NoDungeon => "no-dungeon",
            Self::BadHeader => "bad-header",
            Self::TooLarge => "too-large",
            Self::BadCell => "bad-cell",
            Self::RowLength => "row-length",
            Self::RowCount => "row-count",
            Self::NoStart => "no-start",
            Self::ManyStarts => "many-starts",
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.as_str())
    }
}

/// A range of the input. Lines and columns count from 1, and columns are in UTF-16 units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line of the first character.
    pub line: usize,
    /// The column of the first character.
    pub column: usize,
    /// The line of the last character.
    pub end_line: usize,
    /// The column just after the last character.
    pub end_column: usize,
}

impl Place {
    pub(crate) fn about(self, code: Code, message: String) -> Diagnostic {
        let Self { line, column, end_line, end_column } = self;
        Diagnostic { code, message, line, column, end_line, end_column }
    }
}

/// An error or a notice about the input. Lines and columns count from 1, and columns are in UTF-16 units.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
#[non_exhaustive]
pub struct Diagnostic {
    /// What it is about.
    pub code: Code,
    /// An explanation for a beginner. Its wording may change between releases.
    pub message: String,
    /// The line of the first character.
    pub line: usize,
    /// The column of the first character.
    pub column: usize,
    /// The line of the last character.
    pub end_line: usize,
    /// The column just after the last character.
    pub end_column: usize,
}

/// A [`Diagnostic`] whose place is still in bytes.
pub struct RawDiagnostic {
    pub code: Code,
    pub span: Span,
    pub message: String,
}

/// Turns offsets into lines and columns. It passes over the text only once if the offsets come in order.
#[derive(Clone, Copy)]
pub struct Locator<'a> {
    text: &'a [u8],
    at: usize,
    line: usize,
    column: usize,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0, line: 1, column: 1 }
    }

    pub fn line_of(text: &[u8], span: Span) -> usize {
        Locator::new(text).move_to(span.start).line
    }

    pub fn locate(&mut self, RawDiagnostic { code, span, message }: RawDiagnostic) -> Diagnostic {
        self.place(span).about(code, message)
    }

    pub fn place(&mut self, span: Span) -> Place {
        let (start, end) = (self.move_to(span.start), self.move_to(span.end));
        Place { line: start.line, column: start.column, end_line: end.line, end_column: end.column }
    }

    fn move_to(&mut self, offset: usize) -> Self {
        if offset < self.at {
            *self = Self::new(self.text);
        }
        // Whole lines need no decoding: they end at each LF, and at each CR that no LF follows.
        let passed = &self.text[self.at..offset];
        if let Some(last) = passed.iter().rposition(|&byte| byte == b'\n') {
            let ends = passed[..last].iter().zip(&passed[1..]);
            let lines =
                ends.filter(|&(&byte, &next)| (byte == b'\n') | (byte == b'\r') & (next != b'\n')).count();
            (self.at, self.line, self.column) = (self.at + last + 1, self.line + lines + 1, 1);
        }
        while self.at < offset {
            let (class, length) = class_at(self.text, self.at);
            if class == Class::LineEnd {
                (self.line, self.column) = (self.line + 1, 1);
            } else {
                self.column += if length == 4 { 2 } else { 1 };
            }
            self.at += length;
        }
        *self
    }
}

/// A short piece of the input in quotation marks, on one line, with invisible characters spelled out.
pub fn quote(text: &[u8], span: Span) -> String {
    const MAX_CHARACTERS: usize = 32;
    let mut quoted = String::from('"');
    for (count, (class, place)) in span.classes(text).enumerate() {
        let character = character_at(text, place.start).0;
        if count == MAX_CHARACTERS {
            return quoted + "\" (and more)";
        } else if class == Class::LineEnd || character == '\t' {
            quoted.push(' ');
        } else if is_invisible(character) {
            quoted += &code_point(character);
        } else {
            quoted.push(character);
        }
    }
    quoted + "\""
}
