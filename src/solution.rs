//! Answers and routes: where the reader and the search meet.

use crate::grid::geometry;
use crate::{Answer, Diagnostic, Direction, Dungeon, Input, Position, read, search};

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
        Some(geometry::path(self.dungeon.start(), self.moves()?))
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
    let mut lines = String::new();
    read(input, |dungeon| {
        dungeon.answer().write_to(&mut lines).expect("a string takes any text");
        lines.push('\n');
    })?;
    Ok(lines)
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
    read(input, |dungeon| solutions.push(dungeon.clone().into_solution()))?;
    Ok(solutions)
}
