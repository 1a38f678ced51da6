//! The reader, by example: the files in `cases`, and the corners that they leave out.

use std::fs;
use std::path::{Path, PathBuf};

use dungeon_escape::{Code, parse, solve};

fn inputs(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder);
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<_> = files.filter(|file| file.extension().unwrap() == "in").collect();
    assert!(inputs.len() > 30);
    inputs
}

fn beside(input: &Path, extension: &str) -> String {
    fs::read_to_string(input.with_extension(extension)).unwrap_or_default()
}

fn notices(text: &str) -> Vec<&'static str> {
    parse(text).notices.iter().map(|notice| notice.code.as_str()).collect()
}

#[test]
fn pasted_files_give_their_answers_and_exactly_their_notices() {
    for input in inputs("pasted") {
        let bytes = fs::read(&input).unwrap();
        assert_eq!(solve(&bytes), Ok(beside(&input, "out")), "{input:?}");
        let mut codes: Vec<_> = parse(&bytes).notices.iter().map(|notice| notice.code.as_str()).collect();
        codes.dedup();
        assert_eq!(codes.join(" "), beside(&input, "notices").trim(), "{input:?}");
    }
}

/// A `.err` file holds the code, the line (either may be `-` for any), and perhaps a word of the message.
#[test]
fn refused_files_name_the_cause_and_the_line() {
    for input in inputs("refused") {
        let error = solve(&fs::read(&input).unwrap()).unwrap_err();
        let expected = beside(&input, "err");
        let mut expected = expected.split_whitespace();
        assert!(["-", error.code.as_str()].contains(&expected.next().unwrap()), "{input:?}: {error:?}");
        assert!(["-", &error.line.to_string()].contains(&expected.next().unwrap()), "{input:?}: {error:?}");
        assert!(error.message.to_lowercase().contains(expected.next().unwrap_or("")), "{input:?}: {error:?}");
    }
}

#[test]
fn a_judges_page_around_the_sample_is_skipped() {
    for above in [
        "Time limit\n1s\nMemory limit\n64 MB",
        "Time limit: 2 s",
        "Submissions\n19161\n7283\n5707\nDescription",
        "Sides are at most 30, see below.",
        "The cells are S, E, #, .",
        "The first sample has the sides 3 4 5.",
        "Levels are numbered 1, 2, 3, ...",
        "A row like S.#E is trapped",
        "## Sample Input 1",
        "Problem\n.....\nInput",
        "#include <stdio.h>\nint dx[6] = {0, 0, 1, -1, 0, 0};\nif (cell == '#') continue;",
        "0 0 0",
        "22 23 24 25 26 27 28\n29 30 31\n# Dungeon Master",
        "1 2 3 ... 10\nNext",
        "1 2 3 … more",
        "1 0 0\n-1 0 0\n0 1 0\n0 -1 0\n0 0 1\n0 0 -1\nSample",
        "Solved\n12 5 6\nSample",
        "#######\n#######\nSample",
        "Rock\n#\n#\n.\n.\nStart\nS\nS\nSample",
        "## 2",
        "char map[35][35][35];\nnode S, E;\nif (map[1][1][1] == 'S') bfs(S, E);",
    ] {
        let text = format!("{above}\n1 1 3\nS.E\n0 0 0\n");
        assert_eq!(solve(&text).as_deref(), Ok("Escaped in 2 minute(s).\n"), "{above}");
        assert_eq!(notices(&text), ["skipped-text"], "{above}");
        assert!(!parse(&text).notices[0].message.contains("looks like"), "{above}");
    }
}

#[test]
fn a_damaged_dungeon_is_never_skipped_as_prose() {
    for (text, code, line, column) in [
        ("Input: 1 2 3 S*. ##E 1 1 2 SE 0 0 0", Code::BadCell, 1, 15),
        ("Input: 2 3 S#. ##E 1 1 2 SE 0 0 0", Code::BadHeader, 1, 1),
        ("Input: S#. ##E 1 1 2 SE 0 0 0", Code::BadHeader, 1, 8),
        ("1 1 2 SE 1 2 SE 0 0 0", Code::BadHeader, 1, 10),
        ("Example 1\n1 2\nSE\n0 0 0", Code::BadHeader, 2, 1),
        ("7 1 1 2\nSE\n0 0 0", Code::BadHeader, 1, 1),
        ("1.5 1 2\nSE\n0 0 0", Code::BadHeader, 1, 1),
        ("1 1 2\nSE\nCase 2:\nSE\n0 0 0", Code::BadHeader, 4, 1),
        ("1 2\nSE\nCase 2:\n1 1 2\nSE", Code::BadHeader, 1, 1),
        ("1 2 3\n4 5 6 7\nCase 1:\nS.\n\n.E\nCase 2:\n1 1 2\nSE", Code::BadHeader, 4, 1),
        ("Case 1: S#. ##E\nCase 2: 1 1 2 SE", Code::BadHeader, 1, 9),
        ("Title\n##\n1 1 2\nSE", Code::BadHeader, 2, 1),
        ("1 2 3\n1 1 2\nSE", Code::RowCount, 2, 1),
        ("1 2 3\nS..\nCase 2:\n1 1 2\nSE", Code::RowCount, 4, 1),
        ("1 2 3\n@**\n**X\nCase 2:\n1 1 2\nSE", Code::BadCell, 2, 1),
        ("1 2 3\n### top\nS.E\nCase 2:\n1 1 2\nSE", Code::BadCell, 2, 5),
        ("1 1 2\nSE\n1 2 3\n- S..\n- ##E\n0 0 0", Code::BadCell, 4, 1),
        ("1 2 3\n- S..\n- ##E\n1 1 2\nSE", Code::BadCell, 2, 1),
        ("1 2 3\nS. top\n##E bottom\n1 1 2\nSE", Code::BadCell, 2, 4),
        ("1 1 2\nSE\n1 2 0\n0 0 0", Code::BadHeader, 3, 1),
        ("#1 1 3\n#S.E\n#0 0 0", Code::BadHeader, 1, 1),
        ("1 1 3\n# S.E\n0 0 0", Code::RowLength, 2, 1),
        ("1 1 2<br>SE<br>\n1 1 2\nSE\n0 0 0", Code::BadCell, 1, 6),
        ("1: 1 2 2\n2: ..\n3: SE\n4: 0 0 0", Code::BadHeader, 1, 1),
        ("1. 1 2 2\n2. ..\n3. SE\n4. 0 0 0", Code::BadHeader, 1, 1),
        ("1 1 2\nSE7\n0 0 0", Code::BadCell, 2, 3),
        ("1 1 2\nSE7\n1 1 2\nSE\n0 0 0", Code::BadCell, 2, 3),
        ("1 2 3\n001\n100\n0 0 0", Code::BadCell, 2, 1),
        ("1 2 3\n0 0 1\n1 0 0\n0 0 0", Code::BadCell, 2, 1),
        ("1 2 3\nS.E\nXXX\n0 0 0", Code::BadCell, 3, 1),
        ("1 2 2\nSE\nCase 2:\n1 1 2\nSE\n0 0 0", Code::RowCount, 4, 1),
        ("1 2 3\nS.E\n0 0 0", Code::RowCount, 3, 1),
        ("1 2 3\nS.E\n1 1 2\nSE", Code::RowCount, 3, 1),
        ("1 2 2 SE .. ## 0 0 0", Code::RowCount, 1, 13),
        ("2 2 2\nS...\n...E\n0 0 0", Code::RowLength, 2, 1),
        ("3 2 1\n\nS\n\n.\n\n.\n\n\n\n.\n\n.\n\nE\n\n\n\n0 0 0", Code::RowCount, 1, 1),
    ] {
        let error = solve(text).unwrap_err();
        assert_eq!((error.code, error.line, error.column), (code, line, column), "{text:?}: {error}");
    }
}

/// Each begins with its header.
const DECORATED: [&str; 28] = [
    "- 1 2 3\n- S#.\n- ##E",
    "• 1 2 2\n• .E\n• s.",
    "+ 1 1 2\n+ SE",
    "`1 2 3`\n`S..`\n`##E`",
    "**1 2 3**\n**##E**\n**S..**",
    "\"1 2 2\",\n\"S.\",\n\".E\",",
    "1 2 3 // case 2\n##E // top\nS.. // bottom",
    "1 2 1 // thin\nS // top\nE // bottom",
    "1 1 3 (small)\nS . E (row)",
    "| 1 | 1 | 3 |\n|---|---|---|\n| S | . | E |",
    "Size: 1x1x3\nTop level:\nRow: S.E",
    "[1, 1, 3]\n['S', '.', 'E']",
    "{\"size\": [1, 2, 3], \"rows\": [\"S..\", \"##E\"]}",
    "- 1\n- 1\n- 3\n- S.E",
    "1) 1 1 3\n2) S.E",
    "（1 1 3）\n第一行S.E",
    "1 1 2 // first\nSE // the exit is next to S",
    "1 2 3 small\nS.E top\n### bottom",
    "Case 1: 3 1 2 (tall)\nLevel 1:\nS. // S is here\n\nLevel 2:\n#. // see\n\nLevel 3:\n#E // the exit",
    "1 2 3 // spaced\nS . . // top\n# # E // bottom",
    "1 2 3 // a short row\nS.. // top\n#E // bottom",
    "1 1 3 // a row too many\nS.. // top\n##E // bottom",
    "| 1 | 1 | 3 |\n+---+---+---+\n| S | . | E |\n+---+---+---+",
    "{\"size\": [1, 2, 3], \"rows\": [\n  \"S..\",\n  \"##E\"\n]}",
    "- 1 1 2\n- SE\n-",
    "Size: 1 2 3\nRow 1: S . .\nRow 2: # # E",
    "Size: 2 1 1\nLevel 1: S\nLevel 2: E",
    "2 1 1 shaft\nS top\nE bottom",
];

#[test]
fn a_decorated_dungeon_is_refused_below_the_first_and_where_it_is_the_only_one() {
    for dungeon in DECORATED {
        for end in ["", "0 0 0", "1 1 2\nSE\n0 0 0"] {
            let parsed = parse(&format!("1 1 2\nSE\n\n{dungeon}\n{end}"));
            let error = parsed.error.map(|error| (error.code, error.line));
            assert_eq!((parsed.dungeons.len(), error), (1, Some((Code::BadHeader, 4))), "{dungeon}");
        }
        assert_eq!(solve(dungeon).map_err(|error| error.code), Err(Code::BadHeader), "{dungeon}");
    }
}

fn code_and_line(text: &str) -> Option<(Code, usize)> {
    solve(text).err().map(|error| (error.code, error.line))
}

#[test]
fn a_decorated_dungeon_is_refused_if_only_empty_lines_lie_between_it_and_the_first() {
    let with_numbers_in_remarks =
        ["1 2 2 // a\nS. // b\n#E // at (1, 2, 2)", "2 1 2 // a\nS. // b\nLevel 2 (rows 2 to 2):\n#E // c"];
    for dungeon in DECORATED.into_iter().chain(with_numbers_in_remarks) {
        for gap in ["", "\n", "\n\n\n", " \t\n", "\u{A0}\u{3000}\n\u{200B}\u{FEFF}\n", ">\n//\n *\n", ",,;\n"]
        {
            for (margin, line_end) in [("", "\n"), ("", "\r\n"), ("", "\r"), ("> ", "\n"), ("# ", "\n")] {
                let text = format!("Title\n{dungeon}\n{gap}1 1 3\nS.E\n0 0 0");
                let text = String::from_iter(text.lines().map(|line| format!("{margin}{line}{line_end}")));
                assert_eq!(code_and_line(&text), Some((Code::BadHeader, 2)), "{text:?}");
            }
        }
    }
}

#[test]
fn of_several_decorated_dungeons_the_error_names_the_first_that_no_words_follow() {
    for (upper, lower) in DECORATED.iter().flat_map(|upper| DECORATED.map(|lower| (upper, lower))) {
        let text = format!("{upper}\n\n{lower}\n{upper}\n\n1 1 3\nS.E\n0 0 0");
        assert_eq!(code_and_line(&text), Some((Code::BadHeader, 1)), "{text}");
        let text = format!("{upper}\nInput\n{lower}\n\n1 1 3\nS.E\n0 0 0");
        assert_eq!(code_and_line(&text), Some((Code::BadHeader, upper.lines().count() + 2)), "{text}");
        assert_eq!(code_and_line(&format!("{upper}\n{lower}\nInput\n1 1 3\nS.E")), None, "{upper}\n{lower}");
    }
}

#[test]
fn a_decorated_dungeon_is_skipped_if_words_lie_between_it_and_the_first_and_after_the_end() {
    let titles =
        ["Sample input", "# Input", "## Input", "### Input", "It goes from S to E.", "输入", "```", "---"];
    let others: [&[u8]; 3] = [b"0 0 0", b"The answer is 2.", b"\xCA\xE4\xC8\xEB"];
    for dungeon in DECORATED {
        for words in titles.map(str::as_bytes).into_iter().chain(others) {
            let (above, below) =
                (format!("Example\n{dungeon}\n"), format!("\n\n1 1 2\nSE\n0 0 0\n{dungeon}"));
            let parsed = parse(&[above.as_bytes(), words, below.as_bytes()].concat());
            let shown = format!("{above}{}", words.escape_ascii());
            assert_eq!((parsed.dungeons.len(), parsed.error), (1, None), "{shown}");
            assert!(parsed.notices[0].message.contains("From line 2 it looks like a dungeon"), "{shown}");
        }
    }
}

#[test]
fn prose_and_code_between_dungeons_hide_none() {
    for words in [
        "Case 2 (3 by 4 by 5): S is next to E.",
        "From 1 1 1 to 2 2 2\nS is walled in, see below.",
        "S is at (1, 1, 1)",
        "Escaped in 11 minute(s).\nEscaped in 1 minute(s).\nEscaped in 1 minute(s).\nIt starts at S.",
        "int dx[6] = {1, -1, 0, 0}, dy[6] = {0, 0, 1, -1};\nif (c == 'S' || c == '.') s.x = 1;",
    ] {
        let text = format!("1 1 2\nSE\n{words}\n1 1 3\nS#E");
        assert_eq!(solve(&text).as_deref(), Ok("Escaped in 1 minute(s).\nTrapped!\n"), "{words}");
    }
}

#[test]
fn a_hash_is_a_comments_mark_only_where_the_header_has_one() {
    let parsed = parse("#\n# 1 3 1\n# S\n#\n# #\n# E\n#\n\n1 2 3\n# S .\n# # E\n# 0 0 0");
    assert_eq!(parsed.dungeons.iter().map(|dungeon| dungeon.cells()).collect::<Vec<_>>(), ["S#E", "#S.##E"]);
    assert_eq!((parsed.notices, parsed.error), (vec![], None));
}

#[test]
fn a_dungeon_with_a_row_too_many_is_not_kept() {
    for rows in ["S.\n#.\n.E", "S.\n#.\n\n.E ..", "S. #. .E", "S .\n# .\n. E"] {
        for margin in ["", "# "] {
            let text = format!("1 1 2\nSE\n1 2 2\n{rows}\n0 0 0");
            let parsed = parse(&String::from_iter(text.lines().map(|line| format!("{margin}{line}\n"))));
            assert_eq!((parsed.dungeons.len(), parsed.error.unwrap().code), (1, Code::RowCount), "{rows}");
        }
    }
}

#[test]
fn rows_and_columns_are_called_swapped_only_if_all_rows_agree() {
    let is_called_swapped = |text| solve(text).unwrap_err().message.contains("swapped");
    assert!(is_called_swapped("1 2 3\nS.\n..\n.E\n0 0 0") && is_called_swapped("1 2 3 S. .. .E 0 0 0"));
    assert!(!is_called_swapped("1 2 3\nS.\n..E\n0 0 0") && !is_called_swapped("1 2 3\nS.\n.E\n0 0 0"));
}

#[test]
fn bytes_that_are_no_text_are_called_so() {
    let unmarked: Vec<u8> = "1 1 2\nSE\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut random = fastrand::Rng::with_seed(532);
    let noise = Vec::from_iter(b"%PDF 0 612 792 <b".iter().copied().chain((0..5000).map(|_| random.u8(..))));
    for bytes in [&unmarked[..], b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR", &noise] {
        let error = solve(bytes).unwrap_err();
        assert_eq!((error.code, error.line), (Code::NoDungeon, 1));
        assert!(error.message.contains("not text"), "{error}");
    }
    assert_eq!(solve("1 1 4\nS\0\0E").unwrap_err().code, Code::BadCell);
}

#[test]
fn places_count_utf16_units_and_any_line_end() {
    let error = solve("a\rb\r\n😀é 1 1 2 S😀").unwrap_err();
    assert_eq!([error.line, error.column, error.end_line, error.end_column], [3, 12, 3, 14]);
}

#[test]
fn a_byte_order_mark_takes_a_column_in_a_string_but_not_in_a_file() {
    let text = "\u{FEFF}1 1 2 S?";
    assert_eq!((solve(text).unwrap_err().column, solve(text.as_bytes()).unwrap_err().column), (9, 8));
}

#[test]
fn a_message_says_which_dungeon_what_was_expected_and_what_was_found() {
    let error = solve("1 1 2\nSE\n1 1 5\nS..E\n").unwrap_err();
    assert_eq!(error.message, "Dungeon 2, level 1: row 1 has 4 cells, but the header on line 3 says 5.");
    assert!(solve("#1 1 2\n#SE").unwrap_err().message.contains("\"#1 1 2\" seems to begin a dungeon"));
    assert!(solve("1 2 2\nS.\nSE").unwrap_err().message.contains("the first is on line 2"));
}

#[test]
fn a_message_quotes_little_and_spells_out_the_invisible() {
    assert!(solve("1 1 3\nS\u{7}E").unwrap_err().message.contains("U+0007"));
    assert!(solve(&"word ".repeat(10_000)).unwrap_err().message.len() < 250);
}

#[test]
fn the_dungeons_before_a_fault_are_kept() {
    let parsed = parse("1 1 2\nSE\n1 1 2\nES\n1 1 2\n..\n");
    assert_eq!(parsed.dungeons.iter().map(|dungeon| dungeon.cells()).collect::<Vec<_>>(), ["SE", "ES"]);
    assert_eq!(parsed.error.unwrap().code, Code::NoStart);
}

#[test]
fn one_notice_covers_a_whole_stretch_and_a_hundred_of_each_code_are_kept() {
    let notice = &parse("one\ntwo 3\n\n1 1 2\nSE\n0 0 0").notices[0];
    assert_eq!([notice.line, notice.column, notice.end_line, notice.end_column], [1, 1, 2, 6]);
    let codes = notices(&"Case:\n1 1 1\nS\n".repeat(150));
    let count = |code| codes.iter().filter(|&&found| found == code).count();
    assert_eq!([count("skipped-text"), count("no-exit"), count("no-terminator")], [100, 100, 1]);
}

#[test]
fn after_the_end_only_a_dungeon_is_called_one() {
    assert_eq!(notices("1 1 2\nSE\n0 0 0\n###\n1 2 3\nbye"), ["skipped-text"]);
    assert_eq!(notices("1 1 2\nSE\n0 0 0\nNext file\n1 1 2\nSE"), ["skipped-text", "after-the-end"]);
}

#[test]
fn the_limits_are_exact() {
    assert_eq!(solve("256 256 256\nS").unwrap_err().code, Code::RowLength);
    assert_eq!(solve("1 1 16777217\nS").unwrap_err().code, Code::TooLarge);
    assert_eq!(solve("4294967297 1 2\nSE").unwrap_err().code, Code::TooLarge);
    let mut text = vec![b' '; 64 << 20];
    text[..5].copy_from_slice(b"0 0 0");
    assert_eq!(solve(&text).as_deref(), Ok(""));
    text.push(b' ');
    assert_eq!(solve(&text).unwrap_err().code, Code::TooLarge);
}
