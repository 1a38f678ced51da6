//! Makes caverns from value noise. Each point of a coarse lattice gets a random height. A cell's height is
//! interpolated from the eight points around it, and the cell is open if that height is low.

use super::{Builder, Ends};
use crate::grid::cells::{OPEN, ROCK};
use crate::grid::geometry::manhattan;
use crate::search;

/// The cells from one lattice point to the next, along each axis.
const SPACING: [usize; 3] = [2, 3, 3];
/// Heights are from 0 to 255. This threshold is just above the height at which caverns begin to join up.
const OPEN_BELOW: usize = 118;

impl Builder {
    pub fn caves(&mut self) -> Ends {
        let [start, exit] = self.caverns();
        let [from, to] = [start, exit].map(|end| self.grid.size.index(end));
        if search::minutes_between(&self.grid, from, &[to]).is_none() {
            self.join(start, exit);
        }
        [start, exit]
    }

    /// Fills all the cells at one Manhattan distance from the exit. Every path to the exit would have to cross them.
    pub fn sealed_caves(&mut self) -> Ends {
        let [start, exit] = self.caverns();
        self.join(start, exit);
        let radius = manhattan(start, exit).div_ceil(4);
        self.fill(&mut |builder, at| {
            manhattan(at, exit) != radius && builder.grid.cells[builder.grid.size.index(at)] != ROCK
        });
        [start, exit]
    }

    fn join(&mut self, start: [usize; 3], exit: [usize; 3]) {
        let bend = self.grid.size.sides().map(|side| self.random_below(side));
        self.tunnel(start, bend);
        self.tunnel(bend, exit);
    }

    fn caverns(&mut self) -> Ends {
        let sides = self.grid.size.sides();
        let points = [0, 1, 2].map(|axis| (sides[axis] - 1) / SPACING[axis] + 2);
        let heights: Vec<u8> = (0..points.iter().product()).map(|_: usize| self.random.u8(..)).collect();
        self.fill(&mut |_, at| {
            let blend = (0..8).map(|corner| {
                let (mut point, mut weight) = (0, 1);
                for axis in 0..3 {
                    let (is_far, past) = (corner >> axis & 1, at[axis] % SPACING[axis]);
                    point = point * points[axis] + at[axis] / SPACING[axis] + is_far;
                    weight *= if is_far == 1 { past } else { SPACING[axis] - past };
                }
                weight * usize::from(heights[point])
            });
            blend.sum::<usize>() < OPEN_BELOW * SPACING.iter().product::<usize>()
        });
        let ends = self.far_apart();
        ends.into_iter().for_each(|end| self.set(end, OPEN));
        ends
    }
}
