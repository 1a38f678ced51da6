//! The result that a line of output states, whatever its wording.

use crate::Answer;
use crate::answer::{AFTER_MINUTES, BEFORE_MINUTES};

/// What a program says of a dungeon.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// The number may be negative, if a counter has overflowed.
    Minutes(i64),
    Trapped,
    /// The line is in the place of an answer, but we cannot read a result in it.
    Unreadable,
}

impl Claim {
    pub fn of(minutes: Option<i64>) -> Self {
        minutes.map_or(Self::Trapped, Self::Minutes)
    }

    /// Returns the claim in the judge's words.
    pub fn line(self) -> Option<String> {
        match self {
            Self::Minutes(minutes) => Some(format!("{BEFORE_MINUTES}{minutes}{AFTER_MINUTES}")),
            Self::Trapped => Some(Answer::Trapped.to_string()),
            Self::Unreadable => None,
        }
    }
}

impl From<Answer> for Claim {
    fn from(answer: Answer) -> Self {
        Self::of(answer.minutes().map(|minutes| minutes as i64))
    }
}
