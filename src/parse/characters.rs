//! Character classes for the lexer. They normalise the text: `S`, `s` and the full-width `Ｓ` are all `Cell(b'S')`.

use crate::grid::cells::{EXIT, OPEN, ROCK, START};

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// One of `#.SE`.
    Cell(u8),
    /// `…`, which stands for three open cells.
    Ellipsis,
    Digit(u8),
    /// A space of any kind, a comma or a semicolon.
    Separator,
    /// A zero-width character, which is read as if it were not there.
    Ignored,
    LineEnd,
    Other,
    /// Past the last character.
    End,
}

/// The class of the character at `at`, and its length in bytes. CRLF is one character.
#[inline]
pub fn class_at(text: &[u8], at: usize) -> (Class, usize) {
    match text.get(at) {
        None => (Class::End, 0),
        Some(b'\r') if text.get(at + 1) == Some(&b'\n') => (Class::LineEnd, 2),
        Some(&byte) if byte.is_ascii() => (class_of_ascii(byte), 1),
        Some(_) => class_beyond_ascii(text, at),
    }
}

#[inline]
fn class_of_ascii(byte: u8) -> Class {
    match byte {
        ROCK | OPEN | START | EXIT => Class::Cell(byte),
        b's' | b'e' => Class::Cell(byte.to_ascii_uppercase()),
        b'0'..=b'9' => Class::Digit(byte - b'0'),
        b' ' | b'\t' | b',' | b';' | 0x0B | 0x0C => Class::Separator,
        b'\n' | b'\r' => Class::LineEnd,
        _ => Class::Other,
    }
}

fn class_beyond_ascii(text: &[u8], at: usize) -> (Class, usize) {
    let (character, length) = character_at(text, at);
    let class = match character {
        '…' => Class::Ellipsis,
        '！'..='～' => class_of_ascii((character as u32 - '！' as u32) as u8 + b'!'),
        '\u{200C}' | '\u{200D}' | '\u{2060}' | '\u{FEFF}' => Class::Ignored,
        _ if character == '\u{200B}' || character.is_whitespace() => Class::Separator,
        _ => Class::Other,
    };
    (class, length)
}

/// The character at `at` and its length. Invalid bytes are U+FFFD, grouped as browsers group them.
pub fn character_at(text: &[u8], at: usize) -> (char, usize) {
    let Some(chunk) = text[at..text.len().min(at + 4)].utf8_chunks().next() else { return ('\0', 0) };
    match chunk.valid().chars().next() {
        Some(character) => (character, character.len_utf8()),
        None => (char::REPLACEMENT_CHARACTER, chunk.invalid().len()),
    }
}

/// A range of the text, in bytes.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn at(place: usize) -> Self {
        Self { start: place, end: place }
    }

    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    pub fn of(self, text: &[u8]) -> &[u8] {
        &text[self.start..self.end]
    }

    /// Each character's class and place.
    pub fn classes(self, text: &[u8]) -> impl Iterator<Item = (Class, Self)> {
        let mut end = self.start;
        std::iter::from_fn(move || {
            let start = end;
            (start < self.end).then(|| {
                let (class, length) = class_at(text, start);
                end += length;
                (class, Self { start, end })
            })
        })
    }

    /// The number of characters, without the separators.
    pub fn width(self, text: &[u8]) -> usize {
        self.classes(text).filter(|(class, _)| !matches!(class, Class::Separator | Class::Ignored)).count()
    }

    /// The number of cells of a kind.
    pub fn count(self, text: &[u8], cell: u8) -> usize {
        self.classes(text).filter(|&(class, _)| class == Class::Cell(cell)).count()
    }

    /// The place of the `nth` cell of a kind, counted from 0.
    pub fn find_cell(self, text: &[u8], cell: u8, nth: usize) -> Self {
        self.classes(text)
            .filter(|&(class, _)| class == Class::Cell(cell))
            .nth(nth)
            .map_or(self, |(_, span)| span)
    }
}
