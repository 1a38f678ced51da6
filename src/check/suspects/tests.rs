use super::model::{Marks, Reads, Stop};
use super::*;
use crate::{Kind, Size, generate, test_set};

fn is_always_right<'a>(model: Model, dungeons: &'a [Dungeon], simulator: &mut Simulator<'a>) -> bool {
    simulator.restart(model);
    simulator.steps = usize::MAX;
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
fn habits_alone_never_make_a_search_wrong() {
    let (dungeons, correct) = (random_dungeons(), Model::default());
    let mut simulator = Simulator::new([30; 3]);
    for (order, stop) in [Stop::OnSight, Stop::OnFinding, Stop::OnMarking, Stop::OnQueueing, Stop::Never]
        .into_iter()
        .enumerate()
    {
        for model in [
            Model { stop, order, by_letter: true, pops_late: true, padding: Some(0), ..correct },
            Model { stop, marks: Marks::Late, tests_ahead: true, ..correct },
            Model { stop, marks: Marks::ByMinutes, blank: Some(-1), padding: Some(1), ..correct },
            Model { order, blank: Some(0), reads: Reads::ExitMark, ..correct },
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

/// Some alterations cancel out, such as minutes that are kept but never read. Those are right elsewhere too.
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
