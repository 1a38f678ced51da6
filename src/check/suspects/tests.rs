use super::model::{Layout, Marking, ResultFrom, Stop};
use super::*;
use crate::{Kind, Size, generate, test_set};

fn is_always_right<'a>(model: Model, dungeons: &'a [Dungeon], simulator: &mut Simulator<'a>) -> bool {
    simulator.restart(model);
    simulator.steps_left = usize::MAX;
    let mut last = None;
    dungeons.iter().all(|dungeon| {
        simulator.run(dungeon).is_ok_and(|minutes| {
            last = model.prints.apply(minutes.map(i64::from), last);
            Claim::of(last) == dungeon.answer().into()
        })
    })
}

fn random_dungeons() -> Vec<Dungeon> {
    let size = |seed: usize| Size::new(1 + seed % 4, 1 + seed % 5, 2 + seed % 3).unwrap();
    (0..600).map(|seed| generate(size(seed), Kind::Random, seed as u32).unwrap()).collect()
}

#[test]
fn style_alone_never_makes_a_search_wrong() {
    let (dungeons, correct) = (random_dungeons(), Model::CORRECT);
    let mut simulator = Simulator::new([30; 3]);
    let mut order = correct.order;
    let [unpadded, padded] = [0, 1].map(|padding| Layout::Flat { padding });
    for stop in [Stop::WhenSeen, Stop::WhenNew, Stop::WhenMarked, Stop::WhenQueued, Stop::Never] {
        order.rotate_left(1);
        for model in [
            Model { stop, order, finds_exit_by_letter: true, pops_late: true, layout: unpadded, ..correct },
            Model { stop, marking: Marking::VisitedWhenPopped, checks_only_ahead: true, ..correct },
            Model {
                stop,
                marking: Marking::IfDistanceUnset,
                unset_distance: Some(-1),
                layout: padded,
                ..correct
            },
            Model { order, unset_distance: Some(0), result: ResultFrom::ExitIfVisited, ..correct },
        ] {
            assert!(is_always_right(model, &dungeons, &mut simulator));
        }
    }
}

#[test]
fn what_is_left_over_cannot_spoil_the_first_dungeon() {
    let dungeons = random_dungeons();
    let mut simulator = Simulator::new([30; 3]);
    for mistake in MISTAKES.iter().filter(|mistake| mistake.code.starts_with("stale")) {
        for model in (mistake.models)() {
            assert!(dungeons.chunks(1).take(30).all(|alone| is_always_right(model, alone, &mut simulator)));
        }
    }
}

/// Some models are right after all, such as one that keeps old distances but never reads them.
#[test]
fn the_test_set_catches_every_model_that_is_ever_wrong() {
    let (set, others) = (test_set(30), random_dungeons());
    let mut simulator = Simulator::new([30; 3]);
    for mistake in MISTAKES.iter().filter(|mistake| mistake.code != "stops-early") {
        let mut models = (mistake.models)();
        let count = models.len();
        models.retain(|&model| {
            set[..10].iter().all(|input| is_always_right(model, &input.dungeons, &mut simulator))
        });
        assert!(models.len() < count, "{}", mistake.code);
        assert!(
            models.iter().all(|&model| is_always_right(model, &others, &mut simulator)),
            "{}",
            mistake.code
        );
    }
}
