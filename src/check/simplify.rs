//! Simpler inputs to try on a program that fails: fewer dungeons, then smaller sides, then more rock.
//!
//! As in delta debugging, each kind of edit is tried on halves, then on quarters, and so on. So if a failure needs
//! only a small part of its input, a few runs remove the rest.

use std::ops::Range;

use crate::grid::cells::{OPEN, ROCK};
use crate::{Dungeon, Grid, Size};

/// A side or a dungeon's cells are cut into no more pieces than this.
const MAX_PIECES: usize = 64;

/// Returns the simpler version of `dungeons` with this number, or `None` if there are no more versions. Each version
/// has fewer cells or fewer open cells, so a loop that keeps a failing version always ends. No `S` or `E` is lost.
///
/// ```
/// use dungeon_escape::{Answer, Dungeon, parse, simplify};
///
/// let fails = |dungeons: &Vec<Dungeon>| dungeons.iter().any(|dungeon| dungeon.answer() == Answer::Trapped);
/// let mut smallest = parse("1 1 2 SE  1 2 5 S.#.. ..#.E").dungeons;
/// while let Some(simpler) = (0..).map_while(|attempt| simplify(&smallest, attempt)).find(fails) {
///     smallest = simpler;
/// }
/// assert_eq!(smallest, parse("1 1 3 S#E").dungeons);
/// ```
pub fn simplify(dungeons: &[Dungeon], attempt: usize) -> Option<Vec<Dungeon>> {
    let count = dungeons.len();
    // Where one dungeon leaves something behind for the next, they may have to shrink in step.
    let groups = (count > 1).then_some(0..count).into_iter().chain((0..count).map(|index| index..index + 1));

    let drops = pieces(count, count).map(Edit::Drop);
    let cuts = groups.flat_map(|group| {
        (0..3).flat_map(move |axis| {
            let (group, side) = (group.clone(), |dungeon: &Dungeon| dungeon.size().sides()[axis]);
            let shortest = dungeons[group.clone()].iter().map(side).min().unwrap_or(0);
            pieces(shortest, MAX_PIECES).map(move |slices| Edit::Cut { group: group.clone(), axis, slices })
        })
    });
    let fills = dungeons.iter().enumerate().flat_map(|(index, dungeon)| {
        let cells = &dungeon.grid.cells;
        let open = pieces(cells.len(), MAX_PIECES).filter(|piece| cells[piece.clone()].contains(&OPEN));
        open.map(move |cells| Edit::Fill { index, cells })
    });
    let edit = drops
        .chain(cuts)
        .chain(fills)
        .filter(|edit| edit.keeps_start_and_exit_apart(dungeons))
        .nth(attempt)?;
    Some(edit.apply(dungeons.to_vec()))
}

/// Returns the halves of `0..length`, then its quarters, and so on. No piece is the whole range.
fn pieces(length: usize, max_pieces: usize) -> impl Iterator<Item = Range<usize>> {
    let halved = |&width: &usize| (width > 1).then(|| width.div_ceil(2));
    let widths =
        std::iter::successors(halved(&length), halved).take_while(move |width| length / width <= max_pieces);
    widths
        .flat_map(move |width| (0..length).step_by(width).map(move |start| start..length.min(start + width)))
}

enum Edit {
    /// Removes whole dungeons.
    Drop(Range<usize>),
    /// Takes levels, rows or columns out of each dungeon in a group.
    Cut { group: Range<usize>, axis: usize, slices: Range<usize> },
    /// Turns open cells of one dungeon into rock.
    Fill { index: usize, cells: Range<usize> },
}

impl Edit {
    fn keeps_start_and_exit_apart(&self, dungeons: &[Dungeon]) -> bool {
        let Self::Cut { group, axis, slices } = self else { return true };
        dungeons[group.clone()].iter().all(|dungeon| {
            let moved = |cell| after_cut(dungeon.size(), cell, *axis, slices);
            dungeon.exits.iter().all(|&exit| moved(exit) != moved(dungeon.start))
        })
    }

    fn apply(self, mut dungeons: Vec<Dungeon>) -> Vec<Dungeon> {
        match self {
            Self::Drop(dropped) => drop(dungeons.drain(dropped)),
            Self::Cut { group, axis, slices } => {
                dungeons[group].iter_mut().for_each(|dungeon| *dungeon = cut(dungeon, axis, &slices))
            }
            Self::Fill { index, cells } => {
                let cells = dungeons[index].grid.cells[cells].iter_mut();
                cells.filter(|cell| **cell == OPEN).for_each(|cell| *cell = ROCK);
            }
        }
        dungeons
    }
}

fn cut(dungeon: &Dungeon, axis: usize, slices: &Range<usize>) -> Dungeon {
    let (old_size, old_cells) = (dungeon.size(), &dungeon.grid.cells);
    let mut sides = old_size.sides();
    sides[axis] -= slices.len();
    let size = Size::new(sides[0], sides[1], sides[2]).expect("no piece is the whole side");
    let kept = (0..old_cells.len()).filter(|&cell| !slices.contains(&old_size.coordinates(cell)[axis]));
    let mut cells: Vec<u8> = kept.map(|cell| old_cells[cell]).collect();
    for &end in dungeon.exits.iter().chain([&dungeon.start]) {
        cells[size.index(after_cut(old_size, end, axis, slices))] = old_cells[end];
    }
    Dungeon::try_from(Grid { size, cells }).expect("S was kept")
}

/// Returns where a cell is after a cut. A cell inside the cut moves to the nearest earlier slice, if there is one.
fn after_cut(size: Size, cell: usize, axis: usize, slices: &Range<usize>) -> [usize; 3] {
    let mut place = size.coordinates(cell);
    place[axis] = match place[axis] {
        at if at < slices.start => at,
        at if at < slices.end => slices.start.saturating_sub(1),
        at => at - slices.len(),
    };
    place
}
