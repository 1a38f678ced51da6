//! The solver's exports: they read a judge's input and answer it.

use wasm_bindgen::prelude::*;

use super::argument::{Argument, Thrown};
use super::results::{Parsed, Solution, each, parse_error, plain};
use super::text::Text;

/// The judge's output: a line for each dungeon, each ending in "\n".
/// @throws {ParseError}
#[wasm_bindgen]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "Input | readonly Dungeon[]")] text: &JsValue,
) -> Thrown<String> {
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
#[wasm_bindgen(unchecked_return_type = "(EscapedSolution | TrappedSolution)[]")]
pub fn solve_with_path(
    #[wasm_bindgen(unchecked_param_type = "Input | readonly Dungeon[]")] text: &JsValue,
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
pub fn format(
    #[wasm_bindgen(unchecked_param_type = "readonly Dungeon[]")] dungeons: &JsValue,
) -> Thrown<String> {
    let mut all = Vec::new();
    Argument::new("dungeons", dungeons).each_dungeon(|dungeon| all.push(dungeon))?;
    Ok(crate::format(&all))
}
