//! Holds each fast search equal to the plain one, whether or not it would have been chosen.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Space, flood, minutes_from, tiny, walk};
use crate::cells::{OPEN, ROCK};
use crate::{Direction, Grid, Size};

#[derive(Debug)]
struct Trial {
    grid: Grid,
    start: usize,
    exits: Vec<usize>,
}

impl Trial {
    fn plain_minutes(&self) -> Option<usize> {
        let minutes = minutes_from(&self.grid, &[self.start]);
        self.exits.iter().filter_map(|&exit| usize::try_from(minutes[exit]).ok()).min()
    }

    fn assert_shortest(&self, found: Option<(usize, Vec<Direction>)>) {
        assert_eq!(found.as_ref().map(|found| found.0), self.plain_minutes());
        let Some((minutes, moves)) = found else { return };
        let path = self.grid.size.path(self.start, &moves);
        let cells: Vec<_> = path.into_iter().map(|position| self.grid.open_cell(position).unwrap()).collect();
        assert_eq!((moves.len(), cells.len()), (minutes, minutes + 1));
        assert!(self.exits.contains(&cells[minutes]));
    }
}

/// Rock is either scattered, or laid as walls with a gap, which makes halls and long corridors.
fn trials(sides: impl Strategy<Value = [usize; 3]>, most_exits: usize) -> impl Strategy<Value = Trial> {
    (sides, 0..70u8, 0..6usize, 1..=most_exits, any::<u64>()).prop_map(
        |(sides, percent, walls, exits, seed)| {
            let size = Size::new(sides[0], sides[1], sides[2].max(2)).unwrap();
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

fn around_word_boundaries() -> impl Strategy<Value = [usize; 3]> {
    let columns = prop_oneof![1..35usize, 62..67usize, 126..131usize, 190..195usize];
    (1..7usize, 1..14usize, columns).prop_map(|(levels, rows, columns)| [levels, rows, columns])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000, rng_seed: RngSeed::Fixed(532), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn flooding_finds_a_shortest_way(trial in trials(around_word_boundaries(), 1)) {
        let mut flood = flood::Flood::new(Space::of(&trial.grid), trial.start, trial.exits[0]);
        let escaped = matches!(flood.run(|_, _, _| false), flood::Outcome::Escaped);
        trial.assert_shortest(escaped.then(|| (flood.minutes(), flood.moves())));
    }

    #[test]
    fn walking_finds_a_shortest_way(trial in trials(around_word_boundaries(), 3)) {
        let meeting = walk::meet(Space::of(&trial.grid), trial.start, &trial.exits);
        trial.assert_shortest(meeting.map(|meeting| (meeting.minutes, meeting.moves())));
    }

    #[test]
    fn walking_crosses_large_halls(trial in trials([1..6usize, 20..60, 20..60], 1)) {
        let meeting = walk::meet(Space::of(&trial.grid), trial.start, &trial.exits);
        trial.assert_shortest(meeting.map(|meeting| (meeting.minutes, meeting.moves())));
    }

    #[test]
    fn one_word_gives_the_same_minutes(
        trial in trials((1..9usize, 1..9usize, 0..3usize).prop_map(|(levels, rows, less)| {
            let rows = rows.min(32 / levels);
            [levels, rows, (tiny::MOST_CELLS / levels / rows).saturating_sub(less)]
        }), 2)
    ) {
        prop_assert_eq!(tiny::minutes(Space::of(&trial.grid), trial.start, &trial.exits), trial.plain_minutes());
    }
}
