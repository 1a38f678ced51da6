//! Compares each fast search with the naive search, also on grids for which it would not be chosen.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{GridView, Links, Outcome, Pathfinder, flood, minutes_from, moves_between, naive, tiny, walk};
use crate::grid::cells::{OPEN, ROCK};
use crate::grid::geometry::path;
use crate::{Direction, Grid, Kind, Position, Size, generate};

#[derive(Debug)]
struct Trial {
    grid: Grid,
    start: usize,
    exits: Vec<usize>,
}

impl Trial {
    fn links(&self) -> Links {
        Links::of(GridView::of(&self.grid))
    }

    fn naive_minutes(&self) -> Option<usize> {
        let size = self.grid.size;
        let exits: Vec<_> = self.exits.iter().map(|&exit| size.coordinates(exit)).collect();
        naive::minutes(|cell| self.grid.open_cell(cell.into()).is_ok(), size.coordinates(self.start), &exits)
    }

    fn assert_walk_is_shortest(&self) {
        let meeting = walk::meet(self.links(), self.start, &self.exits, |_| false);
        self.assert_shortest(meeting.map(|meeting| (meeting.minutes, meeting.moves())));
    }

    fn assert_shortest(&self, found: Option<(usize, Vec<Direction>)>) {
        assert_eq!(found.as_ref().map(|found| found.0), self.naive_minutes());
        let Some((minutes, moves)) = found else { return };
        let path = path(self.grid.size.coordinates(self.start).into(), &moves);
        let cells: Vec<_> = path.into_iter().map(|position| self.grid.open_cell(position).unwrap()).collect();
        assert_eq!((moves.len(), cells.len()), (minutes, minutes + 1));
        assert!(self.exits.contains(&cells[minutes]));
    }
}

/// Rock is either scattered, or laid as walls with a gap, which makes halls and long corridors.
fn trials(sides: impl Strategy<Value = [usize; 3]>, max_exits: usize) -> impl Strategy<Value = Trial> {
    (sides, 0..70u8, 0..6usize, 1..=max_exits, any::<u64>()).prop_map(
        |(sides, percent, walls, exits, seed)| {
            let min_columns = if sides[..2] == [1, 1] { 2 } else { 1 };
            let size = Size::new(sides[0], sides[1], sides[2].max(min_columns)).unwrap();
            let mut random = fastrand::Rng::with_seed(seed);
            let is_rock = |cell| match size.coordinates(cell).get(walls) {
                Some(place) => place % (2 + usize::from(percent % 4)) == 1 && random.u8(..100) > percent / 16,
                None => random.u8(..100) < percent,
            };
            let mut cells: Vec<u8> =
                (0..size.cells()).map(is_rock).map(|rock| if rock { ROCK } else { OPEN }).collect();
            let start = random.usize(..cells.len());
            let exits: Vec<_> =
                (0..exits).map(|_| (start + random.usize(1..cells.len())) % cells.len()).collect();
            exits.iter().chain([&start]).for_each(|&cell| cells[cell] = OPEN);
            Trial { grid: Grid { size, cells }, start, exits }
        },
    )
}

/// Mazes and snakes, in which a pathfinder hands its longer queries to the walk.
fn corridors() -> impl Strategy<Value = Trial> {
    let kinds = prop_oneof![Just(Kind::Maze), Just(Kind::Snake)];
    (kinds, [1..6usize, 9..30, 9..30], any::<u32>()).prop_map(|(kind, [levels, rows, columns], seed)| {
        let dungeon = generate(Size::new(levels, rows, columns).unwrap(), kind, seed).unwrap();
        Trial { grid: dungeon.grid, start: dungeon.start, exits: dungeon.exits }
    })
}

fn around_word_boundaries() -> impl Strategy<Value = [usize; 3]> {
    let columns = prop_oneof![1..35usize, 62..67usize, 126..131usize, 190..195usize];
    (1..7usize, 1..14usize, columns).prop_map(|(levels, rows, columns)| [levels, rows, columns])
}

fn one_long_side() -> impl Strategy<Value = [usize; 3]> {
    (1..10usize, 1..10usize, 1..170usize, 0..3usize).prop_map(|(one, other, long, turns)| {
        let mut sides = [one, other, long];
        sides.rotate_left(turns);
        sides
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500, rng_seed: RngSeed::Fixed(532), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn flooding_finds_a_shortest_path(trial in trials(around_word_boundaries(), 1)) {
        let mut flood = flood::Flood::new(GridView::of(&trial.grid), trial.start, trial.exits[0]);
        let escaped = flood.run(|_, _, _| false) == Outcome::Escaped;
        trial.assert_shortest(escaped.then(|| (flood.minutes(), flood.moves())));
    }

    #[test]
    fn walking_finds_a_shortest_path(trial in trials(around_word_boundaries(), 3)) {
        trial.assert_walk_is_shortest();
    }

    #[test]
    fn walking_follows_corridors(trial in corridors()) {
        trial.assert_walk_is_shortest();
    }

    #[test]
    fn walking_crosses_large_halls(trial in trials([1..6usize, 20..60, 20..60], 1)) {
        trial.assert_walk_is_shortest();
    }

    #[test]
    fn the_distance_to_the_exit_is_the_same(trial in trials(around_word_boundaries(), 1)) {
        let minutes = minutes_from(&trial.links(), &[trial.start], usize::MAX)[trial.exits[0]];
        prop_assert_eq!(usize::try_from(minutes).ok(), trial.naive_minutes());
    }

    #[test]
    fn a_transposed_grid_gives_a_shortest_path(trial in trials(one_long_side(), 2)) {
        let moves = moves_between(&trial.grid, trial.start, &trial.exits);
        trial.assert_shortest(moves.map(|moves| (moves.len(), moves)));
    }

    #[test]
    fn a_pathfinder_keeps_up_with_changes(
        mut trial in prop_oneof![
            trials(prop_oneof![one_long_side(), [1..14usize, 1..14, 1..14], [1..2usize, 9..40, 9..40]], 1),
            corridors(),
        ],
        seed: u64,
    ) {
        let (size, mut random) = (trial.grid.size, fastrand::Rng::with_seed(seed));
        let position = |cell| Position::from(size.coordinates(cell));
        let mut finder = Pathfinder::new(&trial.grid);
        for _ in 0..12 {
            for _ in 0..random.usize(..6) {
                let (cell, is_rock) = (random.usize(..size.cells()), random.bool());
                prop_assert_eq!(finder.is_rock(position(cell)), Some(trial.grid.cells[cell] == ROCK));
                trial.grid.cells[cell] = if is_rock { ROCK } else { OPEN };
                finder.set_rock(position(cell), is_rock).unwrap();
            }
            trial.start = random.usize(..size.cells());
            trial.exits = (0..[1, 1, 0, 2, 3, 6][random.usize(..6)]).map(|_| random.usize(..size.cells())).collect();
            let (from, to) = (position(trial.start), Vec::from_iter(trial.exits.iter().copied().map(position)));
            let moves = finder.shortest_moves(from, &to, None).unwrap().map(Vec::from);
            trial.assert_shortest(moves.clone().map(|moves| (moves.len(), moves)));

            let (distances, limit) = (finder.distances(&to, None).unwrap(), random.usize(..40));
            prop_assert_eq!(usize::try_from(distances[trial.start]).ok(), moves.as_ref().map(Vec::len));
            let near = distances.iter().map(|&minutes| if minutes > limit as i32 { -1 } else { minutes });
            prop_assert_eq!(finder.distances(&to, Some(limit)).unwrap(), Vec::from_iter(near));

            let Some(minutes) = moves.map(|moves| moves.len()) else { continue };
            let mut within = |limit| finder.shortest_moves(from, &to, Some(limit)).unwrap().map(<[_]>::len);
            prop_assert_eq!(within(minutes), Some(minutes));
            prop_assert_eq!(minutes.checked_sub(1).and_then(within), None);
        }
    }

    #[test]
    fn one_word_gives_the_same_minutes(
        trial in trials((1..9usize, 1..9usize, 0..3usize).prop_map(|(levels, rows, less)| {
            let rows = rows.min(32 / levels);
            [levels, rows, (tiny::MAX_CELLS / levels / rows).saturating_sub(less)]
        }), 2)
    ) {
        prop_assert_eq!(tiny::minutes(GridView::of(&trial.grid), trial.start, &trial.exits), trial.naive_minutes());
    }
}
