use super::*;
use crate::{Kind, Size, generate, test_set};

fn is_always_right(model: &Model, dungeons: &[Dungeon], memory: &mut Memory) -> bool {
    memory.restart();
    memory.steps = usize::MAX;
    let mut last = None;
    let mut is_right = |dungeon: &Dungeon| {
        memory.run(&model.search, dungeon).is_ok_and(|minutes| {
            last = model.prints.apply(minutes.map(i64::from), last);
            Claim::of(last) == dungeon.answer().into()
        })
    };
    model.quits == Quits::AtTheEnd && dungeons.iter().all(&mut is_right)
}

fn random_dungeons() -> Vec<Dungeon> {
    let size =
        |seed: u32| Size::new(1 + seed as usize % 4, 1 + seed as usize % 5, 2 + seed as usize % 3).unwrap();
    (0..600).map(|seed| generate(size(seed), Kind::Random, seed).unwrap()).collect()
}

#[test]
fn habits_alone_never_make_a_search_wrong() {
    use model::{Marks, Reads, Stop};
    let habits = Models::correct()
        .searching([None, Some(-1)], |search, blank| search.blank = blank)
        .searching([false, true], |search, both| (search.by_letter, search.pops_late) = (both, both))
        .stopping([
            Stop::OnSight,
            Stop::OnFinding,
            Stop::OnMarking,
            Stop::OnQueueing,
            Stop::OnPopping,
            Stop::Never,
        ])
        .or(Models::correct().marking([Marks::OnPopping]))
        .or(Models::correct()
            .searching([Some(-1)], |search, blank| search.blank = blank)
            .reading([Reads::Mark, Reads::Minutes]))
        .in_usual_arrays();
    let (dungeons, mut memory) = (random_dungeons(), Memory::new([30; 3]));
    assert!(habits.0.iter().all(|model| is_always_right(model, &dungeons, &mut memory)));
}

/// Some alterations cancel out, such as minutes that are kept but never read. Those are right elsewhere too.
#[test]
fn the_test_set_catches_every_model_that_is_ever_wrong() {
    let (set, others) = (test_set(30), random_dungeons());
    let mut memory = Memory::new([30; 3]);
    for mistake in &MISTAKES {
        let mut models = (mistake.models)(Models::correct()).0;
        let count = models.len();
        models.retain(|model| {
            set[..9].iter().all(|input| is_always_right(model, &input.dungeons, &mut memory))
        });
        assert!(models.len() < count, "{}", mistake.code);
        assert!(models.iter().all(|model| is_always_right(model, &others, &mut memory)), "{}", mistake.code);
    }
}

#[test]
fn what_is_left_over_cannot_spoil_the_first_dungeon() {
    let (dungeons, mut memory) = (random_dungeons(), Memory::new([30; 3]));
    for mistake in MISTAKES.iter().filter(|mistake| mistake.code.starts_with("stale")) {
        for model in (mistake.models)(Models::correct()).0 {
            assert!(dungeons.chunks(1).take(30).all(|alone| is_always_right(&model, alone, &mut memory)));
        }
    }
}
