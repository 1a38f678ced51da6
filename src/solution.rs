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
}

impl fmt::Display for Answer {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut line = Lines::default();
        line.add(*self);
        formatter.write_str(line.into_string().trim_ascii_end())
    }
}

/// The judge's output, spelled out by hand, since `write!` would take longer than solving a tiny dungeon.
#[derive(Default)]
pub(crate) struct Lines(Vec<u8>);

impl Lines {
    pub fn add(&mut self, answer: Answer) {
        let Answer::Escaped(mut minutes) = answer else { return self.0.extend_from_slice(b"Trapped!\n") };
        self.0.extend_from_slice(b"Escaped in ");
        let first = self.0.len();
        loop {
            self.0.push(b'0' + (minutes % 10) as u8);
            minutes /= 10;
            if minutes == 0 {
                break;
            }
        }
        self.0[first..].reverse();
        self.0.extend_from_slice(b" minute(s).\n");
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.0).unwrap_or_default()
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
        Answer::of(search::minutes_between(&self.grid, self.start, &self.exits))
    }

    /// Like [`Dungeon::answer`], with the route.
    pub fn into_solution(self) -> Solution {
        let moves = search::moves_between(&self.grid, self.start, &self.exits);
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
    let mut lines = Lines::default();
    read(input.into(), &mut |dungeon| lines.add(dungeon.answer()))?;
    Ok(lines.into_string())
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
    read(input.into(), &mut |dungeon| solutions.push(dungeon.clone().into_solution()))?;
    Ok(solutions)
}
