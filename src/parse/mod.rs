//! Text to dungeons. An input gives the same answers as its clean form, or a message that names the cause and the
//! place; `docs/input.md` has the rules.
//!
//! It is a hand-written lexer and parser, with a fast path. For `Case 1: 1 2 2 S. #E`:
//!
//! | Step | File | Result |
//! |---|---|---|
//! | Split the text into tokens | [`tokens`] | words and numbers, and then two runs of cells |
//! | Find the next three numbers that a row follows | [`header`] | `1 2 2` |
//! | Check that the text before them hides no dungeon | [`skipping`] | `Case 1:` is skipped |
//! | Read the cells | [`rows`] | `S.#E` |
//!
//! A dungeon that is written as judges write it takes the fast path, [`clean`], which needs none of these steps.

mod characters;
mod clean;
mod decorated;
mod diagnostic;
mod header;
mod input;
mod layout;
mod lines;
mod messages;
mod notices;
mod rows;
mod skipping;
mod tokens;

use std::borrow::Cow;
use std::str::FromStr;

use crate::{Dungeon, GridError, MAX_BYTES, Size};
use characters::Span;
pub use diagnostic::{Code, Diagnostic, Place};
use diagnostic::{Locator, RawDiagnostic};
use header::{Boundary, Header, Section};
pub use input::Input;
use messages::{CurrentDungeon, RowFault};
use notices::Notices;
use rows::Rows;
use skipping::Skipped;
use tokens::Tokens;

/// The result of [`parse()`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parsed {
    /// The dungeons before the error, if there is one.
    pub dungeons: Vec<Dungeon>,
    /// Where each dungeon is in the text, from its header to its last cell.
    pub places: Vec<Place>,
    /// What was unusual but readable, in order: the first 100 of each code.
    pub notices: Vec<Diagnostic>,
    /// Why reading stopped early.
    pub error: Option<Diagnostic>,
}

/// Reads as many dungeons as it can, and never fails.
///
/// ```
/// use dungeon_escape::{Code, parse};
///
/// let parsed = parse("Sample input\n1 1 2\nSE\n1 1 2\nS?\n");
/// assert_eq!(parsed.dungeons[0].cells(), "SE");
/// assert_eq!(parsed.notices[0].code, Code::SkippedText);
/// assert_eq!(parsed.error.unwrap().code, Code::BadCell);
/// ```
pub fn parse<'a>(input: impl Into<Input<'a>>) -> Parsed {
    let text = match decode(input.into()) {
        Ok(text) => text,
        Err(error) => return Parsed::refused(error),
    };
    let text = trim_end(&text);
    let (mut dungeons, mut places) = (Vec::new(), Vec::new());
    let (mut notices, mut locator) = (Notices::new(text, true), Locator::new(text));
    let outcome = read_dungeons(text, &mut notices, &mut |dungeon, span| {
        dungeons.push(dungeon.clone());
        places.push(locator.place(span));
    });
    Parsed {
        dungeons,
        places,
        notices: notices.locate(),
        error: outcome.err().map(|error| locator.locate(error)),
    }
}

/// Calls `take` with each dungeon as it is read, and keeps none in memory. If there is an error, `take` has
/// already had the dungeons before it.
///
/// ```
/// let mut cells = 0;
/// dungeon_escape::read("1 1 2 SE  1 1 3 S.E", |dungeon| cells += dungeon.size().cells())?;
/// assert_eq!(cells, 5);
/// # Ok::<(), dungeon_escape::Diagnostic>(())
/// ```
pub fn read<'a>(input: impl Into<Input<'a>>, mut take: impl FnMut(&Dungeon)) -> Result<(), Diagnostic> {
    let text = decode(input.into())?;
    let text = trim_end(&text);
    read_dungeons(text, &mut Notices::new(text, false), &mut |dungeon, _| take(dungeon))
        .map_err(|error| Locator::new(text).locate(error))
}

impl Parsed {
    pub(crate) fn refused(error: Diagnostic) -> Self {
        Self { dungeons: Vec::new(), places: Vec::new(), notices: Vec::new(), error: Some(error) }
    }
}

impl FromStr for Dungeon {
    type Err = Diagnostic;

    /// Reads as [`parse`] does, and fails unless there is exactly one dungeon.
    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let Parsed { mut dungeons, places, error, .. } = parse(text);
        match (error, &places[..]) {
            (Some(error), _) => Err(error),
            (_, []) => Err(at_the_top(Code::NoDungeon, "There is no dungeon.".into())),
            (_, [_]) => Ok(dungeons.remove(0)),
            (_, [_, second, ..]) => {
                Err(second.about(Code::AfterTheEnd, "Expected one dungeon, but here is a second.".into()))
            }
        }
    }
}

fn decode(input: Input<'_>) -> Result<Cow<'_, [u8]>, Diagnostic> {
    if input.bytes.len() > MAX_BYTES { Err(input_too_large()) } else { Ok(input.decode()) }
}

pub(crate) fn input_too_large() -> Diagnostic {
    let limit = MAX_BYTES >> 20;
    let message = format!("The input is larger than the limit of {limit} MiB. Split it into smaller inputs.");
    at_the_top(Code::TooLarge, message)
}

fn at_the_top(code: Code, message: String) -> Diagnostic {
    Place { line: 1, column: 1, end_line: 1, end_column: 1 }.about(code, message)
}

/// Drops the white space at the end, and the Ctrl-Z with which DOS closed a file.
pub(crate) fn trim_end(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|&byte| !byte.is_ascii_whitespace() && byte != 0x1A);
    &text[..last.map_or(0, |last| last + 1)]
}

fn read_dungeons(
    text: &[u8],
    notices: &mut Notices,
    take: &mut dyn FnMut(&Dungeon, Span),
) -> Result<(), RawDiagnostic> {
    let (mut rest, mut dungeon) = (Tokens::new(text), Dungeon::blank());
    let mut clean_header = clean::first_header(text);
    for number in 1.. {
        let explain = |fault| if number == 1 { messages::unless_binary(text, fault) } else { fault };
        let header = match clean_header {
            Some(header) => header,
            None => match seek_header(rest, number, notices).map_err(explain)? {
                Some(header) => header,
                None => break,
            },
        };
        let [levels, rows, columns] = header.sides.map(|side| side as usize);
        let size = Size::new(levels, rows, columns)
            .map_err(|_| explain(messages::bad_size(text, number, header)))?;
        let current = CurrentDungeon { text, number, header: header.span, size };
        rest = Tokens { text, at: header.span.end, in_comment: header.in_comment };
        match clean::dungeon(rest, size, &mut dungeon) {
            Some(end) => rest.at = end,
            None => (dungeon, rest.at) = read_slow_path(current, rest).map_err(explain)?,
        }
        clean_header = clean::header(text, rest.at);
        if clean_header.is_none()
            && let Some(row) = rows::extra_row(rest, size)
        {
            return Err(current.bad_rows(size.cells(), RowFault::TooMany, row));
        }
        notices.check_dungeon(&current, &dungeon, Span { start: header.span.end, end: rest.at });
        take(&dungeon, Span { end: rest.at, ..header.span });
    }
    Ok(())
}

/// Returns the header of the dungeon with this `number`, or `None` if there are no more dungeons.
fn seek_header(rest: Tokens, number: usize, notices: &mut Notices) -> Result<Option<Header>, RawDiagnostic> {
    let section = if number == 1 { Section::AroundDungeons } else { Section::BetweenDungeons };
    if number == 1 && header::only_zeros(rest) == Some(3) {
        return Ok(None);
    }
    let Skipped { span: skipped, decorated_header, boundary } = skipping::skip(rest, section)
        .map_err(|(fault, span)| messages::bad_header(rest.text, number, fault, span))?;
    if number == 1 && matches!(boundary, Boundary::End) {
        return Err(messages::no_dungeon(rest.text, skipped));
    }
    notices.skipped(skipped, decorated_header);
    match boundary {
        Boundary::Header(header) => return Ok(Some(header)),
        Boundary::Terminator(zeros) => notices.after_the_end(rest.from(zeros.end)),
        Boundary::End => notices.no_terminator(),
    }
    Ok(None)
}

/// Returns the dungeon, and the offset just after its last cell.
fn read_slow_path(current: CurrentDungeon, tokens: Tokens) -> Result<(Dungeon, usize), RawDiagnostic> {
    let CurrentDungeon { header, size, .. } = current;
    let mut rows = Rows::new(tokens, size);
    let grid = rows.read(header).map_err(|(fault, span)| current.bad_rows(rows.filled, fault, span))?;
    match Dungeon::try_from(grid) {
        Ok(dungeon) => Ok((dungeon, rows.tokens.at)),
        Err(GridError::NoStart) => Err(current.no_start()),
        Err(_) => Err(current.many_starts(Span { start: header.end, end: rows.tokens.at })),
    }
}
