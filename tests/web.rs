//! The WebAssembly exports, called with JavaScript values.
#![cfg(target_arch = "wasm32")]

#[path = "native/pins.rs"]
mod pins;

use dungeon_escape::wasm::{
    checkup, compare, distances, format, generate, parse, shortest_path, solve, solve_with_path,
};
use js_sys::{JSON, JsString, Reflect, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

const INPUT: &str = include_str!("cases/pasted/clean.in");
const ANSWERS: &str = include_str!("cases/pasted/clean.out");

fn value(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn get(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap()
}

#[wasm_bindgen_test]
fn solves_text_bytes_and_dungeons() {
    let utf16 = Uint8Array::from(&include_bytes!("cases/pasted/utf16-le.in")[..]);
    let dungeons = get(&parse(&INPUT.into()).unwrap(), "dungeons");
    assert_eq!(format(&dungeons).unwrap(), INPUT);
    for text in [INPUT.into(), include_str!("cases/pasted/full-width.in").into(), utf16.into(), dungeons] {
        assert_eq!(solve(&text).unwrap(), ANSWERS);
    }
}

#[wasm_bindgen_test]
fn a_solution_is_plain_data_with_nulls_when_trapped() {
    let expected = r#"[
        { "dungeon": { "levels": 2, "rows": 1, "columns": 1, "cells": "ES" }, "answer": "Escaped in 1 minute(s).",
          "escaped": true, "minutes": 1,
          "path": [{ "level": 1, "row": 0, "column": 0 }, { "level": 0, "row": 0, "column": 0 }], "moves": "U" },
        { "dungeon": { "levels": 1, "rows": 1, "columns": 3, "cells": "S#E" }, "answer": "Trapped!",
          "escaped": false, "minutes": null, "path": null, "moves": null }
    ]"#;
    assert_eq!(json(&solve_with_path(&"2 1 1 E S 1 1 3 S#E".into()).unwrap()), json(&value(expected)));
}

#[wasm_bindgen_test]
fn bad_text_throws_a_parse_error_and_the_module_goes_on() {
    let error = solve(&"1 1 3\nS?E".into()).unwrap_err();
    assert_eq!(
        ["name", "code", "line", "column"].map(|key| json(&get(&error, key))),
        ["\"ParseError\"", "\"bad-cell\"", "2", "2"]
    );
    assert_eq!(solve(&INPUT.into()).unwrap(), ANSWERS);
}

#[wasm_bindgen_test]
fn a_lone_surrogate_is_one_unknown_character() {
    let error = solve(&JsString::from("1 1 2\nS").concat(&JsString::from_char_code1(0xD800))).unwrap_err();
    assert_eq!(["column", "endColumn"].map(|key| get(&error, key).as_f64()), [Some(2.0), Some(3.0)]);
}

#[wasm_bindgen_test]
fn a_value_of_the_wrong_type_throws_a_type_error() {
    for text in [JsValue::from(5), JsValue::NULL, JsValue::UNDEFINED, value("{}"), value("[5]")] {
        assert_eq!(get(&solve(&text).unwrap_err(), "name"), "TypeError");
    }
}

#[wasm_bindgen_test]
fn searches_a_grid() {
    let grid = value(r#"{ "levels": 1, "rows": 2, "columns": 2, "cells": "..#." }"#);
    let [from, to] =
        [r#"{ "level": 0, "row": 0, "column": 0 }"#, r#"[{ "level": 0, "row": 1, "column": 1 }]"#].map(value);
    assert_eq!(distances(&grid, &from, JsValue::UNDEFINED).unwrap().to_vec(), [0, 1, -1, 2]);
    assert_eq!(get(&shortest_path(&grid, &from, &to).unwrap(), "length"), 3);
}

#[wasm_bindgen_test]
fn generates_the_same_dungeons_as_native_code() {
    for (kind, pinned) in pins::PINS {
        let made = pins::fingerprint(|[levels, rows, columns], seed| {
            let options = format!(
                r#"{{"levels":{levels},"rows":{rows},"columns":{columns},"seed":{seed},"kind":"{kind}"}}"#
            );
            get(&generate(&value(&options)).unwrap(), "cells").as_string().unwrap()
        });
        assert_eq!(made, pinned, "{kind}");
    }
}

#[wasm_bindgen_test]
fn names_a_mistake_on_the_checkup() {
    let output = "Trapped!\n".repeat(dungeon_escape::parse(&checkup()).dungeons.len());
    let comparison = compare(&checkup().into(), &output.into()).unwrap();
    assert_eq!(get(&get(&get(&comparison, "suspects"), "0"), "code"), "exit-is-rock");
}
