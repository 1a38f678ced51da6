//! A small input on which each of the usual mistakes gives a wrong output of its own.
//!
//! It has to work on programs that we have never seen, so three rules shape it:
//!
//! - The first dungeons are walled in and share their rows and columns. Bounds tests and array
//!   layouts cannot matter there, and a program that crashes at an edge has answered them already.
//! - Routes are corridors, so the order of directions hardly matters and no faulty search blows up.
//! - Every trapped dungeon is walled in, or has its exit within reach from outside, so that a program
//!   with no bounds test still stops.

use super::{dungeon, size};
use crate::grid::cells::ROCK;
use crate::{Dungeon, format};

/// The insides of walled dungeons: levels are separated by `|`, and rows by spaces.
const WALLED: [&str; 9] = [
    // Wider than it is long, for swapped bounds. It also leaves visited marks and an answer behind.
    "S...E ##### #####",
    "S.#.E ##### #####",
    // Whichever of west and east a depth-first search prefers, one of these leads it the long way.
    // E is off the loop, so even a search that keeps its best arrival arrives only once.
    "#.S.. E.##. #....",
    "..S.# .##.E ....#",
    // Only a diagonal move escapes. Being trapped, it also empties a stale queue.
    "S.### ##E## #####",
    // The first leaves cells in the queue that are a short cut in the second.
    "E.S.. ####. .....",
    "S.... ####. E....",
    // Only a diagonal move between levels escapes.
    "S.### ##### #####|##### #E### #####",
    // 259 minutes, which no byte holds.
    "S........................... ###########################. ............................ \
     .########################### ............................ ###########################. \
     ............................ .########################### ............................ \
     ###########################. ............................ .########################### \
     ............................ ###########################. ............................ \
     .########################### ...........................E",
];

const UNWALLED: [&str; 11] = [
    // Leaves open cells behind, around where the next two will lie.
    "...#S.E ...#### ...#### ...####|...#### ...#### ...#### ...####",
    // Between them, these can be escaped around any one of the six faces.
    "S#E",
    "# S # E",
    // One for each direction. A program that wraps around finds three of them shorter.
    "S..E",
    "E..S",
    "S . . E",
    "E . . S",
    "S|.|.|E",
    "E|.|.|S",
    // By a flat index, S is next to E: across the end of a row, and of a level.
    "..S E##",
    ". . S|E # #",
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
