//! The check-up: a small input on which each known mistake gives a wrong output of its own. A mistake that we do not
//! know should give yet another output, so that no false suspect is named. `tests/package/slips.js` tests that.
//!
//! The check-up has to work on programs that we have never seen, so three rules shape it:
//!
//! - The first dungeons are walled in and share their rows and columns. Bounds tests and array
//!   layouts cannot matter there, and a program that crashes at an edge has answered those dungeons already.
//! - Routes are corridors, so the order of directions hardly matters and no faulty search blows up.
//! - Every trapped dungeon is walled in, or has its exit within reach from outside, so that a program
//!   with no bounds test still stops.

use super::{dungeon, size};
use crate::grid::cells::ROCK;
use crate::{Dungeon, format};

/// The insides of walled dungeons: levels are separated by `|`, and rows by spaces.
const WALLED: &[&str] = &[
    // This dungeon is wider than it is long, for swapped bounds. Only a program that keeps something from one
    // dungeon to the next can give two different answers to the two copies.
    "S...E ##### #####",
    "S...E ##### #####",
    "S.#.E ##### #####",
    // A search that goes wrong after its first move still finds this E.
    "##### ##### ###SE",
    // Whether a depth-first search prefers west or east, one of these two dungeons leads it the long way.
    // E is off the loop, so even a search that keeps its best arrival arrives only once.
    "#.S.. E.##. #....",
    "..S.# .##.E ....#",
    // Only a diagonal move escapes. A right search is trapped, so it empties a stale queue.
    "S.### ##E## #####",
    // The first of these dungeons leaves cells in the queue that are a short cut in the second.
    "E.S.. ####. .....",
    "S.... ####. E....",
    // Only a diagonal move between levels escapes.
    "S.### ##### #####|##### #E### #####",
    // The route goes down and up again. Even a bounds test with the wrong side allows these moves.
    "##### S#E## #####|##### ...## #####",
    // The route takes 259 minutes, which no byte holds.
    "S........................... ###########################. ............................ \
     .########################### ............................ ###########################. \
     ............................ .########################### ............................ \
     ###########################. ............................ .########################### \
     ............................ ###########################. ............................ \
     .########################### ...........................E",
];

const UNWALLED: &[&str] = &[
    // This dungeon leaves open cells behind, around the place where the next two dungeons will lie.
    "...#S.E ...#### ...#### ...####|...#### ...#### ...#### ...####",
    // A program that steps outside any of the six faces escapes from one of these two dungeons.
    "S#E",
    "# S # E",
    // There is a corridor for each direction. A program that wraps around finds a shorter route.
    "S..E",
    "E..S",
    "S . . E",
    "E . . S",
    "S|.|.|E",
    "E|.|.|S",
    // By a flat index, S is next to E: across the end of a row, and of a level.
    "..S E##",
    ". . S|E # #",
    // The last move stays in its level, for a program that changes level rightly but misses E there.
    "S#|.#|.E",
    // There is no rock, and neither S nor E is at an end. A search must also come back from a dead end.
    "..S.E.",
];

/// An input, within the judges' limit of 30, that tells the usual mistakes apart. Run a program on
/// it, and give what that prints to [`compare`](crate::compare()).
///
/// ```
/// use dungeon_escape::{checkup, compare, solve};
///
/// let input = checkup();
/// assert!(compare(&input, &solve(&input)?)?.accepted);
/// # Ok::<(), dungeon_escape::Diagnostic>(())
/// ```
pub fn checkup() -> String {
    format(&dungeons())
}

pub fn dungeons() -> Vec<Dungeon> {
    let sketches = WALLED.iter().map(|sketch| (sketch, 1)).chain(UNWALLED.iter().map(|sketch| (sketch, 0)));
    sketches.map(|(sketch, wall)| build(sketch.as_bytes(), wall)).collect()
}

fn build(sketch: &[u8], wall: usize) -> Dungeon {
    let cells: Vec<u8> = sketch.iter().copied().filter(|byte| !b" |".contains(byte)).collect();
    let count = |marks: &[u8]| 1 + sketch.iter().filter(|byte| marks.contains(byte)).count();
    let (levels, all_rows) = (count(b"|"), count(b" |"));
    let sides = [levels, all_rows / levels, cells.len() / all_rows];
    let [inside, whole] = [0, 2 * wall].map(|more| size(sides.map(|side| side + more)));
    let mut walled = vec![ROCK; whole.cells()];
    for (index, cell) in cells.into_iter().enumerate() {
        walled[whole.index(inside.coordinates(index).map(|at| at + wall))] = cell;
    }
    dungeon(whole, walled)
}
