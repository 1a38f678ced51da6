//! Seeded dungeons.
//!
//! A seed gives the same dungeon in every release and on every machine. So no code here draws a random
//! `usize` or float, and the tests pin each kind's output. A new style of dungeon needs a new kind.

mod caves;
mod corridors;

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;

use crate::grid::cells::{EXIT, OPEN, ROCK, START};
use crate::{Dungeon, Grid, GridError, Size, SpellingError};

/// What a generated dungeon is like. All but `Random` and `Trapped` always have a way out.
/// As text it is its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Scattered rock, with the start and the exit anywhere. It may be trapped.
    Random,
    /// Halls with a few pillars.
    Open,
    /// Rounded caverns.
    Caves,
    /// Corridors with exactly one way between any two cells.
    #[default]
    Maze,
    /// A single corridor that winds through the whole dungeon.
    Snake,
    /// Caverns with the exit walled in.
    Trapped,
}

impl Kind {
    /// Every kind. A later release may have more.
    pub const ALL: &[Self] = &[Self::Random, Self::Open, Self::Caves, Self::Maze, Self::Snake, Self::Trapped];
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{self:?}").to_ascii_lowercase())
    }
}

impl FromStr for Kind {
    type Err = SpellingError;

    fn from_str(name: &str) -> Result<Self, SpellingError> {
        let found = Self::ALL.iter().find(|kind| kind.to_string() == name);
        found.copied().ok_or(SpellingError("a kind of dungeon, such as maze"))
    }
}

/// Makes a dungeon with one `S` and one `E`. Fails for one cell, and for `Trapped` in two.
///
/// ```
/// use dungeon_escape::{Answer, Kind, Size, generate};
///
/// let size = Size::new(3, 9, 9)?;
/// assert_eq!(generate(size, Kind::Trapped, 7)?.answer(), Answer::Trapped);
/// assert_eq!(generate(size, Kind::Maze, 7)?, generate(size, Kind::Maze, 7)?);
/// # Ok::<(), dungeon_escape::GridError>(())
/// ```
pub fn generate(size: Size, kind: Kind, seed: u32) -> Result<Dungeon, GridError> {
    let min_cells = if kind == Kind::Trapped { 3 } else { 2 };
    if size.cells() < min_cells {
        return Err(GridError::TooSmall(min_cells));
    }
    let grid = Grid { size, cells: vec![ROCK; size.cells()] };
    let mut builder = Builder { grid, random: Rng::with_seed(seed.into()) };
    let [start, exit] = match kind {
        Kind::Random => builder.scatter(),
        Kind::Open => builder.halls(),
        Kind::Caves => builder.caves(),
        Kind::Maze => builder.maze(),
        Kind::Snake => builder.snake(),
        Kind::Trapped => builder.sealed_caves(),
    };
    builder.set(start, START);
    builder.set(exit, EXIT);
    Dungeon::try_from(builder.grid)
}

/// The start and the exit.
type Ends = [[usize; 3]; 2];

/// Digs a dungeon out of solid rock.
struct Builder {
    grid: Grid,
    random: Rng,
}

impl Builder {
    fn random_below(&mut self, bound: usize) -> usize {
        self.random.u32(..bound as u32) as usize
    }

    fn set(&mut self, at: [usize; 3], cell: u8) {
        self.grid.cells[self.grid.size.index(at)] = cell;
    }

    /// Decides for each cell in turn whether it is open.
    fn fill(&mut self, is_open: &mut dyn FnMut(&mut Self, [usize; 3]) -> bool) {
        for cell in 0..self.grid.cells.len() {
            self.grid.cells[cell] = if is_open(self, self.grid.size.coordinates(cell)) { OPEN } else { ROCK };
        }
    }

    /// Moves `here` one step toward `to`, if the two differ on this axis, and opens the cell.
    fn dig_step(&mut self, here: &mut [usize; 3], to: [usize; 3], axis: usize) {
        here[axis] = here[axis].wrapping_add_signed(to[axis].cmp(&here[axis]) as isize);
        self.set(*here, OPEN);
    }

    /// Opens a crooked tunnel that never leads away from `to`.
    fn tunnel(&mut self, mut here: [usize; 3], to: [usize; 3]) {
        self.set(here, OPEN);
        while here != to {
            let axis = self.random_below(3);
            self.dig_step(&mut here, to, axis);
        }
    }

    /// Picks a start in the north-west of the first level, and an exit in the south-east of the last.
    fn far_apart(&mut self) -> Ends {
        let [levels, rows, columns] = self.grid.size.sides();
        let [north, west, south, east] =
            [rows, columns, rows, columns].map(|side| self.random_below(side.div_ceil(4)));
        [[0, north, west], [levels - 1, rows - 1 - south, columns - 1 - east]]
    }

    fn scatter(&mut self) -> Ends {
        let rock_percent = 25 + self.random_below(40);
        self.fill(&mut |builder, _| builder.random_below(100) >= rock_percent);
        let cells = self.grid.cells.len();
        let start = self.random_below(cells);
        let exit = (start + 1 + self.random_below(cells - 1)) % cells;
        [start, exit].map(|cell| self.grid.size.coordinates(cell))
    }

    /// Pillars stand only where an odd row meets an odd column, so they never close anything off.
    fn halls(&mut self) -> Ends {
        self.fill(&mut |builder, [_, row, column]| {
            row % 2 == 0 || column % 2 == 0 || builder.random_below(4) > 0
        });
        self.far_apart()
    }
}
