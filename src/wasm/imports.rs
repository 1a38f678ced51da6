//! What the module calls in JavaScript. `src/js/boundary.js` defines and documents each.

use js_sys::JsString;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/js/boundary.js")]
extern "C" {
    pub fn describe(value: &JsValue) -> String;

    #[wasm_bindgen(js_name = isBytes)]
    pub fn is_bytes(value: &JsValue) -> bool;

    #[wasm_bindgen(js_name = lengthOf)]
    pub fn length_of(text: &JsValue) -> f64;

    #[wasm_bindgen(js_name = encodeInto)]
    pub fn encode_into(text: &JsString, bytes: &mut [u8]) -> Option<u32>;

    #[wasm_bindgen(js_name = parseError)]
    pub fn parse_error(diagnostic: &JsValue) -> JsValue;

    #[wasm_bindgen(js_name = toPath)]
    pub fn to_path(level: usize, row: usize, column: usize, moves: &str) -> JsValue;

    #[wasm_bindgen(js_name = toSolution)]
    pub fn to_solution(dungeon: &JsValue, answer: &str, moves: Option<&str>, start: usize) -> JsValue;
}
