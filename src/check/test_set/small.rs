//! Dungeons of up to about a hundred cells. Nothing here draws a `usize`, whose width differs between hosts.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{reversed, sealed, size, with_ends};
use crate::grid::cells::{OPEN, ROCK};
use crate::grid::geometry::manhattan;
use crate::{Dungeon, Size};

/// Every dungeon with so many cells, the smallest first.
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

/// Those of five and six cells whose route is longer than it would be with no rock.
pub fn turning_back() -> Vec<Dungeon> {
    all_of(5..=6).filter(|one| detour(one) > Some(0)).collect()
}

/// A small dungeon after a larger one lies among its left-over cells.
pub fn shuffled(random: &mut Rng) -> Vec<Dungeon> {
    let tiny: Vec<Dungeon> = all_of(2..=4).collect();
    let (two_or_three, all) = (tiny.partition_point(|one| one.size().cells() < 4), tiny.len());
    (0..200).map(|turn| tiny[below(if turn % 2 == 0 { all } else { two_or_three }, random)].clone()).collect()
}

/// Some of each size with more than four cells, the smallest first.
pub fn of_every_shape(longest: usize, each: usize, random: &mut Rng) -> Vec<Dungeon> {
    let sizes = sizes(longest).into_iter().filter(|size| size.cells() > 4);
    sizes.flat_map(|size| std::iter::repeat_n(size, each)).map(|size| winding(size, random)).collect()
}

/// Each dungeon is followed by itself with no way out, reversed, and unchanged. Marks that a program forgets to
/// clear are then in the way of its next search.
pub fn changed_copies(random: &mut Rng) -> Vec<Dungeon> {
    let mut sizes = sizes(4);
    sizes.retain(|size| size.cells() > 4);
    let group = |_| {
        let first = winding(sizes[below(sizes.len(), random)], random);
        [first.clone(), sealed(&first), reversed(&first), first.clone(), first]
    };
    (0..30).flat_map(group).collect()
}

/// A search that is greedy, or marks a cell by a way that is not its shortest, goes wrong only where it has a
/// choice of detours. Two in three are flat, on each axis in turn.
pub fn rubble(random: &mut Rng) -> Vec<Dungeon> {
    let nth = |turn: usize| {
        let flat = (turn % 3 < 2).then_some(turn / 3 % 3);
        let side = |axis| match flat {
            Some(thin) if thin == axis => 1,
            Some(_) => 4 + below(7, random),
            None => 3 + below(3, random),
        };
        roundabout(size([0, 1, 2].map(side)), 8, 25, random)
    };
    (0..240).map(nth).collect()
}

fn winding(size: Size, random: &mut Rng) -> Dungeon {
    roundabout(size, [1, 4, 30][below(3, random)], 15 + below(35, random), random)
}

/// Scattered rock mostly gives a straight route or none. This takes the most roundabout of some tries.
fn roundabout(size: Size, tries: usize, rock_percent: usize, random: &mut Rng) -> Dungeon {
    let scattered = |_| {
        let cells =
            (0..size.cells()).map(|_| if below(100, random) < rock_percent { ROCK } else { OPEN }).collect();
        let start = below(size.cells(), random);
        with_ends(size, cells, start, (start + 1 + below(size.cells() - 1, random)) % size.cells())
    };
    (0..tries).map(scattered).max_by_key(|one| (detour(one), one.answer().minutes())).expect("there is a try")
}

/// How many minutes the rock adds to the route. `None` when trapped.
fn detour(one: &Dungeon) -> Option<usize> {
    let [start, exit] = [one.start, one.exits[0]].map(|cell| one.size().coordinates(cell));
    Some(one.answer().minutes()? - manhattan(start, exit))
}

/// The fewest cells first.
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
