//! Values as text, and back.

use dungeon_escape::{Answer, Code, Direction, Dungeon, Kind};

#[test]
fn each_value_parses_from_what_it_displays_and_from_nothing_like_it() {
    assert_eq!(Direction::ALL.map(|way| way.opposite().to_string()), ["D", "U", "S", "N", "E", "W"]);
    assert!(Direction::ALL.iter().all(|way| way.to_string().parse() == Ok(*way)));
    assert_eq!(
        Kind::ALL.iter().map(Kind::to_string).collect::<Vec<_>>(),
        ["random", "open", "caves", "maze", "snake", "trapped"]
    );
    assert!(Kind::ALL.iter().all(|kind| kind.to_string().parse() == Ok(*kind)));
    assert_eq!(
        ["Trapped!", "Escaped in 11 minute(s)."].map(str::parse),
        [Ok(Answer::Trapped), Ok(Answer::Escaped(11))]
    );
    for text in ["", "UD", "Maze", "trapped!", "Escaped in 011 minute(s).", "Escaped in +1 minute(s)."] {
        assert!(
            text.parse::<Direction>().is_err()
                && text.parse::<Kind>().is_err()
                && text.parse::<Answer>().is_err()
        );
    }
}

#[test]
fn a_dungeon_parses_only_from_a_text_of_exactly_one() {
    let code = |text: &str| text.parse::<Dungeon>().unwrap_err().code;
    assert_eq!(
        ["0 0 0", "1 1 2 SE 1 1 2 SE", "1 1 2 S?"].map(code),
        [Code::NoDungeon, Code::AfterTheEnd, Code::BadCell]
    );
}

#[test]
fn a_dungeon_shows_its_exits_and_cells() {
    let dungeon: Dungeon = "2 1 2 E# SE".parse().unwrap();
    assert_eq!(dungeon.exits().collect::<Vec<_>>(), [[0, 0, 0].into(), [1, 0, 1].into()]);
    let places = [[0, 0, 1], [1, 0, 0], [0, 0, 2]].map(Into::into);
    assert_eq!(places.map(|at| dungeon.cell(at)), [Some('#'), Some('S'), None]);
    assert_eq!(places.map(|at| dungeon.grid().is_rock(at)), [Some(true), Some(false), None]);
}
