//! Finds the phrases in a line that state a result, whatever their case, punctuation and typing slips.
//!
//! A key word alone is not enough: `dungeon-escape$`, `trapped=true` and `You are trapped in a dungeon`
//! all have one. What tells an answer is that its sentence ends where the judge's does.

use std::ops::Range;

use crate::compare::Claim;

pub struct Phrase {
    pub claim: Claim,
    /// With the punctuation that closes it.
    pub span: Range<usize>,
}

pub fn phrases(line: &str) -> impl Iterator<Item = Phrase> {
    let mut next = Cursor { line, at: 0 };
    let mut is_denied = false;
    std::iter::from_fn(move || {
        loop {
            next.skip(|character| !character.is_alphanumeric() && character != '-');
            let (start, mut end) = (next.at, next);
            if let Some(claim) = end.phrase() {
                end.skip(|character| "!.！。".contains(character));
                next = end;
                let claim = if std::mem::take(&mut is_denied) { Claim::Unreadable } else { claim };
                return Some(Phrase { claim, span: start..end.at });
            }
            is_denied = DENIALS.iter().any(|denial| next.word_ahead().eq_ignore_ascii_case(denial));
            next.pass_token()?;
        }
    })
}

/// The last is what follows the apostrophe in "isn't".
const DENIALS: [&str; 4] = ["not", "never", "no", "t"];

#[derive(Clone, Copy)]
struct Cursor<'a> {
    line: &'a str,
    at: usize,
}

impl<'a> Cursor<'a> {
    /// "Trapped", "Escaped in 3 minutes", "Escaped in 3" or "3 minutes".
    fn phrase(&mut self) -> Option<Claim> {
        if self.take("trapped") {
            return self.is_at_a_close().then_some(Claim::Trapped);
        }
        let has_verb = self.take("escaped");
        if has_verb {
            self.skip(|character| character.is_whitespace() || character == ':');
            self.at += Some(self.word_ahead().len()).filter(|&length| length <= "within".len())?;
            self.skip(|character| character.is_whitespace() || character == ':');
        }
        let claim = self.number()?;
        let mut unit = *self;
        unit.skip(char::is_whitespace);
        let has_unit = unit.take("minute");
        if has_unit {
            unit.skip(|character| "(sS)（）".contains(character));
            *self = unit;
        }
        (has_verb && has_unit || (has_verb || has_unit) && self.is_at_a_close()).then_some(claim)
    }

    /// A count of minutes. A fraction, or more digits than any counter holds, is unreadable.
    fn number(&mut self) -> Option<Claim> {
        let start = self.at;
        self.at += usize::from(self.rest().starts_with('-'));
        let is_digit = |character: char| character.is_ascii_digit();
        self.rest().starts_with(is_digit).then(|| self.skip(is_digit))?;
        let mut claim = self.line[start..self.at].parse().map_or(Claim::Unreadable, Claim::Minutes);
        if self.rest().strip_prefix(['.', ',']).is_some_and(|rest| rest.starts_with(is_digit)) {
            self.at += 1;
            self.skip(|character| character == '0');
            claim = if self.rest().starts_with(is_digit) { Claim::Unreadable } else { claim };
            self.skip(is_digit);
        }
        Some(claim)
    }

    /// Whether the sentence ends here: at a mark, at the end of the line, or where the next answer begins.
    fn is_at_a_close(mut self) -> bool {
        self.skip(char::is_whitespace);
        self.rest().starts_with(['!', '.', '！', '。'])
            || !self
                .rest()
                .contains(|character: char| character.is_alphanumeric() || ":=?".contains(character))
            || self.take("escaped")
            || self.take("trapped")
    }

    /// Passes the next word if it is this one, its beginning, or either with a slip.
    fn take(&mut self, wanted: &str) -> bool {
        let word = self.word_ahead();
        let is_alike = (3..=wanted.len() + 2).contains(&word.len()) && {
            let word = word.to_ascii_lowercase();
            let slips = if word[..1] == wanted[..1] && word.len() > 4 { 2 } else { 1 };
            wanted.starts_with(&word) || strsim::osa_distance(&word, wanted) <= slips
        };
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

    /// Passes a word, a number or one other character. `None` at the end of the line.
    fn pass_token(&mut self) -> Option<()> {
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
