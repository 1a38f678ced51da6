//! Mazes and snakes: one-cell rooms at every other coordinate, joined by corridors through the walls.
//!
//! That pattern fits odd sides. On an even side one wall in the middle is made thicker, so that the
//! last room still touches the edge. A side of 2 has space for one room, which may sit at 0 or at 1.

use super::{Builder, Ends};
use crate::grid::cells::OPEN;
use crate::{Direction, Size};

/// A corridor is this many times as likely to stay on its level, so that each level looks like a maze itself.
const LEVEL_BIAS: usize = 10;

impl Builder {
    /// Joins the rooms by a random depth-first search. The exit is the deepest room of the last level.
    pub fn maze(&mut self) -> Ends {
        let Some(rooms) = self.rooms() else { return self.corner_to_corner() };
        let size = self.grid.size;
        let mut visited = vec![false; rooms.cells()];
        let mut stack = vec![(0, 0)];
        let (mut deepest, mut exit) = (0, [0; 3]);
        visited[0] = true;
        while let Some(&(room, cell)) = stack.last() {
            let Some((next, axis)) = self.pick_unvisited(rooms, rooms.coordinates(room), &visited) else {
                stack.pop();
                continue;
            };
            // The first corridor always crosses over, so that both halves of a side of 2 are used.
            let cross_over = stack.len() == 1 || self.random_below(6) == 0;
            let reached = self.dig_corridor(size.coordinates(cell), next, axis, cross_over);
            visited[rooms.index(next)] = true;
            stack.push((rooms.index(next), size.index(reached)));
            if reached[0] == size.levels() - 1 && stack.len() > deepest {
                (deepest, exit) = (stack.len(), reached);
            }
        }
        [[0; 3], exit]
    }

    /// Digs back and forth along the rows, and then across the next level. The seed picks the first corner.
    pub fn snake(&mut self) -> Ends {
        let Some(rooms) = self.rooms() else { return self.corner_to_corner() };
        let corner = [self.random_below(2), self.random_below(2)];
        let room_at = |count: usize| {
            let [level, row, column] = rooms.coordinates(count);
            let turned = |place, side, laps: usize| if laps % 2 == 1 { side - 1 - place } else { place };
            let rows_done = count / rooms.columns();
            [
                level,
                turned(row, rooms.rows(), level + corner[0]),
                turned(column, rooms.columns(), rows_done + corner[1]),
            ]
        };
        let start = self.cell_of(room_at(0), [0; 3]);
        let mut here = start;
        for count in 1..rooms.cells() {
            let (last, next) = (room_at(count - 1), room_at(count));
            let axis = usize::from(last[0] == next[0]) + usize::from(last[..2] == next[..2]);
            here = self.dig_corridor(here, next, axis, count == rooms.cells() / 2);
        }
        [start, here]
    }

    /// Returns the number of rooms along each axis, or `None` if only one room fits.
    fn rooms(&self) -> Option<Size> {
        let [levels, rows, columns] = self.grid.size.sides().map(|side| side.div_ceil(2));
        Size::new(levels, rows, columns).ok().filter(|rooms| rooms.cells() > 1)
    }

    fn corner_to_corner(&mut self) -> Ends {
        let ends = [[0; 3], self.grid.size.sides().map(|side| side - 1)];
        self.tunnel(ends[0], ends[1]);
        ends
    }

    /// Returns the cell of a room. On a side of 2 the room may be at 0 or at 1, and `choice` decides.
    fn cell_of(&self, room: [usize; 3], choice: [usize; 3]) -> [usize; 3] {
        [0, 1, 2].map(|axis| match self.grid.size.sides()[axis] {
            2 => choice[axis],
            side => 2 * room[axis] + usize::from(side % 2 == 0 && room[axis] >= side / 4),
        })
    }

    /// Digs to the next room along `axis`, and returns its cell. With `cross_over`, the corridor changes to the other
    /// half of each side of 2. It does so inside the wall between the rooms.
    fn dig_corridor(
        &mut self,
        mut here: [usize; 3],
        room: [usize; 3],
        axis: usize,
        cross_over: bool,
    ) -> [usize; 3] {
        let to = self.cell_of(room, here.map(|place| place ^ usize::from(cross_over)));
        self.set(here, OPEN);
        for axis in [axis, (axis + 1) % 3, (axis + 2) % 3, axis, axis] {
            self.dig_step(&mut here, to, axis);
        }
        to
    }

    /// Picks a random unvisited neighbour of a room. Returns that neighbour, and the axis along which it lies.
    fn pick_unvisited(
        &mut self,
        rooms: Size,
        room: [usize; 3],
        visited: &[bool],
    ) -> Option<([usize; 3], usize)> {
        let (mut picked, mut total) = (None, 0);
        for direction in Direction::ALL {
            if let Some(next) = rooms.neighbour(room, direction).filter(|&next| !visited[rooms.index(next)]) {
                let weight = if direction.axis() == 0 { 1 } else { LEVEL_BIAS };
                total += weight;
                if self.random_below(total) < weight {
                    picked = Some((next, direction.axis()));
                }
            }
        }
        picked
    }
}
