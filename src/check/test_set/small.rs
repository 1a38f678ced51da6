//! Dungeons of up to about a hundred cells. No random number is a `usize`, whose width differs between hosts.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{reversed, sealed, size, with_ends};
use crate::grid::cells::{OPEN, ROCK};
use crate::grid::geometry::manhattan;
use crate::{Dungeon, Size};

/// Returns every dungeon with these numbers of cells, the smallest first.
pub fn all_of(counts: RangeInclusive<usize>) -> impl Iterator<Item = Dungeon> {
    let sizes = sizes(*counts.end()).into_iter().filter(move |size| counts.contains(&size.cells()));
    sizes.flat_map(|size| {
        let count = size.cells();
        let ends = (0..count).flat_map(move |start| (0..count).map(move |exit| (start, exit)));
        ends.filter(|(start, exit)| start != exit).flat_map(move |(start, exit)| {
            let rocks = (0..1 << count).filter(move |rock| rock & (1 << start | 1 << exit) == 0);
            let cells = move |rock: u32| {
                (0..count).map(|cell| if rock >> cell & 1 == 1 { ROCK } else { OPEN }).collect()
            };
            rocks.map(move |rock| with_ends(size, cells(rock), start, exit))
        })
    })
}

/// Returns the dungeons of five and six cells whose route is longer than it would be with no rock.
pub fn turning_back() -> Vec<Dungeon> {
    all_of(5..=6).filter(|dungeon| detour(dungeon) > Some(0)).collect()
}

/// A small dungeon after a larger dungeon lies among its left-over cells.
pub fn shuffled(random: &mut Rng) -> Vec<Dungeon> {
    let tiny: Vec<Dungeon> = all_of(2..=4).collect();
    let (two_or_three, all) = (tiny.partition_point(|dungeon| dungeon.size().cells() < 4), tiny.len());
    (0..200)
        .map(|place| tiny[below(if place % 2 == 0 { all } else { two_or_three }, random)].clone())
        .collect()
}

/// Returns `each` dungeons of every size with more than four cells, the smallest first.
pub fn of_every_shape(longest: usize, each: usize, random: &mut Rng) -> Vec<Dungeon> {
    let sizes = sizes(longest).into_iter().filter(|size| size.cells() > 4);
    sizes
        .flat_map(|size| std::iter::repeat_n(size, each))
        .map(|size| with_random_rock(size, random))
        .collect()
}

/// Each dungeon is followed by itself with no way out, reversed, and unchanged. Marks that a program forgets to
/// clear are then in the way of its next search.
pub fn changed_copies(random: &mut Rng) -> Vec<Dungeon> {
    let mut sizes = sizes(4);
    sizes.retain(|size| size.cells() > 4);
    let group = |_| {
        let first = with_random_rock(sizes[below(sizes.len(), random)], random);
        [first.clone(), sealed(&first), reversed(&first), first.clone(), first]
    };
    (0..30).flat_map(group).collect()
}

/// A search that is greedy, or marks a cell by a way that is not its shortest, goes wrong only where it has a
/// choice of detours. Two dungeons in three are flat, on each axis in turn.
pub fn rubble(random: &mut Rng) -> Vec<Dungeon> {
    let nth = |number: usize| {
        let flat = (number % 3 < 2).then_some(number / 3 % 3);
        let side = |axis| match flat {
            Some(thin) if thin == axis => 1,
            Some(_) => 4 + below(7, random),
            None => 3 + below(3, random),
        };
        longest_detour_of(size([0, 1, 2].map(side)), 8, 25, random)
    };
    (0..240).map(nth).collect()
}

fn with_random_rock(size: Size, random: &mut Rng) -> Dungeon {
    longest_detour_of(size, [1, 4, 30][below(3, random)], 15 + below(35, random), random)
}

/// Scattered rock mostly gives a straight route or none. So this takes the longest detour of several tries.
fn longest_detour_of(size: Size, tries: usize, rock_percent: usize, random: &mut Rng) -> Dungeon {
    let scattered = |_| {
        let cells =
            (0..size.cells()).map(|_| if below(100, random) < rock_percent { ROCK } else { OPEN }).collect();
        let start = below(size.cells(), random);
        with_ends(size, cells, start, (start + 1 + below(size.cells() - 1, random)) % size.cells())
    };
    (0..tries)
        .map(scattered)
        .max_by_key(|dungeon| (detour(dungeon), dungeon.answer().minutes()))
        .expect("there is a try")
}

/// Returns how many minutes the rock adds to the route, or `None` if there is no route.
fn detour(dungeon: &Dungeon) -> Option<usize> {
    let [start, exit] = [dungeon.start, dungeon.exits[0]].map(|cell| dungeon.size().coordinates(cell));
    Some(dungeon.answer().minutes()? - manhattan(start, exit))
}

/// Returns every size with sides up to `longest`, in order of the number of cells.
fn sizes(longest: usize) -> Vec<Size> {
    let cube = size([longest; 3]);
    let mut sizes: Vec<Size> =
        (0..cube.cells()).map(|cell| size(cube.coordinates(cell).map(|at| at + 1))).collect();
    sizes.sort_by_key(|size| size.cells());
    sizes
}

fn below(bound: usize, random: &mut Rng) -> usize {
    random.u32(..bound as u32) as usize
}
