//! Finds the next header among whatever else was pasted.
//!
//! The danger is to skip a damaged dungeon as if it were prose, and answer the rest. So anything that
//! is plainly rows stops the search: either a good header stands just before it, or it is an error.

use super::characters::{Class, Span};
use super::messages::HeaderFault;
use super::tokens::{Kind, Stretch, Token, Tokens};
use crate::cells::{OPEN, ROCK, START};

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Above the first dungeon, where `0 0 0` is a word.
    Before,
    Between,
    /// After `0 0 0`, where nothing is an error and a header counts only if a row follows.
    After,
}

pub enum Landmark {
    Header([u32; 3], Span),
    Terminator(Span),
    End,
}

#[derive(Clone, Copy, Default)]
struct Line {
    /// Its tokens so far.
    span: Span,
    tokens: usize,
    has_words: bool,
}

#[derive(Clone, Copy, Default)]
struct Number {
    value: Option<u32>,
    span: Span,
    /// The number's line, as it was just before the number.
    line: Line,
    /// Where the token before it ended, on whatever line.
    previous_end: usize,
}

pub struct Seeker<'a> {
    pub tokens: Tokens<'a>,
    stage: Stage,
    /// All the tokens that were passed over.
    passed: Option<Span>,
    line: Line,
    /// The last line that held any token.
    above: Line,
    /// How many numbers have come in a row, and the last three of them.
    run: usize,
    numbers: [Number; 3],
}

impl<'a> Seeker<'a> {
    pub fn new(tokens: Tokens<'a>, stage: Stage) -> Self {
        let (line, above, numbers) = Default::default();
        Self { tokens, stage, passed: None, line, above, run: 0, numbers }
    }

    /// The words that stood before the landmark.
    pub fn skipped(&self) -> Option<Span> {
        self.passed.filter(|span| span.start < span.end)
    }

    pub fn saw_only_a_terminator(&self) -> bool {
        self.ends_in_zeros(3) && self.numbers[0].previous_end == 0
    }

    /// Stops just after the landmark.
    pub fn seek(&mut self) -> Result<Landmark, (HeaderFault, Span)> {
        loop {
            let mut token = self.tokens.next();
            match token.kind {
                Kind::Number(value) => {
                    let previous_end = self.passed.map_or(0, |passed| passed.end);
                    let number = Number { value, span: token.span, line: self.line, previous_end };
                    self.numbers = [self.numbers[1], self.numbers[2], number];
                    self.run += 1;
                    self.pass(token);
                    if self.stage == Stage::Between && self.ends_in_zeros(3) {
                        return Ok(Landmark::Terminator(self.take_numbers(3)));
                    } else if let Some(sides) = self.sides().filter(|_| self.has_lost_its_rows()) {
                        return Ok(self.header(sides));
                    }
                }
                Kind::LineEnd | Kind::End => {
                    let stands_alone = self.line.tokens == 3 && self.stage != Stage::After;
                    if let Some(sides) = self.sides().filter(|_| stands_alone) {
                        return Ok(self.header(sides));
                    } else if token.kind == Kind::End {
                        if self.stage == Stage::Between && self.run > 0 && self.ends_in_zeros(self.run) {
                            self.take_numbers(self.run);
                        }
                        return Ok(Landmark::End);
                    } else if self.line.tokens > 0 {
                        self.above = std::mem::take(&mut self.line);
                    }
                }
                Kind::Cells(cells) => {
                    let stretch = Stretch::read(&mut self.tokens, token.span, cells);
                    let trails_off =
                        self.line.has_words && matches!(self.text(stretch.span), b"..." | b"\xE2\x80\xA6");
                    if let Some(sides) = self.sides().filter(|_| !trails_off) {
                        return Ok(self.header(sides));
                    } else if let Some(fault) = self.headless(&stretch).filter(|_| self.stage != Stage::After)
                    {
                        return Err(fault);
                    }
                    token.span = stretch.span;
                    self.pass(token);
                }
                Kind::Word => match self.sides() {
                    Some(sides) if is_damaged_row(self.tokens.text, token.span) => {
                        return Ok(self.header(sides));
                    }
                    _ => self.pass(token),
                },
            }
        }
    }

    fn text(&self, span: Span) -> &[u8] {
        &self.tokens.text[span.start..span.end]
    }

    fn pass(&mut self, token: Token) {
        self.passed = Some(self.passed.unwrap_or(token.span).to(token.span));
        self.line.span = if self.line.tokens == 0 { token.span } else { self.line.span.to(token.span) };
        self.line.tokens += 1;
        if !matches!(token.kind, Kind::Number(_)) {
            (self.run, self.line.has_words) = (0, true);
        }
    }

    fn ends_in_zeros(&self, count: usize) -> bool {
        count <= self.run.min(3) && self.numbers[3 - count..].iter().all(|number| number.value == Some(0))
    }

    /// Takes the last numbers back from what was passed over.
    fn take_numbers(&mut self, count: usize) -> Span {
        let first = self.numbers[3 - count];
        self.passed = self.passed.map(|passed| Span { end: first.previous_end, ..passed });
        first.span.to(self.numbers[2].span)
    }

    fn header(&mut self, sides: [u32; 3]) -> Landmark {
        let span = self.take_numbers(3);
        self.tokens.at = span.end;
        Landmark::Header(sides, span)
    }

    /// The last three numbers, if they would be the header of a row that came next.
    fn sides(&self) -> Option<[u32; 3]> {
        let [first, _, last] = self.numbers;
        if self.run < 3 || self.ends_in_zeros(3) {
            return None;
        }
        // A line of numbers counts whole: no header is picked out of four, nor pieced onto two.
        let belong_together = match last.line.tokens {
            _ if first.line.tokens == 0 => true,
            0 => first.line.has_words,
            1 => false,
            _ => last.line.has_words || self.line.tokens > 0,
        };
        let [levels, rows, columns] = self.numbers.map(|number| number.value);
        belong_together.then_some([levels?, rows?, columns?])
    }

    /// Whether, on joined lines, the three numbers just read are followed at once by the next header.
    fn has_lost_its_rows(&self) -> bool {
        let mut ahead = self.tokens;
        self.line.tokens == 3
            && (0..3).all(|_| matches!(ahead.next().kind, Kind::Number(_)))
            && (self.stage == Stage::Between || matches!(ahead.next().kind, Kind::Cells(_)))
    }

    /// The fault, if these cells are rows although no good header came before them.
    fn headless(&self, stretch: &Stretch) -> Option<(HeaderFault, Span)> {
        if stretch.next.kind == Kind::Word {
            return None;
        } else if stretch.next.ends_line() && self.lines_are_numbered(stretch) {
            return Some((HeaderFault::LineNumbers, self.above.span));
        }
        let count = |cell| {
            stretch.span.classes(self.tokens.text).filter(|&(class, _)| class == Class::Cell(cell)).count()
        };
        let numbers_line = if self.line.tokens > 0 { self.line } else { self.above };
        let follows_numbers = self.run > 0 && !self.ends_in_zeros(3);
        let is_rows = if self.line.has_words {
            // Prose has cells too: "see", "S, E, #, ."
            count(START) > 0
                && count(ROCK) + count(OPEN) > 1
                && (follows_numbers || stretch.longest_run > 2 && count(ROCK) > 0)
        } else if self.line.tokens > 0 {
            // Not "1 s", a time limit.
            stretch.cells > 1 || self.line.tokens > 1 && follows_numbers
        } else {
            !self.stands_between_words()
        };
        is_rows.then(|| match numbers_line {
            line if follows_numbers && (!line.has_words || self.line.tokens > 0) => {
                (HeaderFault::Malformed, line.span)
            }
            _ if self.passed.is_none() && self.stage == Stage::Between => {
                (HeaderFault::Surplus(stretch.cells), stretch.span)
            }
            _ => (HeaderFault::Missing(self.above.span), stretch.span),
        })
    }

    /// Whether a line of cells is just a letter or a rule in a statement above the first dungeon.
    fn stands_between_words(&self) -> bool {
        let mut ahead = self.tokens;
        let below = ahead.next_on_any_line();
        let words_below =
            below.kind == Kind::Word || ahead.rest_of_line().any(|token| token.kind == Kind::Word);
        self.stage == Stage::Before && words_below && (self.above.has_words || self.ends_in_zeros(3))
    }

    /// Whether this line is a number and cells, and the line above opens with a smaller number and more.
    fn lines_are_numbered(&self, stretch: &Stretch) -> bool {
        let label = |line: Line| {
            let digits = self.text(line.span).iter().take_while(|byte| byte.is_ascii_digit()).take(9);
            digits.fold(0, |value, digit| value * 10 + u32::from(digit - b'0'))
        };
        let margin = Span { start: self.line.span.start, end: stretch.span.start };
        let only_a_label =
            self.line.tokens > 0 && self.text(margin).iter().all(|byte| b"0123456789.:|) \t".contains(byte));
        only_a_label
            && self.line.tokens <= 2
            && self.above.tokens > 3
            && label(self.above) + 1 == label(self.line)
    }
}

/// Whether a word is mostly cells, or is markup that a row was wrapped in.
pub fn is_damaged_row(text: &[u8], word: Span) -> bool {
    let bytes = &text[word.start..word.end];
    let is_markup = matches!(bytes, [b'<', b'/' | b'a'..=b'z' | b'A'..=b'Z', ..] | [b'\\', b'n' | b'r', ..] | [b'&', b'a'..=b'z', ..]);
    let (mut cells, mut others) = (0, 0);
    for (class, place) in word.classes(text) {
        match class {
            Class::Cell(_) | Class::Ellipsis if !text[place.start].is_ascii_lowercase() => cells += 1,
            _ => others += 1,
        }
    }
    is_markup || cells > others || cells == others && !bytes[0].is_ascii_digit()
}
