//! A search that takes the first route it finds.
//!
//! What it prints depends on the order in which it tries the directions, so all 720 are candidates,
//! in each of the two usual styles. Each dungeon rules out those that would have printed something else.

use super::Claim;
use crate::cells::EXIT;
use crate::search::Links;
use crate::{Direction, Dungeon};

#[derive(Clone, Copy)]
pub struct DepthFirst {
    order: [Direction; 6],
    /// Marks a cell when it goes on the stack. Otherwise when it comes off, as recursion does.
    marks_early: bool,
}

impl DepthFirst {
    pub fn all() -> Vec<Self> {
        let nth = |number: usize| {
            let (mut order, mut rest) = (Direction::ALL, number / 2);
            for last in 1..6 {
                order.swap(last, rest % (last + 1));
                rest /= last + 1;
            }
            Self { order, marks_early: number % 2 == 1 }
        };
        (0..2 * 720).map(nth).collect()
    }

    /// Adds the work that this took to `spent`.
    pub fn answer(self, dungeon: &Dungeon, links: &Links, spent: &mut usize) -> Claim {
        let cells = &dungeon.grid.cells;
        let mut visited = vec![false; cells.len()];
        let mut stack = vec![(dungeon.start, 0)];
        *spent += cells.len() / 16;
        while let Some((here, minutes)) = stack.pop() {
            if cells[here] == EXIT {
                return Claim::Minutes(minutes);
            } else if std::mem::replace(&mut visited[here], true) && !self.marks_early {
                continue;
            }
            *spent += 2;
            for next in self.order.into_iter().filter_map(|direction| links.follow(here, direction)) {
                if !visited[next] {
                    visited[next] = self.marks_early;
                    stack.push((next, minutes + 1));
                }
            }
        }
        Claim::Trapped
    }
}
