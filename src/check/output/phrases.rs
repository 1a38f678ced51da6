//! Finds the phrases in a line that state a result, whatever their case, punctuation and typos.
//!
//! A key word alone is not enough: `dungeon-escape$`, `trapped=true` and `You are trapped in a dungeon`
//! all have a key word. We recognise an answer because its sentence ends where the judge's does.

use std::ops::Range;

use super::number::read_number;
use crate::check::Claim;

pub struct Phrase {
    pub claim: Claim,
    /// The span includes the punctuation that closes the phrase.
    pub span: Range<usize>,
    /// This is false for a fragment such as "3 minutes" or "escaped 1", which debug lines have too.
    pub is_whole: bool,
}

pub fn phrases(line: &str) -> impl Iterator<Item = Phrase> {
    let mut next = Cursor { line, at: 0 };
    let mut is_negated = false;
    std::iter::from_fn(move || {
        loop {
            next.skip(|character| !character.is_alphanumeric() && character != '-');
            let (start, mut end) = (next.at, next);
            if let Some((claim, is_whole)) = end.phrase() {
                end.skip(|character| "!.！。".contains(character));
                next = end;
                let claim = if std::mem::take(&mut is_negated) { Claim::Unreadable } else { claim };
                return Some(Phrase { claim, span: start..end.at, is_whole });
            }
            is_negated = NEGATIONS.iter().any(|negation| next.word_ahead().eq_ignore_ascii_case(negation));
            next.skip_token()?;
        }
    })
}

/// The "t" is what follows the apostrophe in "isn't".
const NEGATIONS: [&str; 4] = ["not", "never", "no", "t"];

#[derive(Clone, Copy)]
struct Cursor<'a> {
    line: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    /// Takes a phrase. Returns its claim, and whether the phrase is whole.
    fn phrase(&mut self) -> Option<(Claim, bool)> {
        if self.take("trapped") {
            return self.is_at_sentence_end().then_some((Claim::Trapped, true));
        }
        let has_verb = self.take("escaped");
        let has_preposition = has_verb && self.take_preposition();
        let Some(claim) = self.number() else {
            // In place of the number there may be "inf", "None", "%d" or nothing.
            let has_unit =
                has_preposition && (self.take_unit() || self.skip_token().is_some() && self.take_unit());
            return has_unit.then_some((Claim::Unreadable, true));
        };
        let has_unit = self.take_unit();
        let is_whole =
            has_verb && has_unit || has_preposition && !self.rest().starts_with(char::is_alphanumeric);
        (is_whole || (has_verb || has_unit) && self.is_at_sentence_end()).then_some((claim, is_whole))
    }

    /// Takes a word such as "in", and the punctuation around that word.
    fn take_preposition(&mut self) -> bool {
        let is_gap = |character: char| !character.is_alphanumeric() && !"-=".contains(character);
        self.skip(is_gap);
        let word = self.word_ahead();
        let is_preposition = matches!(word.len(), 1 | 2) || ["after", "within"].contains(&word);
        self.at += if is_preposition { word.len() } else { 0 };
        self.skip(is_gap);
        is_preposition
    }

    fn take_unit(&mut self) -> bool {
        let mut ahead = *self;
        ahead.skip(|character| !character.is_alphanumeric() && !"!.".contains(character));
        let has_unit = ahead.take("minute");
        if has_unit {
            ahead.skip(|character| "(sS)（）".contains(character));
            *self = ahead;
        }
        has_unit
    }

    fn number(&mut self) -> Option<Claim> {
        let (claim, rest) = read_number(self.rest())?;
        self.at = self.line.len() - rest.len();
        Some(claim)
    }

    /// Returns true if the sentence ends here: at punctuation, at the end of the line, or where the next answer begins.
    fn is_at_sentence_end(mut self) -> bool {
        self.skip(char::is_whitespace);
        self.rest().starts_with(['!', '.', '！', '。'])
            || !self.rest().contains(char::is_alphanumeric)
            || self.take("escaped")
            || self.take("trapped")
    }

    /// Takes the next word if it is `wanted`, the start of it, or a typo of it (by Damerau–Levenshtein distance).
    fn take(&mut self, wanted: &str) -> bool {
        let word = self.word_ahead();
        let letter_pairs = word.bytes().zip(wanted.bytes());
        let shared = letter_pairs.take_while(|(left, right)| left.eq_ignore_ascii_case(right)).count();
        let typos = if shared > 0 && word.len() > 4 { 2 } else { 1 };
        let is_alike = shared == word.len().max(3)
            || word.len().abs_diff(wanted.len()) <= typos
                && strsim::osa_distance(&word.to_ascii_lowercase(), wanted) <= typos;
        self.at += if is_alike { word.len() } else { 0 };
        is_alike
    }

    /// A capital after a small letter begins another word, as when a line end was lost.
    fn word_ahead(self) -> &'a str {
        let letters = self.rest().as_bytes();
        let ends_before = |at: usize| {
            let follows_small = at > 0 && letters[at - 1].is_ascii_lowercase();
            !letters[at].is_ascii_alphabetic() || follows_small && letters[at].is_ascii_uppercase()
        };
        &self.rest()[..(0..letters.len()).find(|&at| ends_before(at)).unwrap_or(letters.len())]
    }

    /// Skips a word, a number or one other character. Returns `None` at the end of the line.
    fn skip_token(&mut self) -> Option<()> {
        match self.rest().chars().next()? {
            '0'..='9' => self.skip(|character| character.is_ascii_digit()),
            first => self.at += self.word_ahead().len().max(first.len_utf8()),
        }
        Some(())
    }

    fn skip(&mut self, is_skipped: impl Fn(char) -> bool) {
        self.at = self.line.len() - self.rest().trim_start_matches(is_skipped).len();
    }

    fn rest(self) -> &'a str {
        &self.line[self.at..]
    }
}
