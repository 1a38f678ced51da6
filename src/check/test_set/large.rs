//! Large dungeons, for the mistakes that small dungeons do not show:
//! short arrays and queues, a small "infinity", and slow searches.

use super::{neighbours, reversed, sealed, size, with_ends};
use crate::grid::JUDGES_SIDE;
use crate::grid::cells::{OPEN, ROCK};
use crate::{Dungeon, Kind, Size, generate};

/// Each corridor comes twice and then backwards, for arrays that are cleared only in part.
pub fn thin(side: usize) -> Vec<Dungeon> {
    let shapes = [(side.min(10), 1), (side, 1), (side, 2)].into_iter().flat_map(|(length, width)| {
        [0, 1, 2].map(|long| size([0, 1, 2].map(|axis| if axis == long { length } else { width })))
    });
    shapes.map(hall).flat_map(|hall| [hall.clone(), hall.clone(), reversed(&hall), sealed(&hall)]).collect()
}

/// A search that marks cells on leaving the queue follows every shortest route, and an open cube has so
/// many routes that the search fills the memory. This hall has 2.7 million routes, which fit in memory. The
/// search then runs out of time, because each route goes on through a long corridor.
pub fn many_routes(side: usize) -> Vec<Dungeon> {
    let Some(levels @ 1..) = side.min(5).checked_sub(2) else { return Vec::new() };
    let (side, hall) = (side.min(JUDGES_SIDE), side.min(13));
    let (below, whole) = (corridor(size([levels, side, side])), size([levels + 2, side, side]));
    let mut cells = vec![ROCK; 2 * side * side];
    (0..hall).for_each(|row| cells[row * side..][..hall].fill(OPEN));
    cells[whole.index([1, 0, 0])] = OPEN;
    let exit = cells.len() + below.exits[0];
    cells.extend(below.grid.cells.iter().map(|&cell| if cell == ROCK { ROCK } else { OPEN }));
    vec![with_ends(whole, cells, whole.index([0, hall - 1, hall - 1]), exit)]
}

pub fn flat(side: usize) -> Vec<Dungeon> {
    let sheets = [[1, side, side], [side, 1, side], [side, side, 1]].map(size);
    sheets
        .into_iter()
        .flat_map(|sheet| [corridor(sheet), reversed(&hall(sheet)), sealed(&hall(sheet))])
        .collect()
}

pub fn of_every_kind(side: usize, seed: u32) -> Vec<Dungeon> {
    let made = |&kind| generate(size([side; 3]), kind, seed).expect("a cube has at least eight cells");
    Kind::ALL.iter().map(made).collect()
}

/// These cubes have the longest route, the most cells to visit, and the longest queue.
pub fn extremes(side: usize) -> Vec<Dungeon> {
    let cube = size([side; 3]);
    let from_the_centre = with_ends(cube, vec![OPEN; cube.cells()], cube.index([side / 2; 3]), 0);
    vec![corridor(cube), sealed(&hall(cube)), from_the_centre, reversed(&hall(cube)), hall(cube)]
}

/// A hall has no rock. S is its first cell, and E is its last cell.
fn hall(size: Size) -> Dungeon {
    with_ends(size, vec![OPEN; size.cells()], 0, size.cells() - 1)
}

/// A corridor from the first cell that never touches itself: 10,864 minutes in 30×30×30. It is the deepest
/// trail of a depth-first walk that always takes the earliest cell, and so packs each level tightly.
fn corridor(size: Size) -> Dungeon {
    // For each cell, these hold the cell that it was entered from, and how many of its neighbours are on the trail.
    let (mut came_from, mut touching) = (vec![None; size.cells()], vec![0u8; size.cells()]);
    let (mut trail, mut entering, mut deepest) = (Vec::new(), Some(0), (0, 0));
    loop {
        if let Some(cell) = entering {
            came_from[cell] = Some(trail.last().copied().unwrap_or(0));
            trail.push(cell);
            neighbours(size, cell).for_each(|next| touching[next] += 1);
            deepest = deepest.max((trail.len(), cell));
        } else if let Some(cell) = trail.pop() {
            neighbours(size, cell).for_each(|next| touching[next] -= 1);
        }
        let Some(&head) = trail.last() else { break };
        entering =
            neighbours(size, head).filter(|&next| came_from[next].is_none() && touching[next] == 1).min();
    }
    let ((length, exit), mut cells) = (deepest, vec![ROCK; size.cells()]);
    std::iter::successors(Some(exit), |&cell| came_from[cell])
        .take(length)
        .for_each(|cell| cells[cell] = OPEN);
    with_ends(size, cells, 0, exit)
}
