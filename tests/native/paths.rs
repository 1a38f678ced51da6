//! Answers, paths and distances against the `pathfinding` crate.

use dungeon_escape::{
    Answer, Dungeon, Grid, GridError, Position, Size, distances, format, shortest_path, solve,
    solve_with_path,
};
use pathfinding::prelude::{bfs, dijkstra_all};
use proptest::prelude::*;

use crate::strategies;

fn cell(dungeon: &Dungeon, Position { level, row, column }: Position) -> Option<u8> {
    let size = dungeon.size();
    let inside = level < size.levels() && row < size.rows() && column < size.columns();
    inside.then(|| dungeon.cells().as_bytes()[(level * size.rows() + row) * size.columns() + column])
}

fn moved(Position { level, row, column }: Position, letter: char) -> Position {
    let shift = |place: usize, back, forward| {
        place.wrapping_add(usize::from(letter == forward)).wrapping_sub(usize::from(letter == back))
    };
    [shift(level, 'U', 'D'), shift(row, 'N', 'S'), shift(column, 'W', 'E')].into()
}

fn neighbours(dungeon: &Dungeon, here: Position) -> Vec<Position> {
    "UDNSWE"
        .chars()
        .map(|letter| moved(here, letter))
        .filter(|&next| cell(dungeon, next).is_some_and(|cell| cell != b'#'))
        .collect()
}

fn all_shapes() -> impl Strategy<Value = [usize; 3]> {
    let turned = (1..4usize, 1..4usize, 1..150usize, 0..3usize).prop_map(|(a, b, long, turns)| {
        let mut sides = [a, b, long];
        sides.rotate_left(turns);
        sides
    });
    prop_oneof![[1..6usize, 1..6, 1..6], [1..13usize, 1..13, 1..13], [1..30usize, 1..30, 1..7], turned]
}

proptest! {
    #![proptest_config(strategies::seeded(1500))]

    #[test]
    fn each_path_is_a_legal_shortest_walk(dungeon in strategies::dungeons(all_shapes())) {
        let oracle = bfs(&dungeon.start(), |&here| neighbours(&dungeon, here), |&here| cell(&dungeon, here) == Some(b'E'));
        let line = oracle.as_ref().map_or("Trapped!".into(), |path| format!("Escaped in {} minute(s).", path.len() - 1));
        let text = format(std::slice::from_ref(&dungeon));
        prop_assert_eq!(solve(&text).unwrap(), format!("{line}\n"));

        let solution = solve_with_path(&text).unwrap().remove(0);
        prop_assert_eq!(solution.answer().to_string(), line);
        prop_assert_eq!(solution.path().map(|path| path.len()), oracle.map(|path| path.len()));
        if let (Some(path), Some(moves)) = (solution.path(), solution.moves()) {
            let walked: Option<Vec<u8>> = path.iter().map(|&position| cell(&dungeon, position)).collect();
            prop_assert_eq!(String::from_utf8(walked.unwrap()).unwrap(), format!("S{}E", ".".repeat(moves.len() - 1)));
            for (pair, direction) in path.windows(2).zip(moves) {
                prop_assert_eq!(moved(pair[0], direction.letter()), pair[1]);
            }
        }
    }

    #[test]
    fn distances_are_those_of_dijkstra(dungeon in strategies::dungeons(all_shapes())) {
        let (size, start) = (dungeon.size(), dungeon.start());
        let reached = dijkstra_all(&start, |&here| neighbours(&dungeon, here).into_iter().map(|next| (next, 1)));
        for (index, minutes) in distances(dungeon.grid(), &[start]).unwrap().into_iter().enumerate() {
            let position = [index / size.columns() / size.rows(), index / size.columns() % size.rows(), index % size.columns()].into();
            let expected = if position == start { 0 } else { reached.get(&position).map_or(-1, |found| found.1) };
            prop_assert_eq!(minutes, expected);
        }
    }
}

#[test]
fn the_nearest_of_thousands_of_exits_counts() {
    let cells = format!("S{}{}", ".".repeat(999), "E".repeat(9000));
    assert_eq!(Dungeon::new(Size::new(1, 100, 100).unwrap(), &cells).unwrap().answer(), Answer::Escaped(10));
}

#[test]
fn a_grid_search_takes_no_target_itself_or_the_same_one_twice() {
    let grid = Grid::new(Size::new(1, 1, 4).unwrap(), vec![0, 0, 0, 9]).unwrap();
    let [a, b, c, rock, outside] = [0, 1, 2, 3, 4].map(|column| Position { level: 0, row: 0, column });
    assert_eq!(shortest_path(&grid, a, &[]), Ok(None));
    assert_eq!(shortest_path(&grid, a, &[c, a]), Ok(Some(vec![a])));
    assert_eq!(shortest_path(&grid, a, &[c, c]), Ok(Some(vec![a, b, c])));
    assert_eq!(shortest_path(&grid, a, &[rock]), Err(GridError::InRock(rock)));
    assert_eq!(distances(&grid, &[outside]), Err(GridError::Outside(outside)));
    assert_eq!(distances(&grid, &[a, c]), Ok(vec![0, 1, 0, -1]));
}
