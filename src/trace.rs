//! The textbook search, with a record of each step, so that a class can watch it.
//!
//! [`trace`] has no optimisation, and a student can read it as the model solution. Two of its three
//! variants are common mistakes. Each mistake differs from breadth-first search in one line.

use std::collections::VecDeque;
use std::fmt;

use crate::grid::cells::{EXIT, ROCK};
use crate::{Direction, Dungeon};

/// A variant of the textbook search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// The right search. It uses a queue, and marks a cell as visited when it adds the cell.
    #[default]
    BreadthFirst,
    /// Uses a stack in place of the queue. It finds a route, but often not the shortest route.
    DepthFirst,
    /// Marks a cell only when it takes the cell from the queue. Its answer is right, but it adds a
    /// cell once for each shortest route to that cell, so it is far too slow in open space.
    LateMarking,
}

impl fmt::Display for Search {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::BreadthFirst => "breadth-first",
            Self::DepthFirst => "depth-first",
            Self::LateMarking => "late-marking",
        })
    }
}

/// One addition to the queue or the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// An index into [`Dungeon::cells`].
    pub cell: usize,
    /// The index of the entry that added this entry. It is `None` for the start.
    pub parent: Option<usize>,
}

/// Everything that a search did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The entries, in the order in which the search added them. Entry 0 is the start.
    pub entries: Vec<Entry>,
    /// The indices of the entries, in the order in which the search took them.
    pub taken: Vec<usize>,
    /// This search's answer. It is `None` if the search took no exit.
    pub minutes: Option<usize>,
    /// False if the search stopped because it needed more than `max_entries`.
    pub complete: bool,
}

/// Runs a search until it takes an exit or has nothing left to take, and records each step.
///
/// ```
/// use dungeon_escape::{Search, trace};
///
/// let dungeon = "1 2 2  S. .E".parse()?;
/// assert_eq!(trace(&dungeon, Search::BreadthFirst, 100).entries.len(), 4);
/// // Both neighbours of E add it, because E is not yet marked.
/// assert_eq!(trace(&dungeon, Search::LateMarking, 100).entries.len(), 5);
/// # Ok::<(), dungeon_escape::Diagnostic>(())
/// ```
pub fn trace(dungeon: &Dungeon, search: Search, max_entries: usize) -> Trace {
    let (size, cells) = (dungeon.size(), &dungeon.grid.cells);
    let mut visited = vec![false; cells.len()];
    let mut entries = vec![Entry { cell: dungeon.start, parent: None }];
    let mut taken = Vec::new();
    // The queue holds the index of an entry, and the minutes from the start to its cell.
    let mut queue = VecDeque::from([(0, 0)]);

    // A queue gives its oldest entry, and a stack gives its newest entry.
    let take = if search == Search::DepthFirst { VecDeque::pop_back } else { VecDeque::pop_front };

    while let Some((entry, minutes)) = take(&mut queue) {
        let cell = entries[entry].cell;
        taken.push(entry);
        visited[cell] = true;
        if cells[cell] == EXIT {
            return Trace { entries, taken, minutes: Some(minutes), complete: true };
        }

        // The page's links store a step, so the order of the directions must never change.
        for direction in Direction::ALL {
            // Skip a neighbour that is outside the dungeon, is rock, or has been visited.
            let Some(position) = size.neighbour(size.coordinates(cell), direction) else { continue };
            let neighbour = size.index(position);
            if cells[neighbour] == ROCK || visited[neighbour] {
                continue;
            }
            if entries.len() >= max_entries {
                return Trace { entries, taken, minutes: None, complete: false };
            }

            // Mark the neighbour now, so that no other cell adds it while it waits in the queue.
            if search != Search::LateMarking {
                visited[neighbour] = true;
            }
            queue.push_back((entries.len(), minutes + 1));
            entries.push(Entry { cell: neighbour, parent: Some(entry) });
        }
    }
    Trace { entries, taken, minutes: None, complete: true }
}
