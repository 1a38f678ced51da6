//! Finds the next header that a row follows, or the `0 0 0` that ends the input.
//!
//! Whether the text on the way there may be skipped is for [`interlude`](super::interlude) to say.

use super::characters::{Class, Span};
use super::tokens::{Kind, Stretch, Tokens};
use crate::grid::cells::{OPEN, ROCK};

const ZEROS: [u32; 3] = [0; 3];

#[derive(Clone, Copy)]
pub struct Header {
    pub sides: [u32; 3],
    pub span: Span,
    /// Whether its line opens with `# `, which is then no cell on the lines of its rows.
    pub in_comment: bool,
}

#[derive(Clone, Copy)]
pub enum Landmark {
    Header(Header),
    Terminator(Span),
    /// Of the text, perhaps after a part of `0 0 0`.
    End,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Above the first dungeon, or below the terminator. `0 0 0` is a word there.
    Outside,
    Between,
}

/// What stands before a token on its line.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Nothing,
    Numbers,
    Words,
}

/// Gives the landmark, and the place where the text before it ends.
pub fn seek(mut tokens: Tokens, stage: Stage) -> (Landmark, usize) {
    let mut lead = Lead::Nothing;
    loop {
        tokens.follow_comments();
        let here = tokens;
        lead = match tokens.next().kind {
            Kind::End => return (Landmark::End, here.at),
            Kind::LineEnd => Lead::Nothing,
            Kind::Cells(_) | Kind::Word => Lead::Words,
            Kind::Number(_) => match landmark_at(here, lead, stage) {
                Some(landmark) => return (landmark, here.at),
                None if lead == Lead::Words => Lead::Words,
                None => Lead::Numbers,
            },
        };
    }
}

fn landmark_at(start: Tokens, lead: Lead, stage: Stage) -> Option<Landmark> {
    let mut tokens = start;
    let Some((sides, span)) = three_numbers(&mut tokens) else {
        let is_cut_short = stage == Stage::Between && lead != Lead::Numbers && only_zeros(start).is_some();
        return is_cut_short.then_some(Landmark::End);
    };
    // A line of numbers counts whole: no header is picked out of four, nor pieced onto two.
    let on_line = |tokens: Tokens| tokens.rest_of_line().take(4).count();
    let belong_together = match (lead, on_line(start)) {
        (Lead::Nothing, _) | (Lead::Words, 2..) => true,
        (Lead::Words, _) => on_line(start.next_line()) == 1,
        (Lead::Numbers, count) => count > 3 || count == 3 && sides == ZEROS,
    };
    if !belong_together {
        None
    } else if sides == ZEROS {
        (stage == Stage::Between).then_some(Landmark::Terminator(span))
    } else {
        let header = Header { sides, span, in_comment: start.in_comment };
        row_follows(tokens, sides[2] as usize, lead).then_some(Landmark::Header(header))
    }
}

/// Takes three whole numbers, on whatever lines.
pub fn three_numbers(tokens: &mut Tokens) -> Option<([u32; 3], Span)> {
    let (mut sides, mut span) = (ZEROS, None::<Span>);
    for side in &mut sides {
        let token = tokens.next_on_any_line();
        let Kind::Number(Some(value)) = token.kind else { return None };
        (*side, span) = (value, Some(span.unwrap_or(token.span).to(token.span)));
    }
    Some((sides, span?))
}

/// How many zeros are left, if there are at most three and nothing else.
pub fn only_zeros(mut tokens: Tokens) -> Option<usize> {
    let is_zero = Kind::Number(Some(0));
    let (zeros, other) =
        (0..=3).map(|count| (count, tokens.next_on_any_line().kind)).find(|&(_, kind)| kind != is_zero)?;
    (other == Kind::End).then_some(zeros)
}

fn row_follows(mut tokens: Tokens, columns: usize, lead: Lead) -> bool {
    let (text, is_joined) = (tokens.text, tokens.rest_of_line().next().is_some());
    let first = tokens.next_on_any_line();
    let Kind::Cells(cells) = first.kind else {
        return first.kind == Kind::Word && is_damaged_row(text, first.span);
    };
    let stretch = Stretch::read(&mut tokens, first.span, cells);
    let trails_off = is_joined && matches!(stretch.span.of(text), b"..." | b"\xE2\x80\xA6");
    match stretch.next.kind {
        Kind::Word if is_damaged_row(text, stretch.next.span) => true,
        // A row with a remark, but not "# Title", "see below" or "1 2 3 ... more".
        Kind::Word => {
            !trails_off && (stretch.cells.is_multiple_of(columns) || is_plainly_cells(text, &stretch))
        }
        // Not a list of pages, "1 2 3 ... 10", or "levels 1, 2, 3, ...".
        Kind::Number(_) => !trails_off || three_numbers(&mut tokens).is_some(),
        _ => !trails_off || lead != Lead::Words,
    }
}

fn is_plainly_cells(text: &[u8], stretch: &Stretch) -> bool {
    let [rock, open] = [ROCK, OPEN].map(|cell| stretch.span.count(text, cell));
    rock + open > 0 && rock < stretch.cells
}

/// Whether a word is mostly cells, or is markup that a row was wrapped in.
pub fn is_damaged_row(text: &[u8], word: Span) -> bool {
    let bytes = word.of(text);
    let is_markup = match bytes {
        [b'<', next, ..] => *next == b'/' || next.is_ascii_alphabetic(),
        [b'&', b'a'..=b'z', ..] | [b'\\', b'n' | b'r', ..] => true,
        _ => false,
    };
    let (mut cells, mut others) = (0, 0);
    for (class, place) in word.classes(text) {
        match class {
            Class::Cell(_) | Class::Ellipsis if !text[place.start].is_ascii_lowercase() => cells += 1,
            _ => others += 1,
        }
    }
    is_markup || cells > others || cells == others && !bytes[0].is_ascii_digit()
}
