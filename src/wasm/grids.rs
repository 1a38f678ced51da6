//! The exports that search a caller's own grid once. `pathfinder.rs` has the one for many searches.

use wasm_bindgen::prelude::*;

use super::argument::{Argument, Thrown};

/// A shortest path to the nearest of `to`, both ends included; `null` where there is no way, or `to` is empty.
#[wasm_bindgen(unchecked_return_type = "Position[] | null")]
pub fn shortest_path(
    #[wasm_bindgen(unchecked_param_type = "Grid")] grid: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Position")] from: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Position | readonly Position[]")] to: &JsValue,
) -> Thrown<JsValue> {
    let argument = Argument::new("grid", grid);
    let grid = argument.grid()?;
    let from = Argument::new("from", from).open_position(&grid)?;
    let to = Argument::new("to", to).one_or_many(|to| to.open_position(&grid))?;
    let moves = crate::search::shortest_moves(&grid, from, &to).map_err(|error| argument.unusable(error))?;
    argument.path(from, moves.as_deref())
}

/// The minutes from the nearest of `from` to every cell; -1 for rock, for cells out of reach, and for
/// cells past `max_minutes`.
#[wasm_bindgen]
pub fn distances(
    #[wasm_bindgen(unchecked_param_type = "Grid")] grid: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Position | readonly Position[]")] from: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ max_minutes?: number }")] options: JsValue,
) -> Thrown<js_sys::Int32Array> {
    let (grid, from) = (Argument::new("grid", grid).grid()?, Argument::new("from", from));
    let starts = from.one_or_many(|from| from.open_position(&grid))?;
    let max_minutes = Argument::new("options", &options).option("max_minutes", max_minutes)?;
    let minutes = crate::search::distances_within(&grid, &starts, max_minutes.unwrap_or(usize::MAX));
    Ok(minutes.map_err(|error| from.unusable(error))?[..].into())
}

/// Takes a whole number of any size, or `Infinity`. The cast turns a very large number into `usize::MAX`.
fn max_minutes(argument: &Argument) -> Thrown<usize> {
    let minutes = argument.value.as_f64().ok_or_else(|| argument.wrong_type("a number"))?;
    if minutes >= 0.0 && minutes.trunc() == minutes {
        Ok(minutes as usize)
    } else {
        Err(argument.out_of_range(&argument.must_be("a whole number from 0 to Infinity")))
    }
}
