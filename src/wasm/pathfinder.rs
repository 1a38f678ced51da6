//! The inside of the package's `Pathfinder`, which is `src/js/pathfinder.js`.
//!
//! That class checks every argument, and passes a position as its cell's index. An `Argument` would take
//! longer to read one position than the search takes to find a short path.

use std::arch::wasm32::memory_size;

use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

use super::argument::{Argument, Thrown};
use crate::Position;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** 0 or false is open, and anything else is rock. */
export type Row = ArrayLike<number | boolean>;

/** Flat like a `Grid`, `[row][column]` as one level, or `[level][row][column]`. */
export type World = Grid | { levels: number; rows: number; columns: number; cells: Row } | Row[] | Row[][];"#;

/// The package's entry exports a class of this name that wraps it.
#[wasm_bindgen]
pub struct Pathfinder(crate::Pathfinder);

#[wasm_bindgen]
impl Pathfinder {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "unknown")] grid: &JsValue) -> Thrown<Self> {
        let world = Argument::new("world", grid);
        let size = world.size()?;
        if !make_room(size.cells() + crate::Pathfinder::bytes_for(size)) {
            return Err(world.unusable("no memory is left. Call free() on pathfinders that are done"));
        }
        Ok(Self(crate::Pathfinder::new(&world.grid()?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Position[] | null")]
    pub fn path_to_one(&mut self, from: usize, to: usize, max_minutes: usize) -> Thrown<JsValue> {
        self.path(from, &[self.position(to)], max_minutes)
    }

    #[wasm_bindgen(unchecked_return_type = "Position[] | null")]
    pub fn path_to_nearest(&mut self, from: usize, to: &[usize], max_minutes: usize) -> Thrown<JsValue> {
        self.path(from, &self.positions(to), max_minutes)
    }

    pub fn distances(&self, from: &[usize], max_minutes: usize) -> Result<Int32Array, JsError> {
        Ok(self.0.distances(&self.positions(from), Some(max_minutes))?[..].into())
    }

    pub fn is_rock(&self, cell: usize) -> bool {
        self.0.is_rock(self.position(cell)) == Some(true)
    }

    pub fn set_rock(&mut self, cell: usize, is_rock: bool) -> Result<(), JsError> {
        Ok(self.0.set_rock(self.position(cell), is_rock)?)
    }

    fn position(&self, cell: usize) -> Position {
        self.0.size().coordinates(cell).into()
    }

    fn positions(&self, cells: &[usize]) -> Vec<Position> {
        cells.iter().map(|&cell| self.position(cell)).collect()
    }

    fn path(&mut self, from: usize, to: &[Position], max_minutes: usize) -> Thrown<JsValue> {
        let from = self.position(from);
        let moves = self.0.shortest_moves(from, to, Some(max_minutes)).map_err(JsError::from)?;
        Argument::new("to", &JsValue::NULL).path(from, moves)
    }
}

/// Returns true if this many bytes can be allocated. The garbage collector does not count a pathfinder's
/// memory, so the memory can run out. An ordinary allocation that fails would then abort the module.
fn make_room(bytes: usize) -> bool {
    const PAGE_BYTES: usize = 1 << 16;
    let try_allocate = |bytes| {
        let mut room = Vec::<u8>::new();
        std::hint::black_box(&mut room).try_reserve_exact(bytes).is_ok()
    };
    let pages = memory_size::<0>();
    let has_room = try_allocate(bytes);
    // V8 collects all garbage each time that a large memory grows, so we grow it in few, large steps.
    if memory_size::<0>() > pages {
        try_allocate(pages * (PAGE_BYTES / 4));
    }
    has_room
}
