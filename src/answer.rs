//! The judge's line.

use std::fmt;
use std::str::FromStr;

use crate::SpellingError;

const TRAPPED: &str = "Trapped!";
pub const BEFORE_MINUTES: &str = "Escaped in ";
pub const AFTER_MINUTES: &str = " minute(s).";

/// What the judge wants to know. As text it is exactly the judge's line, with no line end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The shortest way out takes this many minutes.
    Escaped(usize),
    /// There is no way out.
    Trapped,
}

impl Answer {
    /// The minutes, or `None` when trapped.
    pub fn minutes(self) -> Option<usize> {
        match self {
            Self::Escaped(minutes) => Some(minutes),
            Self::Trapped => None,
        }
    }

    pub(crate) fn of(minutes: Option<usize>) -> Self {
        minutes.map_or(Self::Trapped, Self::Escaped)
    }

    /// Does without `write!`, which takes longer than solving a tiny dungeon.
    pub(crate) fn write_to(self, text: &mut impl fmt::Write) -> fmt::Result {
        let Self::Escaped(minutes) = self else { return text.write_str(TRAPPED) };
        text.write_str(BEFORE_MINUTES)?;
        text.write_str(itoa::Buffer::new().format(minutes))?;
        text.write_str(AFTER_MINUTES)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.write_to(formatter)
    }
}

impl FromStr for Answer {
    type Err = SpellingError;

    fn from_str(line: &str) -> Result<Self, SpellingError> {
        let minutes = || line.strip_prefix(BEFORE_MINUTES)?.strip_suffix(AFTER_MINUTES)?.parse().ok();
        let answer = Self::of(minutes());
        if answer.to_string() == line {
            Ok(answer)
        } else {
            Err(SpellingError("a line as the judge writes it"))
        }
    }
}
