//! Verdicts and faults, on outputs as people paste them.

use dungeon_escape::Verdict::{self, Format, Missing, Right, Wrong};
use dungeon_escape::{Code, Kind, Quote, Size, checkup, compare, format, generate, solve, test_set};

const INPUT: &str = "1 2 3 S.. ##E   1 1 3 S#E   2 1 1 S E   0 0 0";
const A: &str = "Escaped in 3 minute(s).";
const C: &str = "Escaped in 1 minute(s).";
const MISWORDED: [&str; 3] = ["Escaped in 3 minutes.", "Trapped", "Escaped in 1 minutes."];

/// Lines that are never answers, though many have a word or a number of one.
const NOISE: [&str; 14] = [
    "me@pc:~/dungeon-escape$ ./a.out",
    "PS C:\\escape 2> .\\a.exe",
    "You are trapped in a 3D dungeon!",
    "Can you escape, or are you trapped?",
    "Size of the maze to escape (max 30):",
    "bfs took 3 minutes",
    "1 minutes",
    "escaped 1",
    "trapped=true",
    "checking if trapped...",
    "    print(x if found else \"Trapped!\")",
    "1 1 3",
    "S#E",
    "Process finished with exit code 0",
];

#[track_caller]
fn assert_judged(output: &str, verdicts: [Verdict; 3], extra: &[&str]) {
    let comparison = compare(INPUT, output).unwrap();
    assert_eq!(comparison.cases.iter().map(|case| case.verdict).collect::<Vec<_>>(), verdicts, "{output:?}");
    assert_eq!(comparison.extra, extra, "{output:?}");
    assert_eq!(comparison.accepted, verdicts == [Right; 3] && extra.is_empty());
}

fn faults(output: impl AsRef<[u8]>) -> Vec<&'static str> {
    compare(INPUT, output.as_ref()).unwrap().faults.iter().map(|fault| fault.code).collect()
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
fn slips_colours_and_prompts_leave_the_result_readable() {
    for output in [
        "Excaped in 3 minuets.\nTeapped!\nEscapedin1minute(s).",
        "Escaped in \x1B[33m3\x1B[39m minute(s).\n\x1B[31mTrapped!\x1B[0m\nEscaped\u{A0}in 1 minute（s）。",
        "Escaped in 3.0 minute(s).\nTrap\u{200B}ped!\n('Escaped in', 1, 'minute(s).')",
        "['Escaped in 3 minute(s).', 'Trapped!', 'Escaped in 1 minute(s).']",
        "Answer: 3\nAnswer: -1\nAnswer: 1",
        "Escaped in 3 minutesTrappedEscaped in 1 minutes",
        "You escaped in 3 steps!\nYou are trapped.\nYou escaped in 1 steps!",
        "Case #1: 3\nCase #2: -1\nCase #3: 1",
        &format!("Sides (max 30): {A}\nSides (max 30): Trapped!\nSides (max 30): {C}"),
    ] {
        assert_judged(output, [Format; 3], &[]);
    }
}

#[test]
fn a_fraction_a_denial_and_a_word_for_a_number_are_wrong() {
    assert_judged("Escaped in 3.5 minute(s).\nnot trapped\nEscaped in inf minute(s).", [Wrong; 3], &[]);
}

#[test]
fn a_lost_answer_is_missing_and_shifts_nothing() {
    assert_judged(&format!("{A}\n{C}"), [Right, Missing, Right], &[]);
    assert_judged(&format!("Trapped!\n{C}"), [Missing, Right, Right], &[]);
    assert_judged(&format!("go\n{A}\ngo\ngo\n{C}"), [Right, Missing, Right], &["go"; 3]);
}

#[test]
fn no_mix_of_other_lines_changes_a_verdict() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let printed = random.usize(1..=3);
        let (mut lines, mut extra) = (Vec::new(), Vec::new());
        for answer in MISWORDED[..printed].iter().map(Some).chain([None]) {
            let noise: Vec<_> = (0..random.usize(..3)).map(|_| NOISE[random.usize(..NOISE.len())]).collect();
            lines.extend(noise.iter().chain(answer).copied());
            extra.extend(noise);
        }
        assert_judged(
            &lines.join("\n"),
            [0, 1, 2].map(|case| if case < printed { Format } else { Missing }),
            &extra,
        );
    }
}

#[test]
fn an_output_too_long_to_align_at_once_still_loses_only_its_lost_line() {
    let dungeons: Vec<_> =
        (0..4000).map(|seed| generate(Size::new(2, 3, 3).unwrap(), Kind::Random, seed).unwrap()).collect();
    let input = format(&dungeons);
    let right = solve(&input).unwrap();
    let output: Vec<_> =
        right.lines().enumerate().filter(|&(case, _)| case != 2500).map(|(_, line)| line).collect();
    let cases = compare(&input, &output.join("\n")).unwrap().cases;
    assert_eq!(cases.iter().filter(|case| case.verdict == Right).count(), 3999);
}

#[test]
fn any_scrap_of_an_answer_gets_verdicts() {
    const SCRAPS: [&str; 18] = [
        "Escaped", " in ", "3", "-", ".", "minute", "(s)", "Trapped", "!", "not ", "\n", "\r", "\x1B[", "é",
        "（", "\0", "Case ", ":",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..3000 {
        let output: String = (0..random.usize(..12)).map(|_| SCRAPS[random.usize(..SCRAPS.len())]).collect();
        assert_eq!(compare("0 0 0", &output).unwrap().accepted, output.trim().is_empty(), "{output:?}");
    }
    for _ in 0..200 {
        let output: String = (0..random.usize(..12)).map(|_| SCRAPS[random.usize(..SCRAPS.len())]).collect();
        assert!(!compare(INPUT, &output).unwrap().accepted, "{output:?}");
    }
}

#[test]
fn each_fault_is_said_once() {
    assert_eq!(faults(format!("{A}\nTrapped!\n{C}")), [""; 0]);
    assert_eq!(faults("Escaped in 3 minutes.\nTrapped!\nEscaped in 9 minutes."), ["wording"]);
    assert_eq!(faults(format!("{A}Trapped!{C}")), ["no-line-ends"]);
    assert_eq!(faults(format!("1 2 3\n{A}\n\nTrapped!\nS\n{C}")), ["extra-lines"]);
    assert_eq!(faults(format!("{A}\nTrapped!\n{C}\nTrapped!")), ["extra-answers"]);
    assert_eq!(
        faults(format!("{A}\nTraceback (most recent call last):\n  File \"a.py\"\nIndexError: 3")),
        ["crash"]
    );
    assert_eq!(faults(format!("{A}\nProcess returned -1073741819 (0xC0000005)")), ["crash"]);
    assert_eq!(
        faults(format!("{A}\nTraceback (most recent call last):\n    return Trapped\nNameError: x")),
        ["crash"]
    );
    assert_eq!(faults(format!("rounding error: 0\n{A}\nTrapped!\n{C}")), ["extra-lines"]);
    assert_eq!(faults(b"\x7FELF\x02\x01\x01\0\0\0\n\0\0\xF3\x0F\x1E"), ["not-text"]);
}

#[test]
fn the_difference_in_wording_is_marked() {
    for (line, parts) in [
        ("Escaped in 3 minutes.", ["Escaped in 3 minute", "s", "."]),
        ("Escaped in 3 minute(s)", ["Escaped in 3 minute(s", ")", ""]),
        ("Enter: Escaped in 3 minute(s).", ["", "Enter: ", A]),
        ("Escaped\u{A0}in 3 minute(s).", ["Escaped", "<U+00A0>", "in 3 minute(s)."]),
    ] {
        let Quote { before, marked, after, .. } =
            compare(INPUT, line).unwrap().faults.remove(0).quote.unwrap();
        assert_eq!([before, marked, after], parts);
    }
}

#[test]
fn right_answers_among_other_lines_are_called_right() {
    let comparison =
        compare(&format!("{INPUT} 1 1 2 SE"), &format!("{}{A}\nTrapped!\n{C}", "S..\n".repeat(293))).unwrap();
    assert!(comparison.summary.contains("every answer is right"));
    assert!(comparison.faults[0].message.contains("293 extra lines"));
    assert_eq!(comparison.notices[0].code, Code::AfterTheEnd);
}

#[test]
fn what_is_shown_hides_nothing_and_is_short() {
    let cases = compare(INPUT, &format!("{A}\u{202E}\n\u{9B}Trapped!\u{200B}\n{C}{}", "!".repeat(999)))
        .unwrap()
        .cases;
    let shown: Vec<_> = cases.iter().map(|case| case.shown.as_deref().unwrap()).collect();
    assert_eq!(shown[..2], [&format!("{A}<U+202E>"), "<U+009B>Trapped!<U+200B>"]);
    assert_eq!(shown[2].chars().count(), 101);
}

#[test]
fn the_output_for_another_input_is_called_that_and_accuses_nobody() {
    let comparison = compare(INPUT, &"Escaped in 9 minutes.\nTrapped!\n".repeat(10)).unwrap();
    assert!(comparison.faults[0].message.contains("17 answers more than there are dungeons"));
    assert_eq!((comparison.suspects, comparison.advice), (vec![], None));
}

#[test]
fn an_output_that_stops_anywhere_inside_a_line_is_cut_short_and_nothing_else() {
    let (input, right) = (checkup(), solve(&checkup()).unwrap());
    let last_line = right.trim_end().rfind('\n').unwrap();
    let is_inside_a_line = |&end: &usize| !right[end - 1..=end].contains('\n');
    for end in (A.len() + 2..last_line).filter(is_inside_a_line) {
        let output = &right[..end];
        let comparison = compare(&input, output).unwrap();
        let codes: Vec<_> = comparison.faults.iter().map(|fault| fault.code).collect();
        assert_eq!(
            (codes, comparison.extra, comparison.suspects),
            (vec!["cut-short"], vec![], vec![]),
            "{end}"
        );
        let whole_lines = output.matches('\n').count();
        for (index, case) in comparison.cases.iter().enumerate() {
            assert_eq!(case.verdict, if index < whole_lines { Right } else { Missing }, "{end}");
        }
    }
}

#[test]
fn a_cut_is_seen_in_any_wording_and_before_a_crash_message() {
    assert_eq!(faults("Escaped i"), ["cut-short"]);
    assert_eq!(faults(format!("{A}\r\nTrapped!\r\nEscaped in\r\n")), ["cut-short"]);
    assert_eq!(faults(format!("{A}\nTrapped!\nEscaped in 2")), ["cut-short"]);
    assert_eq!(faults(format!("Case 1: {A}\nCase 2: Trapped!\nCase 3: Es")), ["cut-short", "wording"]);
    assert_eq!(faults(format!("{A}\nTr\nProcess finished with exit code 139\n")), ["crash", "cut-short"]);
}

#[test]
fn a_whole_line_in_the_wrong_wording_is_not_cut_short() {
    assert_eq!(faults(format!("{A}\nTrapped\n")), ["wording"]);
    assert_eq!(faults(format!("{A}\nTrapped!\nEscaped in 1 minute(s)")), ["wording"]);
    assert_eq!(faults("Escaped in 3 minute(s)\nEscaped in 8 minute(s)"), ["wording"]);
    assert_eq!(faults(format!("{A}\nE\n")), ["extra-lines"]);
    assert_eq!(faults(format!("{A}\nTrapped!\n{C}\nEsc")), ["extra-lines"]);
}

#[test]
fn too_few_answers_are_counted_and_none_is_called_extra() {
    let set = test_set(30);
    let checkup_answers = solve(&checkup()).unwrap();
    let answer_count = checkup_answers.lines().count();
    for other in set[1..8].iter().filter(|other| other.dungeons.len() > answer_count) {
        let comparison = compare(&format(&other.dungeons), &checkup_answers).unwrap();
        assert_eq!((comparison.faults, comparison.extra), (vec![], vec![]), "{}", other.name);
        let counts = format!("{answer_count} answers for {} dungeons", other.dungeons.len());
        assert!(comparison.summary.contains(&counts), "{}", comparison.summary);
    }
}

#[test]
fn the_words_of_a_crash_among_all_the_answers_are_an_extra_line() {
    for line in
        ["Error: none so far", "ValueError: caught", "killed 3 cells", "search aborted", "return value 3"]
    {
        for place in 0..=3 {
            let mut lines = vec![A, "Trapped!", C];
            lines.insert(place, line);
            assert_eq!(faults(lines.join("\n")), ["extra-lines"], "{lines:?}");
        }
    }
    assert_eq!(faults(format!("{A}\nno segmentation fault yet\nTrapped!")), ["extra-lines"]);
}

#[test]
fn a_crash_after_the_last_answer_or_ahead_of_buffered_answers_is_a_crash() {
    let answers = format!("{A}\nTrapped!\n{C}");
    assert_eq!(faults(format!("{A}\nKilled")), ["crash"]);
    assert_eq!(faults(format!("{answers}\nSegmentation fault (core dumped)")), ["crash"]);
    assert_eq!(faults(format!("{answers}\nTypeError: x\n    at run (node:internal/main:1:1)")), ["crash"]);
    let output = format!("Traceback (most recent call last):\nEOFError: x\n{answers}\nexit code 1");
    assert_eq!(compare(INPUT, &output).unwrap().faults[0].quote.as_ref().unwrap().marked, "EOFError: x");
}

#[test]
fn a_compiled_program_is_not_text_though_it_holds_the_words_of_the_answers() {
    let program = b"\x7FELF\x02\x01\x01\0\0\0%d\0\nEscaped in %d minute(s).\nTrapped!\n\0\0";
    assert_eq!(faults(program), ["not-text"]);
    assert!(compare(INPUT, &program[..]).unwrap().cases.iter().all(|case| case.verdict == Missing));
    assert_eq!(faults(format!("S..\0\0\0\x01\x02\n{A}\nTrapped!\n{C}")), ["extra-lines"]);
    assert_eq!(compare("1 1 3 S#E", "Trapped!\0").unwrap().cases[0].verdict, Format);
}

#[test]
fn a_number_is_read_by_its_value_however_it_is_printed() {
    let verdicts = |dungeon: &str, number: &str| {
        [format!("Escaped in {number} minute(s)."), number.into()]
            .map(|line| compare(dungeon, &line).unwrap().cases[0].verdict)
    };
    let corridor = |minutes: usize| format!("1 1 {} S{}E", minutes + 1, ".".repeat(minutes - 1));
    for number in
        ["1,063", "1.063", "1'063", "1\u{202F}063", "1063.000", "1,063.0", "1.063e+03", "1.063000E3"]
    {
        assert_eq!(verdicts(&corridor(1063), number), [Format; 2], "{number}");
    }
    for (number, verdict) in [
        ("6,000", Wrong),
        ("6e3", Wrong),
        ("6e-05", Wrong),
        ("-6", Wrong),
        ("6.000", Format),
        ("6,0", Format),
    ] {
        assert_eq!(verdicts(&corridor(6), number), [verdict; 2], "{number}");
    }
    for number in ["1e+09", "1.07374e+09", "1.0E9", "1,000,000,000", "1e+18", "1.79769e+308"] {
        assert_eq!(verdicts("1 1 3 S#E", number), [Wrong; 2], "{number}");
    }
}

#[test]
fn an_exclamation_in_another_language_is_the_answer_to_a_trapped_dungeon() {
    assert_judged("Escapou em 3 minuto(s).\nPreso!", [Format, Wrong, Missing], &[]);
}

#[test]
fn the_message_on_wording_gives_no_result_that_could_contradict_the_expected_one() {
    let fault = compare("1 1 3 S#E", "Escaped in 1 minutes").unwrap().faults.remove(0);
    assert!(fault.message.contains("If there is a way out") && !fault.message.contains('1'), "{fault:?}");
}

#[test]
fn a_message_that_lands_anywhere_inside_an_answer_is_only_an_extra_line() {
    let right = format!("{A}\nTrapped!\n{C}\n");
    let korean = b"\xB0\xE8\xBC\xD3\xC7\xCF\xB7\xC1\xB8\xE9 \xBE\xC6\xB9\xAB \xC5\xB0\xB3\xAA . . . \r\n";
    let messages: [&[u8]; 4] = [
        b"Press any key to continue . . . \r\n",
        b"\nsh: 1: pause: not found\n",
        "请按任意键继续. . .\n".as_bytes(),
        korean,
    ];
    for message in messages {
        // At the very end, the empty line that shows the split is trimmed away.
        for at in 0..right.len() - 1 {
            let output = [&right.as_bytes()[..at], message, &right.as_bytes()[at..]].concat();
            let comparison = compare(INPUT, &output[..]).unwrap();
            assert!(comparison.cases.iter().all(|case| case.verdict == Right), "{at}: {comparison:?}");
            assert_eq!(faults(&output), ["extra-lines"], "{at}");
        }
    }
    let pause = "Press any key to continue...";
    assert_judged(&format!("{A}\nTra{pause} pped!\n{C}"), [Right; 3], &[pause]);
    assert_judged(
        &format!("Escaped in 1{pause}\n3 minute(s).\nTrapped!\n{C}"),
        [Wrong, Right, Right],
        &[pause],
    );
}

#[test]
fn other_words_in_an_answers_own_line_are_a_fault_of_wording() {
    for line in
        ["Enter the three sides: Escaped in 3 minute(s).", "Escaped in 3 minute(s). That was quick enough"]
    {
        assert_judged(&format!("{line}\nTrapped!\n{C}"), [Format, Right, Right], &[]);
    }
}

#[test]
fn an_input_or_source_code_gets_one_message_that_says_what_an_output_is() {
    for text in [
        "",
        INPUT,
        &checkup(),
        "1 2 1\nS\nE",
        "int main() {\n  if (n < 0) puts(\"Trapped!\");\n  else printf(\"Escaped in %d minute(s).\\n\", n);\n}\n",
        "if (n < 0)\n  cout << \"Trapped!\" << endl;\nelse\n  cout << \"Escaped in \" << n << \" minute(s).\\n\";\n",
        "try:\n    n = bfs()\nexcept EOFError:\n    break\nprint(f'Escaped in {n} minute(s).' if n else 'Trapped!')\n",
        "import sys\nimport os\nreturn\npass\n",
    ] {
        let comparison = compare(INPUT, text).unwrap();
        assert_eq!(comparison.summary, "Not accepted: there is no answer in this output.", "{text}");
        assert_eq!((comparison.faults, comparison.suspects), (vec![], vec![]), "{text}");
        assert!(comparison.advice.unwrap().contains("one line for each dungeon"));
    }
}
