//! The shapes in which results reach JavaScript. Tsify generates a TypeScript type from each struct.

use js_sys::{Error, Object};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::argument::Thrown;
use crate::{Direction, Position};

/// Converts a result to plain JavaScript data, with `null` for `None`.
pub fn plain(value: &impl Serialize) -> Thrown<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// Converts each item to its shape in this module.
pub fn each<'a, Item, Shape: From<&'a Item>>(items: &'a [Item]) -> Vec<Shape> {
    items.iter().map(Shape::from).collect()
}

#[wasm_bindgen(module = "/src/wasm/path.js")]
extern "C" {
    fn positions(
        level: usize,
        row: usize,
        column: usize,
        memory: &JsValue,
        moves: *const Direction,
        minutes: usize,
    ) -> JsValue;
}

thread_local!(static MEMORY: JsValue = wasm_bindgen::memory());

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A cell's place, counted from 0. */
export interface Position {
  level: number;
  row: number;
  column: number;
}"#;

/// A `Position[]`, or `null` for no way.
pub fn path(Position { level, row, column }: Position, moves: Option<&[Direction]>) -> JsValue {
    let Some(moves) = moves else { return JsValue::NULL };
    MEMORY.with(|memory| positions(level, row, column, memory, moves.as_ptr(), moves.len()))
}

/// A grid with exactly one `S`.
#[derive(Serialize, Tsify)]
pub struct Dungeon<'a> {
    levels: usize,
    rows: usize,
    columns: usize,
    /// One of `#.SE` each, at `(level * rows + row) * columns + column`.
    cells: &'a str,
}

impl<'a> From<&'a crate::Dungeon> for Dungeon<'a> {
    fn from(dungeon: &'a crate::Dungeon) -> Self {
        let size = dungeon.size();
        Self { levels: size.levels(), rows: size.rows(), columns: size.columns(), cells: dungeon.cells() }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Solution<'a> {
    dungeon: Dungeon<'a>,
    /// The judge's line, with no line end.
    answer: String,
    escaped: bool,
    /// `null` when trapped.
    minutes: Option<usize>,
    /// From S to E, both included; `null` when trapped.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Position[] | null")]
    path: JsValue,
    /// A letter a minute: N and S change the row, W and E the column, U and D the level. `null` when trapped.
    moves: Option<String>,
}

#[wasm_bindgen(typescript_custom_section)]
const SOLUTION_TYPES: &str = r#"
/** A solution with a way out. */
export interface EscapedSolution extends Solution {
  escaped: true;
  minutes: number;
  path: Position[];
  moves: string;
}

/** A solution with no way out. */
export interface TrappedSolution extends Solution {
  escaped: false;
  minutes: null;
  path: null;
  moves: null;
}"#;

impl<'a> From<&'a crate::Solution> for Solution<'a> {
    fn from(solution: &'a crate::Solution) -> Self {
        Self {
            dungeon: solution.dungeon().into(),
            answer: solution.answer().to_string(),
            escaped: solution.moves().is_some(),
            minutes: solution.answer().minutes(),
            path: path(solution.dungeon().start(), solution.moves()),
            moves: solution.moves().map(|moves| moves.iter().map(|direction| direction.letter()).collect()),
        }
    }
}

/// A stretch of the input. Places count from 1, columns in UTF-16 units, and the end is exclusive.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

impl From<&crate::Place> for Place {
    fn from(&crate::Place { line, column, end_line, end_column }: &crate::Place) -> Self {
        Self { line, column, end_line, end_column }
    }
}

/// An error or a notice. Places count from 1, columns in UTF-16 units, and the end is exclusive.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Diagnostic<'a> {
    code: &'a str,
    message: &'a str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

impl<'a> From<&'a crate::Diagnostic> for Diagnostic<'a> {
    fn from(
        &crate::Diagnostic { code, ref message, line, column, end_line, end_column }: &'a crate::Diagnostic,
    ) -> Self {
        Self { code: code.as_str(), message, line, column, end_line, end_column }
    }
}

/// An `Error` named "ParseError", with the diagnostic's fields. The package's entry gives it its class.
pub fn parse_error(diagnostic: crate::Diagnostic) -> JsValue {
    let error = Error::new(&diagnostic.message);
    error.set_name("ParseError");
    plain(&Diagnostic::from(&diagnostic))
        .map_or_else(|thrown| thrown, |fields| Object::assign(&error, fields.unchecked_ref()).into())
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Parsed<'a> {
    /// The dungeons before the error, if there is one.
    dungeons: Vec<Dungeon<'a>>,
    /// Where each of them stands, from its header to its last cell.
    places: Vec<Place>,
    notices: Vec<Diagnostic<'a>>,
    error: Option<Diagnostic<'a>>,
}

impl<'a> From<&'a crate::Parsed> for Parsed<'a> {
    fn from(crate::Parsed { dungeons, places, notices, error }: &'a crate::Parsed) -> Self {
        Self {
            dungeons: each(dungeons),
            places: each(places),
            notices: each(notices),
            error: error.as_ref().map(Into::into),
        }
    }
}
