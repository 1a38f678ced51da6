//! Answers and routes: where the reader and the search meet.

use std::fmt;

use crate::parse::read;
use crate::{Diagnostic, Direction, Dungeon, Input, Position, search};

/// What the judge wants to know. It displays as the judge's line, with no line end.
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

    fn of(minutes: Option<usize>) -> Self {
        minutes.map_or(Self::Trapped, Self::Escaped)
    }

    /// Spelled out by hand, since `write!` would take longer than solving a tiny dungeon.
    fn append_to(self, output: &mut String) {
        let Self::Escaped(minutes) = self else { return output.push_str("Trapped!") };
        output.push_str("Escaped in ");
        for place in (0..=minutes.checked_ilog10().unwrap_or(0)).rev() {
            output.push(char::from(b'0' + (minutes / 10usize.pow(place) % 10) as u8));
        }
        output.push_str(" minute(s).");
    }

    pub(crate) fn append_line(self, output: &mut String) {
        self.append_to(output);
        output.push('\n');
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut line = String::new();
        self.append_to(&mut line);
        formatter.write_str(&line)
    }
}

/// A dungeon with one of its shortest ways out, if it has any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    dungeon: Dungeon,
    moves: Option<Vec<Direction>>,
}

impl Solution {
    /// The dungeon that was solved.
    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    /// The judge's answer.
    pub fn answer(&self) -> Answer {
        Answer::of(self.moves().map(<[_]>::len))
    }

    /// A move for each minute, or `None` when trapped.
    pub fn moves(&self) -> Option<&[Direction]> {
        self.moves.as_deref()
    }

    /// The cells from `S` to `E`, both included, or `None` when trapped.
    pub fn path(&self) -> Option<Vec<Position>> {
        Some(self.dungeon.size().path(self.dungeon.start, self.moves()?))
    }
}

impl Dungeon {
    /// How long the shortest way from `S` to an `E` takes.
    pub fn answer(&self) -> Answer {
        Answer::of(search::minutes_between(&self.grid, self.start, self.exits()))
    }

    /// Like [`Dungeon::answer`], with the route.
    pub fn into_solution(self) -> Solution {
        let moves = search::moves_between(&self.grid, self.start, self.exits());
        Solution { dungeon: self, moves }
    }
}

/// The judge's output: a line for each dungeon, each ending in `\n`. Gives every answer or fails.
///
/// ```
/// use dungeon_escape::solve;
///
/// assert_eq!(solve("1 1 3\nS#E\n0 0 0").unwrap(), "Trapped!\n");
/// assert_eq!(solve("1 1 3\nSE\n0 0 0").unwrap_err().line, 2);
/// ```
pub fn solve<'a>(input: impl Into<Input<'a>>) -> Result<String, Diagnostic> {
    let mut output = String::new();
    read(input.into(), &mut |dungeon| dungeon.answer().append_line(&mut output))?;
    Ok(output)
}

/// A [`Solution`] for each dungeon. Gives every one or fails.
///
/// ```
/// use dungeon_escape::{Direction::*, solve_with_path};
///
/// let solutions = solve_with_path("2 1 2\nS.\n\n#E\n\n0 0 0")?;
/// assert_eq!(solutions[0].moves(), Some(&[East, Down][..]));
/// assert_eq!(solutions[0].path().unwrap()[2], [1, 0, 1].into());
/// # Ok::<(), dungeon_escape::Diagnostic>(())
/// ```
pub fn solve_with_path<'a>(input: impl Into<Input<'a>>) -> Result<Vec<Solution>, Diagnostic> {
    let mut solutions = Vec::new();
    read(input.into(), &mut |dungeon| solutions.push(dungeon.into_solution()))?;
    Ok(solutions)
}
