//! The reader, by property: any mix of accepted forms reads alike, and any damage is refused.

use dungeon_escape::{Dungeon, compare, format, parse, solve};
use fastrand::Rng;
use proptest::prelude::*;

use crate::strategies;

fn inputs() -> impl Strategy<Value = Vec<Dungeon>> {
    let sides = prop_oneof![4 => [1..5usize, 1..5, 1..7], 1 => [1..3usize, 1..3, 14..36]];
    prop::collection::vec(strategies::dungeons(sides), 1..4)
}

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    // The plain form comes first, and is the likeliest.
    if random.bool() { choices[0] } else { choices[random.usize(..choices.len())] }
}

fn lines_of(dungeon: &Dungeon, gap: &str, random: &mut Rng) -> Vec<String> {
    let size = dungeon.size();
    let zeros = pick(random, &["", "0"]);
    let sides = [size.levels(), size.rows(), size.columns()].map(|side| format!("{zeros}{side}"));
    let mut lines = if random.u8(..5) == 0 { sides.to_vec() } else { vec![sides.join(gap)] };
    let spaced = |cells: &str| cells.chars().map(String::from).collect::<Vec<_>>().join(gap);
    let rows: Vec<&str> = (0..size.cells())
        .step_by(size.columns())
        .map(|at| &dungeon.cells()[at..at + size.columns()])
        .collect();
    match random.u8(..8) {
        0 => lines.push(dungeon.cells().into()),
        1 => lines.push(spaced(dungeon.cells())),
        2 => {
            lines.extend(rows.chunks(if random.bool() { size.rows() } else { 5 }).map(|rows| rows.join(gap)))
        }
        3 => lines.extend(rows.iter().map(|row| spaced(row))),
        _ => {
            for level in rows.chunks(size.rows()) {
                lines.extend(level.iter().map(|&row| row.into()).chain([String::new()]));
            }
        }
    }
    lines
}

fn disguise(dungeons: &[Dungeon], random: &mut Rng) -> Vec<u8> {
    let gap = pick(random, &[" ", "\t", ",", ";", ", ", "   ", "\u{A0}", "\u{3000}", "\u{200B}"]);
    let mut lines = vec![
        pick(
            random,
            &[
                "",
                "Sample Input",
                "```text",
                "예제 입력 1 복사",
                "It ends with 0 0 0.",
                "Input:",
                "1 2 3\nMay\n####\nSample",
            ],
        )
        .to_string(),
    ];
    let labelled = random.u8(..4) == 0;
    for (number, dungeon) in dungeons.iter().enumerate() {
        lines.extend(labelled.then(|| format!("Case {number}:")));
        lines.extend(lines_of(dungeon, gap, random).into_iter().map(|line| {
            match random.u8(..12) {
                0 => line.to_lowercase(),
                1 => line.replace("...", "…"),
                2 => line
                    .chars()
                    .map(
                        |c| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c },
                    )
                    .collect(),
                3 => line.chars().flat_map(|c| [c, '\u{FEFF}']).collect(),
                _ => line,
            }
        }));
    }
    lines.push(
        pick(
            random,
            &["0 0 0", "", "0 0", "0", "0\n0\n0", "0 0 0\nSample Output\nTrapped!", "0 0 0\n1 1 2\nSE"],
        )
        .into(),
    );

    let margin = pick(random, &["", "    ", "\t", "> ", ">>", "// ", " * ", "> // ", "# ", "  #\t"]);
    let trail = pick(random, &["", "  ", "\t", "\u{A0}", ",,"]);
    let end = pick(random, &["\n", "\r\n", "\r", "\n\n", "\r\r\n"]);
    let text = lines.iter().map(|line| format!("{margin}{line}{trail}")).collect::<Vec<_>>().join(end)
        + pick(random, &["\n", "", "\n\x1A"]);
    let units = || std::iter::once(0xFEFF).chain(text.encode_utf16());
    match random.u8(..8) {
        0 => units().flat_map(u16::to_le_bytes).collect(),
        1 => units().flat_map(u16::to_be_bytes).collect(),
        2 => format!("\u{FEFF}{text}").into(),
        3 => [b"\xCA\xE4\xC8\xEB\x95\x53\n", text.as_bytes()].concat(),
        _ => text.into(),
    }
}

/// Pieces that the reader gives a meaning to, so that random text gets past its first line.
const PIECES: &str =
    "0|1|2|3|1 1 2|1 2 2|2 3 1|0 0 0| | |\n|\n|\r|S|E|#|.|..|SE|…|-|>|* |# |- |x|<b>|\\n|\u{FEFF}|１|\x1A|😀";

proptest! {
    #![proptest_config(strategies::seeded(4000))]

    #[test]
    fn formatted_dungeons_parse_back(dungeons in inputs()) {
        let parsed = parse(&format(&dungeons));
        prop_assert_eq!((parsed.dungeons, parsed.error), (dungeons, None));
    }

    #[test]
    fn mixed_forms_read_like_the_clean_one(dungeons in inputs(), seed: u64) {
        let bytes = disguise(&dungeons, &mut Rng::with_seed(seed));
        let parsed = parse(&bytes);
        prop_assert_eq!((parsed.dungeons, parsed.error), (dungeons, None), "{:?}", String::from_utf8_lossy(&bytes));
    }

    #[test]
    fn joined_lines_read_like_the_clean_form(dungeons in inputs(), title in "(|Input: |Example 1 )", glued: bool) {
        let text = title + &format(&dungeons).replace('\n', if glued { "" } else { " " });
        prop_assert_eq!(parse(&text).dungeons, dungeons, "{:?}", text);
    }

    #[test]
    fn one_cell_or_row_more_or_less_is_refused(dungeons in inputs(), seed: u64, joint in "(\n|\n|\r\n|\n> | )") {
        let (text, mut random) = (format(&dungeons), Rng::with_seed(seed));
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        let rows: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].starts_with(['#', '.', 'S', 'E'])).collect();
        let row = rows[random.usize(..rows.len())];
        let column = random.usize(..lines[row].len());
        match random.u8(..4) {
            0 => lines[row].insert(column, '.'),
            1 => lines[row].replace_range(column..=column, ""),
            2 => lines.insert(row, "#".repeat(lines[row].len())),
            _ => lines[row].clear(),
        }
        let parsed = parse(&lines.join(&joint));
        prop_assert!(parsed.error.is_some(), "{:?}", lines);
        prop_assert!(dungeons.starts_with(&parsed.dungeons), "{:?}", lines);
    }

    #[test]
    fn any_text_gives_sound_dungeons_and_ordered_places(pieces in prop::collection::vec(prop::sample::select(PIECES.split('|').collect::<Vec<_>>()), 0..30)) {
        let text = pieces.concat();
        let parsed = parse(&text);
        prop_assert_eq!(solve(&text).err(), parsed.error.clone());
        prop_assert_eq!(&parse(&format(&parsed.dungeons)).dungeons, &parsed.dungeons);
        for found in parsed.notices.iter().chain(&parsed.error) {
            prop_assert!((1, 1) <= (found.line, found.column) && (found.line, found.column) <= (found.end_line, found.end_column));
        }
    }

    #[test]
    fn any_bytes_get_a_result_as_input_and_verdicts_as_output(mark in 0..3usize, bytes: Vec<u8>) {
        let bytes = [[&b""[..], b"\xFF\xFE", b"\xFE\xFF"][mark], &bytes].concat();
        prop_assert_eq!(solve(&bytes).err(), parse(&bytes).error);
        prop_assert_eq!(compare("1 1 2 SE 1 1 1 S", &bytes).unwrap().cases.len(), 2);
    }
}
