//! Suspects and advice on small inputs. `package/mistakes.test.js` tries real faulty programs.

use dungeon_escape::Verdict::Wrong;
use dungeon_escape::{checkup, compare, parse, solve};

const INPUT: &str = "1 2 3 S.. ##E   1 1 3 S#E   2 1 1 S E   0 0 0";
const A: &str = "Escaped in 3 minute(s).";
const C: &str = "Escaped in 1 minute(s).";

fn suspects(input: &str, output: &str) -> Vec<&'static str> {
    compare(input, output).unwrap().suspects.iter().map(|suspect| suspect.code).collect()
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
        suspect.message.contains("behaves like one that never moves down (to the next level)."),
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
    let walled =
        parse(&checkup()).dungeons.iter().take_while(|dungeon| dungeon.cells().starts_with('#')).count();
    assert_eq!(suspects(&checkup(), &first(walled))[0], "out-of-bounds");
    assert_eq!(suspects(&checkup(), &first(walled + 1))[0], "out-of-bounds");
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
    let loops = &parse(&checkup()).dungeons[4..6];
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

#[test]
fn marks_or_distances_left_from_the_dungeon_before_are_named_however_the_search_ends() {
    let escaped = |minutes| format!("{C}\nEscaped in {minutes} minute(s).");
    assert!(suspects("1 1 2 SE  1 1 2 ES", &escaped(0)).contains(&"stale-visited"));
    assert!(suspects("1 1 2 SE  1 1 2 ES", &escaped(2)).contains(&"stale-visited"));
    let after_rock = format!("Trapped!\nTrapped!\n{C}");
    assert!(suspects("1 1 3 S#E  1 1 3 E.S  1 1 2 SE", &after_rock).contains(&"stale-visited"));
}

#[test]
fn any_pair_of_sides_and_any_one_coordinate_can_be_at_fault() {
    assert!(
        suspects("2 1 2 S. #E  2 2 1 S # E #", &format!("Trapped!\n{C}")).contains(&"rows-columns-swapped")
    );
    assert_eq!(suspects("2 1 2 E. S.", "Escaped in 0 minute(s)."), ["fixed-corners"]);
}

#[test]
fn the_advice_says_what_was_seen() {
    let advice = |input: &str, output: &str| compare(input, output).unwrap().advice.unwrap_or("none");
    for (output, words) in [
        ("", "one line for each dungeon"),
        ("用时 3 分钟", "one line for each dungeon"),
        ("Traceback (most recent call last):", "one line for each dungeon"),
        (&format!("{A}\n{C}"), "Only the dungeons with no way out"),
        (&format!("{A}\n{C}\nSegmentation fault"), "Trace"),
        (A, "and then they stop"),
        (&format!("{A}\nTrap"), "and then they stop"),
        (&format!("Escaped in 7 minute(s).\nTrapped!\n{A}"), "too high by an even number"),
        ("Escaped in 777 minutes", "too high by an even number"),
        ("Escaped in 7 minute(s).\nTrapped!\nEscaped in 2 minute(s).", "Trace"),
        (&format!("{C}\nTrapped!\n{C}"), "Trace"),
        (&format!("Escaped in 5 minute(s).\n{A}\n{C}"), "Trace"),
        (&format!("Trapped!\n{C}"), "Trace"),
        (&format!("{A}\ntrapped\n{C}"), "none"),
    ] {
        assert!(advice(INPUT, output).contains(words), "{output:?}: {}", advice(INPUT, output));
    }
    // No later dungeon has an answer, so the program may have stopped.
    assert!(advice("1 1 2 SE  1 1 3 S#E", C).contains("and then they stop"));
    // The advice does not depend on the number of suspects.
    let large = format!("1 1 500000 SE{}", ".".repeat(499_998));
    assert_eq!(suspects(&large, "Escaped in 2 minute(s)."), ["counts-cells"]);
    assert!(advice(&large, "Escaped in 2 minute(s).").contains("Trace"));
    assert!(suspects("1 1 2 SE", "Trapped!").len() > 1 && advice("1 1 2 SE", "Trapped!").contains("Trace"));
}

#[test]
fn a_stop_is_evidence_only_if_nothing_that_could_be_an_answer_follows() {
    for ending in
        ["", "\n\nProcess finished with exit code 0", "\nPress any key to continue . . .", "\nme@pc:~$"]
    {
        assert_eq!(suspects(INPUT, &format!("{A}{ending}")), ["stops-early"], "{ending}");
    }
    for ending in
        ["Preso!", "Preso", "Não é possível sair desta masmorra!", "被困住了！\n用时 1 分钟", "Trap"]
    {
        assert_eq!(suspects(INPUT, &format!("Escapou em 3 minuto(s).\n{ending}")), [""; 0], "{ending}");
    }
}

#[test]
fn a_wrong_answer_is_still_evidence_in_an_output_that_is_cut_short() {
    assert_eq!(suspects(INPUT, "Escaped in 4 minute(s).\nTrapped!\nEsc")[0], "counts-cells");
}
