//! The WebAssembly exports. Only this module knows that JavaScript exists.
//!
//! Every export takes `JsValue`s and checks them itself, because the generated glue trusts its caller.
//! `src/js/api.d.ts` documents them.

mod argument;
mod imports;
mod results;
mod text;

use js_sys::{Array, Int32Array};
use wasm_bindgen::prelude::*;

use crate::parse::{read, read_with_notices};
use crate::solution::Lines;
use crate::{Dungeon, Kind, search};
use argument::Argument;
use imports::parse_error;
use results::{Allowance, plain};
use text::Text;

type Thrown<T> = Result<T, JsValue>;

#[wasm_bindgen]
pub fn solve(text: &JsValue) -> Thrown<String> {
    let mut lines = Lines::default();
    each_dungeon(text, &mut |dungeon| lines.add(dungeon.answer()))?;
    Ok(lines.into_string())
}

#[wasm_bindgen]
pub fn solve_with_path(text: &JsValue) -> Thrown<Array> {
    // Nothing crosses over until we know that all of it fits.
    let (mut solutions, mut allowance) = (Vec::new(), Allowance::default());
    each_dungeon(text, &mut |dungeon| {
        if allowance.take_dungeon() {
            let solution = dungeon.clone().into_solution();
            allowance.take_path(solution.moves());
            solutions.push(solution);
        }
    })?;
    allowance.check("text")?;
    Ok(solutions.iter().map(results::solution).collect())
}

#[wasm_bindgen]
pub fn parse(text: &JsValue) -> Thrown<JsValue> {
    let (mut dungeons, mut allowance) = (Vec::new(), Allowance::default());
    let (notices, error) = match Text::of(&Argument::new("text", text))?.copy() {
        Ok(text) => read_with_notices(text.input(), true, &mut |dungeon| {
            dungeons.extend(allowance.take_dungeon().then(|| dungeon.clone()))
        }),
        Err(error) => (Vec::new(), Some(error)),
    };
    allowance.check("text")?;
    Ok(plain(&crate::Parsed { dungeons, notices, error }))
}

#[wasm_bindgen]
pub fn format(dungeons: &JsValue) -> Thrown<String> {
    let mut all = Vec::new();
    Argument::new("dungeons", dungeons).each_dungeon(&mut |dungeon| all.push(dungeon.clone()))?;
    Ok(crate::format(&all))
}

#[wasm_bindgen]
pub fn shortest_path(grid: &JsValue, from: &JsValue, to: &JsValue) -> Thrown<JsValue> {
    let grid = Argument::new("grid", grid).grid()?;
    let start = Argument::new("from", from).open_cell(&grid)?;
    let exits = Argument::new("to", to).open_cells(&grid)?;
    let Some(moves) = search::moves_between(&grid, start, &exits) else { return Ok(JsValue::NULL) };
    let mut allowance = Allowance::default();
    allowance.take_path(Some(&moves));
    allowance.check("grid")?;
    Ok(results::path(grid.size.coordinates(start).into(), &moves))
}

#[wasm_bindgen]
pub fn distances(grid: &JsValue, from: &JsValue) -> Thrown<Int32Array> {
    let grid = Argument::new("grid", grid).grid()?;
    let starts = Argument::new("from", from).open_cells(&grid)?;
    Ok(search::minutes_from(&grid, &starts)[..].into())
}

#[wasm_bindgen]
pub fn generate(options: &JsValue) -> Thrown<JsValue> {
    const KINDS: [(&str, Kind); 6] = [
        ("random", Kind::Random),
        ("open", Kind::Open),
        ("caves", Kind::Caves),
        ("maze", Kind::Maze),
        ("snake", Kind::Snake),
        ("trapped", Kind::Trapped),
    ];
    let options = Argument::new("options", options);
    let size = options.size()?;
    let (kind, seed) = (options.field("kind")?, options.field("seed")?);
    let kind = if kind.value.is_undefined() { Kind::default() } else { kind.one_of(&KINDS)? };
    let seed = if seed.value.is_undefined() { 0 } else { seed.whole(0, u32::MAX)? };
    Ok(plain(&crate::generate(size, kind, seed).map_err(|error| options.out_of_range(&error))?))
}

#[wasm_bindgen]
pub fn checkup() -> String {
    crate::checkup()
}

#[wasm_bindgen]
pub fn compare(text: &JsValue, output: &JsValue) -> Thrown<JsValue> {
    let output = Text::of(&Argument::new("output", output))?.copy_beginning();
    let (mut dungeons, mut allowance) = (Vec::new(), Allowance::default());
    read_text(&Argument::new("text", text), &mut |dungeon| {
        dungeons.extend(allowance.take_dungeon().then(|| dungeon.clone()))
    })?;
    allowance.check("text")?;
    Ok(plain(&crate::compare::compare_dungeons(&dungeons, output.input())))
}

/// Takes an `Input` or a `Dungeon[]`.
fn each_dungeon(text: &JsValue, take: &mut dyn FnMut(&Dungeon)) -> Thrown<()> {
    let argument = Argument::new("text", text);
    if text.is_array() { argument.each_dungeon(take) } else { read_text(&argument, take) }
}

fn read_text(text: &Argument, take: &mut dyn FnMut(&Dungeon)) -> Thrown<()> {
    Text::of(text)?
        .copy()
        .and_then(|text| read(text.input(), take))
        .map_err(|error| parse_error(&plain(&error)))
}
