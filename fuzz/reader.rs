//! Any bytes give dungeons that survive a round trip, and spaces before a line end change nothing.
#![no_main]

use dungeon_escape::{compare, format, parse, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let parsed = parse(bytes);
    let clean = format(&parsed.dungeons);
    assert_eq!(parse(&clean).dungeons, parsed.dungeons);
    assert_eq!(solve(bytes), parsed.error.clone().map_or_else(|| solve(&clean), Err));
    assert_eq!(compare(&clean, bytes).map(|found| found.cases.len()), Ok(parsed.dungeons.len()));

    // A tab turns the short cut for clean rows away, so this holds the two readers equal.
    if let Ok(text) = std::str::from_utf8(bytes)
        && !text.contains('\r')
    {
        assert_eq!(parse(&text.replace('\n', "\t\n")).dungeons, parsed.dungeons);
    }
});
