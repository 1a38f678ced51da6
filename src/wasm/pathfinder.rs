//! The inside of the package's `Pathfinder`, which is `src/js/pathfinder.js`.
//!
//! Only numbers cross here, and a cell is its index: an `Argument` takes longer to read one position
//! than the search takes to find a short path. So JavaScript lets plainly good values through, and
//! brings the rest to the checks below. Those borrow no pathfinder, since they can run a caller's code.

use wasm_bindgen::prelude::*;

use super::argument::{Argument, Thrown};
use crate::Position;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** 0 or false is open, and anything else is rock. */
export type Row = ArrayLike<number | boolean>;

/** Flat like a `Grid`, `[row][column]` as one level, or `[level][row][column]`. */
export type World = Grid | { levels: number; rows: number; columns: number; cells: Row } | Row[] | Row[][];"#;

/// The most memory that a pathfinder takes for a cell while it is made.
const BYTES_PER_CELL: usize = 6;

/// The package's entry exports a class of this name that wraps it.
#[wasm_bindgen]
pub struct Pathfinder(crate::Pathfinder);

#[wasm_bindgen]
impl Pathfinder {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "unknown")] grid: &JsValue) -> Thrown<Self> {
        let world = Argument::new("world", grid);
        // Garbage collection does not feel this memory, so it can run out, which would end the module.
        let mut room = Vec::<u8>::new();
        room.try_reserve(BYTES_PER_CELL * world.size()?.cells())
            .map_err(|_| world.unusable("no memory is left. Call free() on pathfinders that are done"))?;
        drop(std::hint::black_box(room));
        Ok(Self(crate::Pathfinder::new(&world.grid()?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Position[] | null")]
    pub fn path_to_one(&mut self, from: usize, to: usize, max_minutes: usize) -> Thrown<JsValue> {
        self.path(from, &[self.position(to)], max_minutes)
    }

    #[wasm_bindgen(unchecked_return_type = "Position[] | null")]
    pub fn path_to_nearest(&mut self, from: usize, to: &[usize], max_minutes: usize) -> Thrown<JsValue> {
        self.path(from, &Vec::from_iter(to.iter().map(|&cell| self.position(cell))), max_minutes)
    }

    pub fn is_rock(&self, cell: usize) -> bool {
        self.0.is_rock(self.position(cell)) == Some(true)
    }

    pub fn set_rock(&mut self, cell: usize, is_rock: bool) -> Result<(), JsError> {
        Ok(self.0.set_rock(self.position(cell), is_rock)?)
    }

    /// Gives the number of cells.
    pub fn check_size(#[wasm_bindgen(unchecked_param_type = "unknown")] world: &JsValue) -> Thrown<usize> {
        Ok(Argument::new("world", world).size()?.cells())
    }

    /// Gives the position's cell.
    pub fn check_position(
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "unknown")] position: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "unknown")] sides: &JsValue,
    ) -> Thrown<usize> {
        let size = Argument::new("world", sides).size()?;
        let Position { level, row, column } = Argument::new(name, position).position(size)?;
        Ok(size.index([level, row, column]))
    }

    /// Gives `max_minutes`.
    pub fn check_options(
        #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue,
    ) -> Thrown<Option<usize>> {
        Argument::new("options", options).field("max_minutes")?.optional(|most| most.whole(0, usize::MAX))
    }

    #[wasm_bindgen(unchecked_return_type = "ArgumentError")]
    pub fn wrong_type(
        name: &str,
        #[wasm_bindgen(unchecked_param_type = "unknown")] value: &JsValue,
        expected: &str,
    ) -> JsValue {
        Argument::new(name, value).wrong_type(expected)
    }

    #[wasm_bindgen(unchecked_return_type = "ArgumentError")]
    pub fn out_of_range(name: &str, reason: &str) -> JsValue {
        Argument::new(name, &JsValue::NULL).out_of_range(reason)
    }

    fn position(&self, cell: usize) -> Position {
        self.0.size().coordinates(cell).into()
    }

    fn path(&mut self, from: usize, to: &[Position], max_minutes: usize) -> Thrown<JsValue> {
        let from = self.position(from);
        let moves = self.0.shortest_moves(from, to, Some(max_minutes)).map_err(JsError::from)?;
        Argument::new("to", &JsValue::NULL).path(from, moves)
    }
}
