//! The recorded search, by example and against the naive search.

use dungeon_escape::{Dungeon, Search, Size, Trace, trace};
use proptest::prelude::*;

use crate::strategies;

#[path = "../../src/search/naive.rs"]
mod naive;

const NO_LIMIT: usize = usize::MAX;

fn open_level(side: usize) -> Dungeon {
    let cells = format!("S{}E", ".".repeat(side * side - 2));
    Dungeon::new(Size::new(1, side, side).unwrap(), &cells).unwrap()
}

fn cells_of(trace: &Trace) -> Vec<usize> {
    trace.entries.iter().map(|entry| entry.cell).collect()
}

fn coordinates(dungeon: &Dungeon, cell: usize) -> [usize; 3] {
    let (rows, columns) = (dungeon.size().rows(), dungeon.size().columns());
    [cell / columns / rows, cell / columns % rows, cell % columns]
}

#[test]
fn late_marking_adds_a_cell_once_for_each_shortest_route_to_it() {
    let dungeon = open_level(10);
    assert_eq!(trace(&dungeon, Search::BreadthFirst, NO_LIMIT).entries.len(), 100);
    // The numbers of routes form a square in Pascal's triangle, whose sum is C(20, 10) - 1.
    assert_eq!(trace(&dungeon, Search::LateMarking, NO_LIMIT).entries.len(), 184_755);
}

#[test]
fn neighbours_are_added_up_down_north_south_west_east() {
    let dungeon = "3 3 3  ### #.# ###  #.# .S. #.#  ### #.# ###".parse().unwrap();
    for (search, taken) in [
        (Search::BreadthFirst, [0, 1, 2, 3, 4, 5, 6]),
        (Search::LateMarking, [0, 1, 2, 3, 4, 5, 6]),
        (Search::DepthFirst, [0, 6, 5, 4, 3, 2, 1]),
    ] {
        let found = trace(&dungeon, search, NO_LIMIT);
        assert_eq!(cells_of(&found), [13, 4, 22, 10, 16, 12, 14]);
        assert_eq!((found.taken, found.minutes, found.complete), (taken.into(), None, true));
    }
}

#[test]
fn depth_first_search_can_take_the_long_way() {
    let dungeon = "1 3 3  S.. .#. E..".parse().unwrap();
    assert_eq!(trace(&dungeon, Search::BreadthFirst, NO_LIMIT).minutes, Some(2));
    assert_eq!(trace(&dungeon, Search::DepthFirst, NO_LIMIT).minutes, Some(6));
}

#[test]
fn a_search_is_incomplete_only_if_it_needs_more_entries_than_the_limit() {
    let outcome = |max_entries| {
        let found = trace(&open_level(10), Search::BreadthFirst, max_entries);
        (found.entries.len(), found.minutes, found.complete)
    };
    assert_eq!(outcome(100), (100, Some(18), true));
    assert_eq!(outcome(99), (99, None, false));
    assert_eq!(outcome(1), (1, None, false));
}

proptest! {
    #![proptest_config(strategies::seeded(1000))]

    #[test]
    fn each_search_agrees_with_the_naive_search(dungeon in strategies::dungeons([1..4usize, 1..6, 1..6])) {
        let is_open = |place: [usize; 3]| dungeon.cell(place.into()).is_some_and(|cell| cell != '#');
        let exits: Vec<_> = dungeon.exits().map(|exit| [exit.level, exit.row, exit.column]).collect();
        let start = coordinates(&dungeon, dungeon.cells().find('S').unwrap());
        let shortest = naive::minutes(is_open, start, &exits);

        for search in [Search::BreadthFirst, Search::LateMarking, Search::DepthFirst] {
            let found = trace(&dungeon, search, NO_LIMIT);
            let place = |entry: usize| coordinates(&dungeon, found.entries[entry].cell);
            for entry in 1..found.entries.len() {
                let parent = place(found.entries[entry].parent.unwrap());
                let distance: usize = (0..3).map(|axis| parent[axis].abs_diff(place(entry)[axis])).sum();
                prop_assert!(distance == 1 && is_open(place(entry)));
            }

            // The answer is the length of the chain of parents from the exit that was taken last.
            let last = *found.taken.last().unwrap();
            let moves = std::iter::successors(Some(last), |&entry| found.entries[entry].parent).count() - 1;
            prop_assert_eq!(found.minutes, exits.contains(&place(last)).then_some(moves));
            if search == Search::DepthFirst {
                prop_assert!(found.minutes.is_some() == shortest.is_some() && found.minutes >= shortest);
            } else {
                prop_assert_eq!(found.minutes, shortest);
            }
        }
    }
}
