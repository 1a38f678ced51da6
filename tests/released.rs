//! The first release's Rust API, by type. If this stops compiling, so does someone's program.

use dungeon_escape::*;

type Path = Option<Vec<Position>>;

#[test]
fn the_released_signatures_and_fields_still_hold() -> Result<(), Box<dyn std::error::Error>> {
    let size: Size = Size::new(1usize, 1, 2)?;
    assert_eq!([size.levels(), size.rows(), size.columns(), size.cells()], [1, 1, 2, 2]);
    let (grid, dungeon): (Grid, Dungeon) = (Grid::new(size, vec![0u8; 2])?, Dungeon::new(size, "SE")?);
    let (start, exit): (Position, Position) = (dungeon.start(), Position { level: 0, row: 0, column: 1 });
    assert_eq!((dungeon.cells(), dungeon.size(), dungeon.grid().size()), ("SE", size, grid.size()));

    let path: Result<Path, GridError> = shortest_path(&grid, start, &[exit]);
    let minutes: Result<Vec<i32>, GridError> = distances(&grid, &[[0, 0, 1].into()]);
    assert_eq!((path?, minutes?), (Some(vec![start, exit]), vec![1, 0]));

    let text: String = format(&[generate(size, Kind::default(), 0u32)?]);
    let (_, _): (Input, Input) = (text.as_str().into(), (&text.clone().into_bytes()).into());
    let solved: Result<String, Diagnostic> = solve(&text);
    assert_eq!(solved?, format!("{}\n", Answer::Escaped(1usize)));
    let solutions: Vec<Solution> = solve_with_path(text.as_bytes())?;
    assert_eq!(solutions, [dungeon.clone().into_solution()]);
    assert_eq!((solutions[0].dungeon(), solutions[0].answer().minutes()), (&dungeon, Some(1)));
    assert_eq!((solutions[0].moves(), Direction::East.letter()), (Some(&[Direction::East][..]), 'E'));

    let Parsed { dungeons, notices, error, .. } = parse("");
    let Diagnostic { code, message, line, column, end_line, end_column, .. } = error.ok_or("no error")?;
    assert_eq!((dungeons.len(), notices.len(), code, code.as_str()), (0, 0, Code::NoDungeon, "no-dungeon"));
    assert_eq!((message.is_empty(), [line, column, end_line, end_column]), (false, [1usize; 4]));

    let Comparison { accepted, cases, extra, suspects, .. } = compare(&text, "Escaped in 2 minute(s).")?;
    let (Case { expected, got, verdict, .. }, Suspect { code, .. }) = (&cases[0], &suspects[0]);
    assert_eq!((accepted, extra, *code), (false, Vec::<String>::new(), "counts-cells"));
    assert_eq!((*expected, got.as_deref()), (dungeon.answer(), Some("Escaped in 2 minute(s).")));
    match verdict {
        Verdict::Wrong => assert_eq!(parse(&checkup()).error, None),
        Verdict::Right | Verdict::Format | Verdict::Missing => panic!("{verdict:?}"),
    }
    Ok(())
}
