//! The test set: seeded inputs, from the smallest dungeons to the largest.
//!
//! Nearly every real mistake shows on a few cells, so most dungeons are [`small`]. A few are [`large`]. Right programs
//! may clear full-size arrays for every dungeon, so no input has more than a few hundred dungeons.

mod checkup;
mod large;
mod small;

use fastrand::Rng;

use crate::grid::STATEMENT_SIDE;
use crate::grid::cells::{EXIT, ROCK, START};
use crate::{Direction, Dungeon, Grid, Size};
pub use checkup::checkup;

/// One input of the [`test_set`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestInput {
    /// The name can be a file name. The names sort in the set's order.
    pub name: &'static str,
    /// What the input holds.
    pub about: &'static str,
    /// Each dungeon has one `S` and one `E`.
    pub dungeons: Vec<Dungeon>,
}

/// Inputs that find the mistakes in a program: the check-up, then the rest from small to large.
///
/// No side is above `max_side`, or above 100. The public judges' limit is 30. A later release may improve the set.
///
/// ```
/// use dungeon_escape::{format, test_set, validate};
///
/// assert!(test_set(30).iter().all(|input| validate(format(&input.dungeons), 30).is_ok()));
/// ```
pub fn test_set(max_side: usize) -> Vec<TestInput> {
    make_set(max_side, &mut Rng::with_seed(532), 1)
}

impl TestInput {
    /// The [`test_set`] with other random dungeons, so that a table of the public answers does not pass it.
    ///
    /// ```
    /// use dungeon_escape::{TestInput, test_set};
    ///
    /// assert_ne!(TestInput::seeded_set(5, 2024), test_set(5));
    /// ```
    pub fn seeded_set(max_side: usize, seed: u32) -> Vec<Self> {
        // The high bit keeps every seed apart from the public set's.
        let random = &mut Rng::with_seed(1 << 32 | u64::from(seed));
        let full_size_seed = random.u32(2..);
        make_set(max_side, random, full_size_seed)
    }
}

fn make_set(max_side: usize, random: &mut Rng, full_size_seed: u32) -> Vec<TestInput> {
    let side = max_side.clamp(2, STATEMENT_SIDE);
    let inputs = [
        ("01-checkup", "the check-up", checkup::dungeons()),
        ("02-three-cells", "every dungeon of two or three cells", small::all_of(2..=3).collect()),
        ("03-four-cells", "every dungeon of four cells", small::all_of(4..=4).collect()),
        ("04-turning-back", "the smallest routes that lead away from E", small::turning_back()),
        ("05-shuffled", "tiny dungeons in random order", small::shuffled(random)),
        ("06-small", "small dungeons of every shape", small::of_every_shape(3, 6, random)),
        ("07-left-overs", "small dungeons, each followed by changed copies", small::changed_copies(random)),
        ("08-medium", "dungeons of up to five cells a side", small::of_every_shape(5, 1, random)),
        // A mistake that needs a long side shrinks much further from a corridor than from rubble.
        ("09-thin", "long thin dungeons on each axis", large::thin(side)),
        ("10-rubble", "scattered rock, with many routes of nearly the same length", small::rubble(random)),
        ("11-many-routes", "a hall with very many routes, then a corridor", large::many_routes(side)),
        ("12-flat", "flat dungeons at full size", large::flat(side)),
        ("13-full-size", "full-size dungeons of every kind", large::of_every_kind(side, full_size_seed)),
        ("14-extremes", "the longest route, and the most cells to search", large::extremes(side)),
    ];
    let mut set = Vec::from(inputs.map(|(name, about, dungeons)| TestInput { name, about, dungeons }));
    set.retain_mut(|input| {
        input.dungeons.retain(|dungeon| dungeon.size().sides().iter().all(|&side| side <= max_side));
        !input.dungeons.is_empty()
    });
    set
}

fn size([levels, rows, columns]: [usize; 3]) -> Size {
    Size::new(levels, rows, columns).expect("the set's sides are from 1 to 100")
}

fn dungeon(size: Size, cells: Vec<u8>) -> Dungeon {
    Dungeon::try_from(Grid { size, cells }).expect("each of the set's dungeons has one S")
}

/// Puts `S` and `E` among the cells.
fn with_ends(size: Size, mut cells: Vec<u8>, start: usize, exit: usize) -> Dungeon {
    (cells[start], cells[exit]) = (START, EXIT);
    dungeon(size, cells)
}

/// Returns the same dungeon, from `E` to `S`.
fn reversed(dungeon: &Dungeon) -> Dungeon {
    with_ends(dungeon.size(), dungeon.grid.cells.clone(), dungeon.exits[0], dungeon.start)
}

/// Returns the same dungeon with rock all around `E`. If `S` is next to `E`, `S` stays.
fn sealed(dungeon: &Dungeon) -> Dungeon {
    let (size, mut cells) = (dungeon.size(), dungeon.grid.cells.clone());
    neighbours(size, dungeon.exits[0]).for_each(|cell| cells[cell] = ROCK);
    with_ends(size, cells, dungeon.start, dungeon.exits[0])
}

fn neighbours(size: Size, cell: usize) -> impl Iterator<Item = usize> {
    let here = size.coordinates(cell);
    Direction::ALL.into_iter().filter_map(move |way| Some(size.index(size.neighbour(here, way)?)))
}
