//! The error messages, written for a beginner: which dungeon, what was expected, what was found.

use super::characters::{Class, Span};
use super::diagnostic::{Code, Locator, RawDiagnostic, quote};
use super::header::Header;
use crate::grid::cells::START;
use crate::text::numbers::{counted, grouped};
use crate::{MAX_CELLS, Size};

const HEADER: &str = "a header of three whole numbers (levels, rows and columns, as in \"3 4 5\")";

/// Rows were found with no good header before them.
#[derive(Clone, Copy)]
pub enum HeaderFault {
    /// Holds the line above the rows, which may be empty.
    Missing(Span),
    Malformed,
    LineNumbers,
    Decorated,
}

pub enum RowFault {
    /// Holds the word that the character is in.
    BadCell(Span),
    Length {
        cells: usize,
        looks_swapped: bool,
    },
    TooFew,
    TooMany,
    LevelsSwapped,
}

/// The dungeon that a message is about.
#[derive(Clone, Copy)]
pub struct CurrentDungeon<'a> {
    pub text: &'a [u8],
    /// From 1.
    pub number: usize,
    pub header: Span,
    pub size: Size,
}

pub fn no_dungeon(text: &[u8], words: Option<Span>) -> RawDiagnostic {
    let message = match words {
        Some(words) => format!(
            "No dungeon was found. A dungeon begins with {HEADER}, but this text begins with {}.",
            quote(text, words)
        ),
        None => format!("The input is empty. A dungeon begins with {HEADER}, and its rows follow."),
    };
    let first_line = text.iter().take_while(|byte| !matches!(byte, b'\n' | b'\r')).count();
    RawDiagnostic { code: Code::NoDungeon, span: Span { start: 0, end: first_line }, message }
}

/// Replaces an error in the first dungeon with a better one, if the input is not text at all.
pub fn unless_binary(text: &[u8], fault: RawDiagnostic) -> RawDiagnostic {
    const ESCAPE: u8 = 0x1B;
    let controls =
        text.iter().filter(|&&byte| byte < b'\t' || (0x0E..b' ').contains(&byte) && byte != ESCAPE);
    // If a dungeon has only a few control characters, an error that points at them helps more.
    let max_controls = if fault.code == Code::NoDungeon { 1 } else { 8 };
    if controls.count() <= max_controls {
        return fault;
    }
    let message = "The input is not text. It may be a picture, a document or a program, or UTF-16 with no \
                   byte-order mark. Save the dungeons as plain text in UTF-8.";
    RawDiagnostic { code: Code::NoDungeon, span: Span::at(0), message: message.into() }
}

/// Explains a header whose numbers make no [`Size`].
pub fn bad_size(text: &[u8], number: usize, Header { sides, span, .. }: Header) -> RawDiagnostic {
    let (code, why) = if sides.contains(&0) {
        let rule = "Levels, rows and columns must each be at least 1, and only \"0 0 0\" ends the input";
        (Code::BadHeader, format!("has a 0. {rule}"))
    } else {
        (Code::TooLarge, format!("asks for more than the limit of {} cells", grouped(MAX_CELLS)))
    };
    let message = format!("Dungeon {number}: the header {} {why}.", quote(text, span));
    RawDiagnostic { code, span, message }
}

pub fn bad_header(text: &[u8], number: usize, fault: HeaderFault, span: Span) -> RawDiagnostic {
    let found = quote(text, span);
    let problem = match fault {
        HeaderFault::LineNumbers => {
            format!("the lines seem to have line numbers, as in {found}. Copy the input without them.")
        }
        HeaderFault::Decorated => format!(
            "{found} seems to begin a dungeon, but its lines also have other text, such as bullets, quotes or \
             remarks. Keep only the three numbers and the cells."
        ),
        HeaderFault::Malformed => format!("expected {HEADER}, but found {found}."),
        HeaderFault::Missing(above) if above.start < above.end => {
            format!("the row {found} needs {HEADER} above it, but the line there is {}.", quote(text, above))
        }
        HeaderFault::Missing(_) => format!("the row {found} needs {HEADER} above it, and has none."),
    };
    RawDiagnostic { code: Code::BadHeader, span, message: format!("Dungeon {number}: {problem}") }
}

impl CurrentDungeon<'_> {
    /// `filled` is the number of cells before the row at fault.
    pub fn bad_rows(self, filled: usize, fault: RowFault, span: Span) -> RawDiagnostic {
        let [levels, rows, columns] = self.size.sides();
        let (number, level) = (self.number, filled / (rows * columns) + 1);
        let header = format!("the header on line {}", Locator::line_of(self.text, self.header));
        let shape = format!("{} of {}", counted(levels, "level"), counted(rows, "row"));
        let (code, message) = match fault {
            RowFault::BadCell(word) => {
                let within =
                    if word == span { String::new() } else { format!(" in {}", quote(self.text, word)) };
                let character = quote(self.text, span);
                let rule = "A row may contain only # (rock), . (open), S (start) and E (exit).";
                (Code::BadCell, format!(", level {level}: {character}{within} is not a cell. {rule}"))
            }
            RowFault::Length { cells, looks_swapped } => {
                let hint = if span.classes(self.text).any(|(class, _)| class == Class::Ellipsis) {
                    " The \"…\" counts as three dots, but some websites use it for two or four dots."
                } else if looks_swapped {
                    " Are rows and columns swapped in the header? Its order is levels, rows, columns."
                } else {
                    ""
                };
                let (cells, row) = (counted(cells, "cell"), filled / columns % rows + 1);
                let problem = format!("row {row} has {cells}, but {header} says {columns}.{hint}");
                (Code::RowLength, format!(", level {level}: {problem}"))
            }
            RowFault::TooFew => {
                let (found, wanted) = (counted(filled / columns, "row"), counted(levels * rows, "row"));
                let hint = if filled > 0 {
                    " If you copied it from a web page, rows of only # may have been lost."
                } else {
                    ""
                };
                let problem = format!("ends after {found}, but {header} says {shape}, {wanted} in total");
                (Code::RowCount, format!(" {problem}.{hint}"))
            }
            RowFault::TooMany => (
                Code::RowCount,
                format!(" has too many rows: {header} says {shape}, and this row comes after those."),
            ),
            RowFault::LevelsSwapped => {
                let hint = "Are levels and rows swapped? The order is levels, rows, columns.";
                let shown = format!("the empty lines show {rows} levels of {levels} rows");
                (Code::RowCount, format!(": the header says {shape}, but {shown}. {hint}"))
            }
        };
        RawDiagnostic { code, span, message: format!("Dungeon {number}{message}") }
    }

    pub fn no_start(self) -> RawDiagnostic {
        let message = format!("Dungeon {} has no start. Exactly one of its cells must be S.", self.number);
        RawDiagnostic { code: Code::NoStart, span: self.header, message }
    }

    pub fn many_starts(self, rows: Span) -> RawDiagnostic {
        let line = Locator::line_of(self.text, rows.find_cell(self.text, START, 0));
        let message = format!(
            "Dungeon {} has a second S here; the first is on line {line}. Keep only one.",
            self.number
        );
        RawDiagnostic { code: Code::ManyStarts, span: rows.find_cell(self.text, START, 1), message }
    }
}
