//! Each kind keeps its promise at every size.

use dungeon_escape::{Answer, Dungeon, GridError, Kind, Size, distances, generate};

use crate::pins;

const KINDS: [Kind; 6] = [Kind::Random, Kind::Open, Kind::Caves, Kind::Maze, Kind::Snake, Kind::Trapped];

fn each_dungeon(kind: Kind, mut check: impl FnMut(&Dungeon)) {
    const SIDES: [usize; 8] = [1, 2, 3, 4, 5, 6, 9, 30];
    for number in 0..SIDES.len().pow(3) {
        let size = Size::new(SIDES[number / 64], SIDES[number / 8 % 8], SIDES[number % 8]).unwrap();
        if size.cells() > 2 || size.cells() == 2 && kind != Kind::Trapped {
            (0..3).for_each(|seed| check(&generate(size, kind, seed).unwrap()));
        }
    }
}

#[test]
fn a_seed_gives_the_same_dungeon_in_every_release() {
    for (kind, (name, pinned)) in KINDS.into_iter().zip(pins::PINS) {
        let made = pins::fingerprint(|[levels, rows, columns], seed| {
            generate(Size::new(levels, rows, columns).unwrap(), kind, seed).unwrap().cells().into()
        });
        assert_eq!(made, pinned, "{name}");
    }
}

#[test]
fn only_trapped_is_always_trapped_and_only_random_sometimes() {
    for kind in KINDS {
        let (mut trapped, mut escaped) = (false, false);
        each_dungeon(kind, |dungeon| {
            assert_eq!(dungeon.cells().matches('E').count(), 1);
            *if dungeon.answer() == Answer::Trapped { &mut trapped } else { &mut escaped } = true;
        });
        assert_eq!(
            (trapped, escaped),
            (matches!(kind, Kind::Trapped | Kind::Random), kind != Kind::Trapped),
            "{kind:?}"
        );
    }
}

#[test]
fn the_way_out_crosses_every_level() {
    for kind in [Kind::Open, Kind::Caves, Kind::Maze, Kind::Snake] {
        each_dungeon(kind, |dungeon| {
            let path = dungeon.clone().into_solution().path().unwrap();
            assert_eq!(
                [path[0].level, path[path.len() - 1].level],
                [0, dungeon.size().levels() - 1],
                "{dungeon:?}"
            );
        });
    }
}

#[test]
fn a_snake_is_one_corridor() {
    each_dungeon(Kind::Snake, |dungeon| {
        assert_eq!(
            dungeon.answer(),
            Answer::Escaped(dungeon.cells().matches('.').count() + 1),
            "{dungeon:?}"
        );
    });
}

#[test]
fn a_maze_is_a_tree() {
    each_dungeon(Kind::Maze, |dungeon| {
        let (size, minutes) = (dungeon.size(), distances(dungeon.grid(), &[dungeon.start()]).unwrap());
        let reached: Vec<usize> = (0..size.cells()).filter(|&cell| minutes[cell] >= 0).collect();
        let axes = [
            (1, size.columns()),
            (size.columns(), size.rows()),
            (size.rows() * size.columns(), size.levels()),
        ];
        let joins = |&cell: &usize| {
            axes.iter().filter(|(step, side)| cell / step % side > 0 && minutes[cell - step] >= 0).count()
        };
        assert_eq!(reached.len(), size.cells() - dungeon.cells().matches('#').count());
        assert_eq!(reached.iter().map(joins).sum::<usize>(), reached.len() - 1, "{dungeon:?}");
    });
}

#[test]
fn a_kind_that_cannot_exist_is_refused() {
    assert_eq!(generate(Size::new(1, 1, 1).unwrap(), Kind::Open, 0), Err(GridError::TooSmall(2)));
    assert_eq!(generate(Size::new(2, 1, 1).unwrap(), Kind::Trapped, 0), Err(GridError::TooSmall(3)));
}
