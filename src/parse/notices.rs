//! Collects the notices. A notice is a remark about an input that was still read.

use super::characters::Span;
use super::diagnostic::{Code, Diagnostic, Locator, RawDiagnostic, quote};
use super::header::{self, Boundary, Section};
use super::lines::Lines;
use super::messages::CurrentDungeon;
use super::tokens::Tokens;
use crate::Dungeon;
use crate::grid::STATEMENT_SIDE;
use crate::grid::cells::EXIT;

const MAX_NOTICES_PER_CODE: usize = 100;

pub struct Notices<'a> {
    text: &'a [u8],
    is_wanted: bool,
    found: Vec<RawDiagnostic>,
    /// The codes that have reached [`MAX_NOTICES_PER_CODE`].
    full_codes: Vec<Code>,
}

impl<'a> Notices<'a> {
    pub fn new(text: &'a [u8], is_wanted: bool) -> Self {
        Self { text, is_wanted, found: Vec::new(), full_codes: Vec::new() }
    }

    pub fn locate(self) -> Vec<Diagnostic> {
        let mut locator = Locator::new(self.text);
        self.found.into_iter().map(|notice| locator.locate(notice)).collect()
    }

    fn add(&mut self, code: Code, describe: &dyn Fn() -> (Span, String)) {
        if self.is_wanted && !self.full_codes.contains(&code) {
            let (span, message) = describe();
            self.found.push(RawDiagnostic { code, span, message });
            if self.found.iter().filter(|notice| notice.code == code).count() == MAX_NOTICES_PER_CODE {
                self.full_codes.push(code);
            }
        }
    }

    /// `decorated_header` is the header of a decorated dungeon among the words.
    pub fn skipped(&mut self, words: Option<Span>, decorated_header: Option<Span>) {
        let (Some(words), text) = (words, self.text) else { return };
        self.add(Code::SkippedText, &|| {
            let rest = match decorated_header.map(|header| Locator::line_of(text, header)) {
                Some(line) => format!(
                    ". From line {line} it looks like a dungeon, but its lines also have other text. To get its \
                     answer, keep only the three numbers and the cells."
                ),
                None => ", which is not part of a dungeon.".into(),
            };
            (words, format!("Skipped {}{rest}", quote(text, words)))
        });
    }

    pub fn check_dungeon(&mut self, current: &CurrentDungeon, dungeon: &Dungeon, rows: Span) {
        let &CurrentDungeon { text, number, header, size } = current;
        if size.sides().iter().any(|&side| side > STATEMENT_SIDE) {
            let why = "levels, rows or columns, which is over the problem's limit. It is solved anyway";
            self.add(Code::BeyondStatement, &|| {
                (header, format!("Dungeon {number} has more than {STATEMENT_SIDE} {why}."))
            });
        }
        match dungeon.exits.len() {
            0 => self.add(Code::NoExit, &|| {
                (header, format!("Dungeon {number} has no E, so there is no way out."))
            }),
            1 => {}
            exits => self.add(Code::ManyExits, &|| {
                let message =
                    format!("Dungeon {number} has {exits} exits. The answer is for the nearest one.");
                (rows.find_cell(text, EXIT, 1), message)
            }),
        }
    }

    pub fn no_terminator(&mut self) {
        let message =
            "The input ends without \"0 0 0\". Every dungeon is solved, but a judge's input has that line.";
        let end = Span::at(self.text.len());
        self.add(Code::NoTerminator, &|| (end, message.into()));
    }

    /// Looks at the text after the terminator.
    pub fn after_the_end(&mut self, rest: Tokens) {
        let (boundary, before) = header::seek(rest, Section::AroundDungeons);
        self.skipped(Lines(Tokens { text: &rest.text[..before], ..rest }).span(), None);
        if let Boundary::Header(header) = boundary {
            let message = "This dungeon comes after \"0 0 0\", which ends the input, so it is ignored.";
            self.add(Code::AfterTheEnd, &|| (Span { end: rest.text.len(), ..header.span }, message.into()));
        }
    }
}
