//! Dungeons for property tests.

use dungeon_escape::{Dungeon, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2251),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Scattered rock, one start, and up to three exits.
pub fn dungeons(sides: impl Strategy<Value = [usize; 3]>) -> impl Strategy<Value = Dungeon> {
    (sides, 0..65u8, prop_oneof![8 => Just(1), 1 => 0..4usize], any::<u64>()).prop_map(
        |(sides, rock, exits, seed)| {
            let size = Size::new(sides[0], sides[1], sides[2]).unwrap();
            let mut random = fastrand::Rng::with_seed(seed);
            let mut cells: Vec<char> =
                (0..size.cells()).map(|_| if random.u8(..100) < rock { '#' } else { '.' }).collect();
            for letter in std::iter::repeat_n('E', exits).chain(['S']) {
                cells[random.usize(..size.cells())] = letter;
            }
            Dungeon::new(size, &String::from_iter(cells)).unwrap()
        },
    )
}
