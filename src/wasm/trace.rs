//! The checker's export that records a search step by step.

use js_sys::Int32Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::{Argument, Thrown};
use super::results::plain;
use crate::Search;

const SEARCHES: [Search; 3] = [Search::BreadthFirst, Search::DepthFirst, Search::LateMarking];

/// Late marking can need more entries than any memory holds, so every trace has a limit.
const DEFAULT_MAX_ENTRIES: usize = 1_000_000;
const MAX_ENTRIES: usize = 10_000_000;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/**
 * "breadth-first" uses a queue, and marks a cell as visited when it adds the cell. "depth-first" uses a stack.
 * "late-marking" marks a cell only when it takes the cell from the queue, so it can add a cell many times.
 */
export type Search = "breadth-first" | "depth-first" | "late-marking";"#;

/// An entry is one addition to the queue or the stack. Entry 0 is S.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Trace {
    /// For each entry, the index of its cell in `dungeon.cells`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Int32Array,
    /// For each entry, the entry that added it. The parent of S is -1.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    parents: Int32Array,
    /// The entries, in the order in which the search took them.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    taken: Int32Array,
    /// This search's answer, or `null` if it took no E.
    minutes: Option<usize>,
    /// False if the search stopped at `max_entries`.
    complete: bool,
}

/// Runs the textbook search, and records each step. A step takes one cell, and adds its open neighbours that are
/// not marked as visited, in the order up, down, north, south, west, east. The default `search` is "breadth-first".
/// `max_entries` is 1,000,000 by default, and at most 10,000,000.
#[wasm_bindgen(unchecked_return_type = "Trace")]
pub fn trace(
    #[wasm_bindgen(unchecked_param_type = "Dungeon")] dungeon: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "{ search?: Search; max_entries?: number }")]
    options: JsValue,
) -> Thrown<JsValue> {
    let dungeon = Argument::new("dungeon", dungeon).dungeon()?;
    let options = Argument::new("options", &options);
    let search = options.option("search", |search| search.one_of(&SEARCHES))?;
    let max_entries = options.option("max_entries", |count| count.whole(1, MAX_ENTRIES))?;

    let crate::Trace { entries, taken, minutes, complete } =
        crate::trace(&dungeon, search.unwrap_or_default(), max_entries.unwrap_or(DEFAULT_MAX_ENTRIES));
    plain(&Trace {
        cells: int32_array(entries.iter().map(|entry| entry.cell as i32)),
        parents: int32_array(entries.iter().map(|entry| entry.parent.map_or(-1, |parent| parent as i32))),
        taken: int32_array(taken.iter().map(|&entry| entry as i32)),
        minutes,
        complete,
    })
}

fn int32_array(numbers: impl Iterator<Item = i32>) -> Int32Array {
    Vec::from_iter(numbers).as_slice().into()
}
