//! The released Rust API, by type. If this stops compiling, so does someone's program.

use dungeon_escape::*;

type Path = Option<Vec<Position>>;
type Outcome = Result<(), Box<dyn std::error::Error>>;

#[test]
fn what_the_first_release_had_still_holds() -> Outcome {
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

#[test]
fn what_the_second_release_added_to_the_solver_still_holds() -> Outcome {
    assert_eq!([MAX_CELLS, MAX_BYTES], [16_777_216usize, 67_108_864]);
    let dungeon: Dungeon = "1 1 2 SE".parse::<Dungeon>()?;
    let exits: Vec<Position> = dungeon.exits().collect();
    assert_eq!((dungeon.exits().len(), dungeon.cell(exits[0])), (1, Some('E')));
    assert_eq!(dungeon.to_string(), "1 1 2\nSE\n\n");

    let mut seen: Vec<Dungeon> = Vec::new();
    let done: Result<(), Diagnostic> = read("1 1 2 SE", |found: &Dungeon| seen.push(found.clone()));
    assert_eq!((done?, seen), ((), vec![dungeon]));
    let places: Vec<Place> = parse("1 1 2\nSE").places;
    assert_eq!(places, [Place { line: 1, column: 1, end_line: 2, end_column: 3 }]);

    let answer: Result<Answer, SpellingError> = "Trapped!".parse();
    let direction: Result<Direction, SpellingError> = "U".parse();
    let kind: Result<Kind, SpellingError> = "caves".parse();
    assert_eq!((answer?, direction?.opposite(), kind?), (Answer::Trapped, Direction::Down, Kind::Caves));
    let (directions, kinds): ([Direction; 6], &[Kind]) = (Direction::ALL, Kind::ALL);
    assert_eq!(directions.map(|direction| direction.to_string()).concat(), "UDNSWE");
    let kinds: Vec<String> = kinds.iter().map(Kind::to_string).collect();
    assert_eq!(kinds[..6], ["random", "open", "caves", "maze", "snake", "trapped"]);
    assert_eq!(Code::NoDungeon.to_string(), "no-dungeon");
    Ok(())
}

#[test]
fn what_the_second_release_added_to_grids_still_holds() -> Outcome {
    let size = Size::new(1, 1, 3)?;
    let [from, middle, to] = [0, 1, 2].map(|column| Position::from([0, 0, column]));
    let grid: Grid = Grid::from_characters(size, "S#E")?;
    assert_eq!((grid.is_rock(middle), Dungeon::try_from(grid.clone())?.start()), (Some(true), from));

    let mut finder: Pathfinder = Pathfinder::new(&grid);
    let opened: Result<(), GridError> = finder.set_rock(middle, false);
    assert_eq!((opened?, finder.size(), finder.is_rock(middle)), ((), size, Some(false)));
    let path: Result<Path, GridError> = finder.clone().shortest_path(from, &[to], Some(2usize));
    assert_eq!(path?, Some(vec![from, middle, to]));
    Ok(())
}

#[test]
fn what_the_second_release_added_to_the_checker_still_holds() -> Outcome {
    let Comparison { summary, faults, cases, advice, notices, .. } = compare("1 1 1 S", "trapped!\n")?;
    let _: (String, Option<&'static str>, Vec<Diagnostic>) = (summary, advice, notices);
    let Fault { code, message, quote, .. } = faults[0].clone();
    let (code, _): (&'static str, String) = (code, message);
    let Quote { before, marked, after, .. } = quote.ok_or("no quote")?;
    assert_eq!((code, [before, marked, after].concat()), ("wording", "trapped!".to_string()));
    assert_eq!(cases[0].shown.as_deref(), Some("trapped!"));

    let set: Vec<TestInput> = test_set(2usize);
    let TestInput { name, about, dungeons, .. } = set[0].clone();
    let (_, _, dungeons): (&'static str, &'static str, Vec<Dungeon>) = (name, about, dungeons);
    let simpler: Option<Vec<Dungeon>> = simplify(&dungeons, 0usize);
    assert!(simpler.is_some());

    let Violation { message, line, column, .. } = validate("x", 30usize).err().ok_or("no violation")?;
    let (_, place): (String, [usize; 2]) = (message, [line, column]);
    assert_eq!((place, validate(b"0 0 0\n", 30)), ([1, 1], Ok(())));
    Ok(())
}

#[test]
fn what_the_third_release_added_still_holds() -> Outcome {
    let finder: &mut Pathfinder = &mut Pathfinder::new(&Grid::new(Size::new(1, 1, 3)?, vec![0; 3])?);
    let minutes: Result<Vec<i32>, GridError> = finder.distances(&[[0, 0, 2].into()], Some(1usize));
    assert_eq!(minutes?, [-1, 1, 0]);

    let [first, second]: [Vec<TestInput>; 2] = [1u32, 2].map(|seed| TestInput::seeded_set(3usize, seed));
    assert!(first.iter().zip(&second).any(|(one, other)| one.dungeons != other.dungeons));
    Ok(())
}
