//! Verdicts, and suspects on small inputs. `package/mistakes.test.js` tries real faulty programs.
#![cfg(not(target_arch = "wasm32"))]

use dungeon_escape::Verdict::{self, Format, Missing, Right, Wrong};
use dungeon_escape::{checkup, compare, parse, solve};

const INPUT: &str = "1 2 3 S.. ##E   1 1 3 S#E   2 1 1 S E   0 0 0";
const A: &str = "Escaped in 3 minute(s).";
const C: &str = "Escaped in 1 minute(s).";

#[track_caller]
fn assert_judged(output: &str, verdicts: [Verdict; 3], extra: &[&str]) {
    let comparison = compare(INPUT, output).unwrap();
    assert_eq!(comparison.cases.iter().map(|case| case.verdict).collect::<Vec<_>>(), verdicts, "{output:?}");
    assert_eq!(comparison.extra, extra, "{output:?}");
    assert_eq!(comparison.accepted, verdicts == [Right; 3] && extra.is_empty());
}

fn suspects(input: &str, output: &str) -> Vec<&'static str> {
    compare(input, output).unwrap().suspects.iter().map(|suspect| suspect.code).collect()
}

#[test]
fn line_ends_trailing_spaces_and_empty_lines_at_the_end_do_not_matter() {
    assert_judged(&format!("\u{FEFF}{A} \r\nTrapped!\t\r{C}\n\n \n"), [Right; 3], &[]);
}

#[test]
fn the_right_result_in_the_wrong_words_is_a_fault_of_format() {
    assert_judged("Escaped in 3 minutes.\ntrapped!\nEscaped in 1 minute(s)", [Format; 3], &[]);
    assert_judged(&format!("Case 1: {A}\nTrapped\n Escape in 01 minute(s)."), [Format; 3], &[]);
    assert_judged("3\n-1\n2", [Format, Format, Wrong], &[]);
    assert_judged(&format!("{A}\nTrapped!{C}"), [Right, Format, Format], &[]);
    assert_judged("Escaped in 4 minutes.\nEscaped in -1 minute(s).\ntrapped", [Wrong; 3], &[]);
}

#[test]
fn debug_lines_are_reported_and_shift_nothing() {
    assert_judged(
        &format!("1 2 3\n{A}\n7\ntrapped=1\nTrapped!\n\n{C}\ndone"),
        [Right; 3],
        &["1 2 3", "7", "trapped=1", "", "done"],
    );
    assert_judged(&format!("start\n{A}\nnext\nTrapped!"), [Right, Right, Missing], &["start", "next"]);
    assert_judged(&format!("{A}\nTrapped!\n{C}\nTrapped!"), [Right; 3], &["Trapped!"]);
}

#[test]
fn an_unreadable_answer_is_wrong_and_keeps_its_place() {
    assert_judged(&format!("{A}\nNo way\n{C}"), [Right, Wrong, Right], &[]);
    assert_judged("a\nb\nc\nd", [Wrong; 3], &["d"]);
    assert_judged("", [Missing; 3], &[]);
}

#[test]
fn no_suspect_is_named_for_right_results_or_for_nonsense() {
    let (input, right) = (checkup(), solve(&checkup()).unwrap());
    assert!(suspects(&input, &right).is_empty());
    assert!(suspects(&input, &right.replace("minute(s)", "minutes")).is_empty());
    assert!(suspects(&input, "").is_empty());
    for case in 0..right.lines().count() {
        let mut lines: Vec<&str> = right.lines().collect();
        lines[case] = "Escaped in 777 minute(s).";
        assert!(suspects(&input, &lines.join("\n")).is_empty());
    }
}

#[test]
fn a_missing_direction_is_named() {
    let comparison = compare(INPUT, &format!("{A}\nTrapped!\nTrapped!")).unwrap();
    let suspect = comparison.suspects.iter().find(|suspect| suspect.code == "missing-direction").unwrap();
    assert!(
        suspect.message.contains("probably never moves down (to the next level)."),
        "{}",
        suspect.message
    );
}

#[test]
fn a_search_that_never_changes_level_is_told_both_directions() {
    let comparison =
        compare("2 1 1 S E   2 1 1 E S   1 1 2 SE", &format!("Trapped!\nTrapped!\n{C}")).unwrap();
    assert!(comparison.suspects[0].message.contains("never moves up or down"), "{comparison:?}");
}

#[test]
fn a_crash_at_the_first_open_edge_points_to_the_bounds_and_one_elsewhere_to_nothing() {
    let right = solve(&checkup()).unwrap();
    let first = |count| right.lines().take(count).collect::<Vec<_>>().join("\n");
    assert_eq!(suspects(&checkup(), &first(9))[0], "out-of-bounds");
    assert_eq!(suspects(&checkup(), &first(10))[0], "out-of-bounds");
    assert!(suspects(&checkup(), &first(5)).is_empty());
}

#[test]
fn a_depth_first_search_that_keeps_its_best_arrival_is_caught() {
    fn explore(cells: &mut [u8], steps: [isize; 4], here: usize, minutes: usize) -> Option<usize> {
        match cells[here] {
            b'E' => return Some(minutes),
            b'#' => return None,
            _ => cells[here] = b'#',
        }
        steps
            .into_iter()
            .filter_map(|step| explore(cells, steps, here.wrapping_add_signed(step), minutes + 1))
            .min()
    }
    let loops = &parse(&checkup()).dungeons[2..4];
    for steps in [[1, -1, 7, -7], [-1, 1, -7, 7]] {
        assert!(loops.iter().any(|dungeon| {
            let start = dungeon.cells().find('S').unwrap();
            explore(&mut Vec::from(dungeon.cells()), steps, start, 0) > dungeon.answer().minutes()
        }));
    }
}

#[test]
fn the_checkup_is_small_clean_and_within_the_judges_limit() {
    let parsed = parse(&checkup());
    assert_eq!((parsed.notices, parsed.error), (vec![], None));
    assert!(checkup().len() < 4000);
    assert!(parsed.dungeons.iter().all(|dungeon| {
        let size = dungeon.size();
        size.levels().max(size.rows()).max(size.columns()) <= 30
    }));
}

#[test]
fn shapes_too_far_apart_to_act_out_still_get_verdicts() {
    let long = format!("S{}E", ".".repeat(4998));
    let comparison = compare(&format!("5000 1 1 {long} 1 5000 1 {long} 1 1 5000 {long}"), "7\n8\n9").unwrap();
    assert!(comparison.cases.iter().all(|case| case.verdict == Wrong) && comparison.suspects.is_empty());
}
