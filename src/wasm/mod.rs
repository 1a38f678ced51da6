//! The WebAssembly exports. Only this module knows that JavaScript exists.
//!
//! Every export takes `JsValue`s and checks them, because the generated glue trusts its caller. The doc
//! comments here become those of the TypeScript declarations.

mod argument;
mod comparison;
mod grids;
mod limits;
mod pathfinder;
mod results;
mod text;

use wasm_bindgen::prelude::*;

use crate::Kind;
use argument::{Argument, Thrown};
pub use comparison::{checkup, compare, simplify, test_set, validate};
use results::{Dungeon, Parsed, Solution, each, parse_error, plain};
use text::Text;

/// The judge's output: a line for each dungeon, each ending in "\n".
/// @throws {ParseError}
#[wasm_bindgen]
pub fn solve(#[wasm_bindgen(unchecked_param_type = "Input | Dungeon[]")] text: &JsValue) -> Thrown<String> {
    let argument = Argument::new("text", text);
    if let Some(text) = text_unless_dungeons(&argument)? {
        return crate::solve(&text).map_err(parse_error);
    }
    let mut lines = String::new();
    argument.each_dungeon(|dungeon| lines += &format!("{}\n", dungeon.answer()))?;
    Ok(lines)
}

/// Each dungeon with its answer and one of its shortest paths.
/// @throws {ParseError}
/// @throws {RangeError} past the `limits()` on dungeons and positions
#[wasm_bindgen(unchecked_return_type = "Solution[]")]
pub fn solve_with_path(
    #[wasm_bindgen(unchecked_param_type = "Input | Dungeon[]")] text: &JsValue,
) -> Thrown<JsValue> {
    let (argument, mut solutions) = (Argument::new("text", text), Vec::new());
    if let Some(text) = text_unless_dungeons(&argument)? {
        argument.allow_dungeons_in(&text)?;
        solutions = crate::solve_with_path(&text).map_err(parse_error)?;
    } else {
        argument.allow_dungeons(argument.length()?)?;
        argument.each_dungeon(|dungeon| solutions.push(dungeon.into_solution()))?;
    }
    argument
        .allow_positions(solutions.iter().filter_map(|solution| Some(solution.moves()?.len() + 1)).sum())?;
    plain(&each::<_, Solution>(&solutions))
}

fn text_unless_dungeons(argument: &Argument) -> Thrown<Option<Text>> {
    if argument.is_array()? {
        return Ok(None);
    }
    argument
        .text_length()
        .map_err(|_| argument.wrong_type("a string, a Uint8Array or an array of dungeons"))?;
    argument.input()?.map(Some).map_err(parse_error)
}

/// Reads as many dungeons as it can. It never throws on bad text.
#[wasm_bindgen(unchecked_return_type = "Parsed")]
pub fn parse(#[wasm_bindgen(unchecked_param_type = "Input")] text: &JsValue) -> Thrown<JsValue> {
    let argument = Argument::new("text", text);
    let parsed = match argument.input()? {
        Ok(text) => argument.allow_dungeons_in(&text).map(|()| crate::parse(&text))?,
        Err(error) => crate::Parsed::refused(error),
    };
    plain(&Parsed::from(&parsed))
}

/// Writes dungeons as judges do: an empty line after each level, and "0 0 0" at the end.
#[wasm_bindgen]
pub fn format(#[wasm_bindgen(unchecked_param_type = "Dungeon[]")] dungeons: &JsValue) -> Thrown<String> {
    let mut all = Vec::new();
    Argument::new("dungeons", dungeons).each_dungeon(|dungeon| all.push(dungeon))?;
    Ok(crate::format(&all))
}

/// A shortest path to the nearest of `to`, both ends included; `null` where there is no way, or `to` is empty.
#[wasm_bindgen(unchecked_return_type = "Position[] | null")]
pub fn shortest_path(
    #[wasm_bindgen(unchecked_param_type = "Grid")] grid: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Position")] from: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Position | Position[]")] to: &JsValue,
) -> Thrown<JsValue> {
    let argument = Argument::new("grid", grid);
    let grid = argument.grid()?;
    let from = Argument::new("from", from).open_position(&grid)?;
    let to = Argument::new("to", to).one_or_many(|to| to.open_position(&grid))?;
    let moves = crate::search::shortest_moves(&grid, from, &to).map_err(|error| argument.unusable(error))?;
    argument.path(from, moves.as_deref())
}

/// The minutes from the nearest of `from` to every cell; -1 for rock and for cells out of reach.
#[wasm_bindgen]
pub fn distances(
    #[wasm_bindgen(unchecked_param_type = "Grid")] grid: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Position | Position[]")] from: &JsValue,
) -> Thrown<js_sys::Int32Array> {
    let (grid, from) = (Argument::new("grid", grid).grid()?, Argument::new("from", from));
    let starts = from.one_or_many(|from| from.open_position(&grid))?;
    Ok(crate::distances(&grid, &starts).map_err(|error| from.unusable(error))?[..].into())
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface GenerateOptions {
  levels: number;
  rows: number;
  columns: number;
  /** From 0 to 2³² − 1. The default is 0. */
  seed?: number;
  /** "trapped" never has a way out; the rest but "random" always do. The default is "maze". */
  kind?: "random" | "open" | "caves" | "maze" | "snake" | "trapped";
}"#;

/// The same options give the same dungeon in every release.
#[wasm_bindgen(unchecked_return_type = "Dungeon")]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "GenerateOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    let options = Argument::new("options", options);
    let size = options.size()?;
    let kind = options.field("kind")?.optional(|kind| kind.one_of(Kind::ALL))?.unwrap_or_default();
    let seed = options.field("seed")?.optional(|seed| seed.whole(0, u32::MAX as usize))?.unwrap_or(0);
    plain(&Dungeon::from(&crate::generate(size, kind, seed as u32).map_err(|error| options.unusable(error))?))
}

/// The most that one call takes.
#[wasm_bindgen(unchecked_return_type = "Limits")]
pub fn limits() -> Thrown<JsValue> {
    plain(&limits::LIMITS)
}
