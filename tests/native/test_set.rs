//! The test set, the exact format and simpler inputs. `package/testing.test.js` tries them on real programs.

use std::collections::HashSet;

use dungeon_escape::{Dungeon, TestInput, checkup, format, parse, simplify, test_set, validate};

fn all_dungeons(max_side: usize) -> Vec<Dungeon> {
    test_set(max_side).into_iter().flat_map(|input| input.dungeons).collect()
}

fn sides(dungeon: &Dungeon) -> [usize; 3] {
    [dungeon.size().levels(), dungeon.size().rows(), dungeon.size().columns()]
}

#[test]
fn every_input_is_in_the_judges_format_and_reaches_the_limit_asked_for() {
    for max_side in [2, 3, 4, 7, 13, 30, 31] {
        let set = test_set(max_side);
        assert!(set.is_sorted_by_key(|input| input.name));
        for input in &set {
            assert_eq!(validate(format(&input.dungeons), max_side), Ok(()), "{}", input.name);
            assert!((1..=300).contains(&input.dungeons.len()), "{}", input.name);
        }
        assert!(all_dungeons(max_side).iter().any(|dungeon| sides(dungeon) == [max_side; 3]));
    }
    assert_eq!(test_set(1), []);
}

/// The FNV-1a hash of all the inputs.
fn fingerprint(set: &[TestInput]) -> u32 {
    let text: String = set.iter().map(|input| format(&input.dungeons)).collect();
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// The values come from the WebAssembly build, which has 32 bits. Renew them when the set is changed on purpose.
#[test]
fn the_set_is_the_same_on_every_machine_and_begins_with_the_checkup() {
    assert_eq!(fingerprint(&test_set(30)), 0xEA1D_08A0);
    assert_eq!(fingerprint(&TestInput::seeded_set(30, 7)), 0xE069_8788);
    assert_eq!(format(&test_set(30)[0].dungeons), checkup());
}

#[test]
fn a_seed_changes_every_random_input_and_keeps_the_format() {
    let public = test_set(30);
    for seed in [0, 1, 532, u32::MAX] {
        let seeded = TestInput::seeded_set(30, seed);
        let changed = seeded.iter().filter(|input| !public.contains(input)).map(|input| &input.name[..2]);
        assert_eq!(Vec::from_iter(changed), ["05", "06", "07", "08", "10", "13"]);
        assert!(seeded.iter().all(|input| validate(format(&input.dungeons), 30).is_ok()));
    }
}

#[test]
fn every_dungeon_of_up_to_four_cells_is_there() {
    let distinct: HashSet<String> =
        all_dungeons(30).iter().filter(|one| one.size().cells() <= 4).map(Dungeon::to_string).collect();
    // Shapes, times places for S and E, times the choices for the other cells.
    assert_eq!(distinct.len(), 3 * 2 + 3 * 6 * 2 + 6 * 12 * 4);
}

#[test]
fn it_has_a_route_that_turns_back_and_one_of_over_ten_thousand_minutes() {
    let dungeons = all_dungeons(30);
    assert!(dungeons.contains(&"2 1 3 ... S#E".parse().unwrap()));
    assert!(dungeons.iter().any(|dungeon| dungeon.answer().minutes() > Some(10_000)));
}

#[test]
fn each_simpler_input_is_valid_and_has_fewer_cells_or_fewer_open_ones() {
    let weight = |dungeons: &[Dungeon]| {
        let cells: String = dungeons.iter().map(Dungeon::cells).collect();
        (cells.len(), cells.matches('.').count())
    };
    for dungeons in all_dungeons(5).chunks(3).step_by(7) {
        let simpler: Vec<_> = (0..).map_while(|attempt| simplify(dungeons, attempt)).collect();
        assert!(!simpler.is_empty());
        for one in simpler {
            assert_eq!(validate(format(&one), 5), Ok(()));
            assert!(!one.is_empty() && weight(&one) < weight(dungeons));
        }
    }
    assert_eq!(simplify(&parse("1 1 2 SE").dungeons, 0), None);
    assert_eq!(simplify(&[], 0), None);
}

#[test]
fn validation_names_the_place_and_the_cause_of_the_first_difference() {
    for (file, line, column, cause) in [
        ("\u{FEFF}1 1 2\nSE\n\n0 0 0\n", 1, 1, "byte-order mark"),
        ("1 1 2\r\nSE\r\n\r\n0 0 0\r\n", 1, 6, "CRLF"),
        ("1 1 2\nSe\n\n0 0 0\n", 2, 2, "lower case"),
        ("2 1 1\nS\nE\n\n0 0 0\n", 3, 1, "an empty line after"),
        ("1 1 2\nSE\n\n\n0 0 0\n", 4, 1, "found an empty line"),
        ("1 2 1\nS\n\nE\n\n0 0 0\n", 3, 1, "row 2 of 2"),
        ("1 2 3\nS.E\n0 0 0\n", 3, 1, "Expected row 2"),
        ("1 1 2\nSE\u{A0}\n\n0 0 0\n", 2, 3, "<U+00A0>"),
        ("1 1 2\nSE \n\n0 0 0\n", 2, 3, "spaces"),
        ("1  1 2\nSE\n\n0 0 0\n", 1, 3, "a header"),
        ("1 01 2\nSE\n\n0 0 0\n", 1, 3, "leading zero"),
        ("1 1 31\nSE\n\n0 0 0\n", 1, 5, "from 1 to 30"),
        ("1 1 3\nSE\n\n0 0 0\n", 2, 3, "has 2 characters"),
        ("1 1 2\nSE.\n\n0 0 0\n", 2, 3, "has 3 characters"),
        ("1 1 3\nS\u{200B}E\n\n0 0 0\n", 2, 2, "<U+200B>"),
        ("1 1 3\nESE\n\n0 0 0\n", 2, 3, "second E"),
        ("1 1 2\nS.\n\n0 0 0\n", 1, 1, "no E"),
        ("1 1 2\nSE\n\n", 4, 1, "the file ends"),
        ("1 1 2\nSE\n\n0 0 0", 4, 6, "no line end"),
        ("1 1 2\nSE\n\n0 0 0\n\n", 5, 1, "Nothing may follow"),
        ("", 1, 1, "the file ends"),
    ] {
        let violation = validate(file, 30).unwrap_err();
        assert_eq!((violation.line, violation.column), (line, column), "{file:?}");
        assert!(violation.message.contains(cause), "{file:?}: {violation}");
    }
}

#[test]
fn a_changed_file_is_valid_only_if_format_would_write_it() {
    const SCRAPS: [&str; 11] = ["", " ", "\n", "\r", "0", "1", "S", "E", "#", ".", "é"];
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..5000 {
        let mut file = String::from("2 1 2\nS.\n\n#E\n\n1 2 1\nE\nS\n\n0 0 0\n");
        let at = random.usize(..file.len());
        file.replace_range(at..at + random.usize(..2), SCRAPS[random.usize(..SCRAPS.len())]);
        let dungeons = parse(&file).dungeons;
        let is_exact = format(&dungeons) == file && dungeons.iter().all(|dungeon| dungeon.exits().len() == 1);
        assert_eq!(validate(&file, 30).is_ok(), is_exact, "{file:?}");
    }
}
