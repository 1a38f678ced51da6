//! Results as plain JavaScript data, in the shapes that `src/js/api.d.ts` promises.

use js_sys::RangeError;
use serde::ser::{Serialize, SerializeMap, Serializer};
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::imports::{to_path, to_solution};
use crate::{Case, Comparison, Diagnostic, Direction, Dungeon, Parsed, Position, Solution, Suspect, Verdict};

/// Running out of JavaScript heap cannot be caught, so one call makes only so many objects.
#[derive(Default)]
pub struct Allowance {
    dungeons: usize,
    positions: usize,
}

impl Allowance {
    /// Counts a dungeon, and tells whether there is still any point in keeping it.
    pub fn take_dungeon(&mut self) -> bool {
        self.dungeons += 1;
        self.excess().is_none()
    }

    pub fn take_path(&mut self, moves: Option<&[Direction]>) {
        self.positions += moves.map_or(0, |moves| moves.len() + 1);
    }

    pub fn check(&self, argument: &str) -> Thrown<()> {
        self.excess().map_or(Ok(()), |excess| Err(RangeError::new(&format!("{argument}: {excess}")).into()))
    }

    fn excess(&self) -> Option<&'static str> {
        if self.dungeons > 2_000_000 {
            Some("one call can return at most 2,000,000 dungeons; solve() has no such limit")
        } else if self.positions > 5_000_000 {
            Some(
                "one call's paths can hold at most 5,000,000 positions; solve() and distances() have no such limit",
            )
        } else {
            None
        }
    }
}

/// A long path is built far quicker from one string than object by object across the boundary.
pub fn path(from: Position, moves: &[Direction]) -> JsValue {
    to_path(from.level, from.row, from.column, &spell(moves))
}

pub fn solution(solution: &Solution) -> JsValue {
    let (dungeon, moves) = (solution.dungeon(), solution.moves().map(spell));
    to_solution(&plain(dungeon), &solution.answer().to_string(), moves.as_deref(), dungeon.start)
}

fn spell(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

pub fn plain(value: &impl Serialize) -> JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).unwrap_or_else(JsValue::from)
}

/// Writes a type as an object with the given properties.
macro_rules! as_object {
    ($type:ty, |$it:ident| $($name:ident: $value:expr),+) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let ($it, mut object) = (self, serializer.serialize_map(None)?);
                $(object.serialize_entry(stringify!($name), &$value)?;)+
                object.end()
            }
        }
    };
}

as_object!(Dungeon, |it| levels: it.size().levels(), rows: it.size().rows(), columns: it.size().columns(), cells: it.cells());
as_object!(Parsed, |it| dungeons: it.dungeons, notices: it.notices, error: it.error);
as_object!(Diagnostic, |it| code: it.code.as_str(), message: it.message,
    line: it.line, column: it.column, endLine: it.end_line, endColumn: it.end_column);
as_object!(Comparison, |it| accepted: it.accepted, cases: it.cases, extra: it.extra, suspects: it.suspects);
as_object!(Case, |it| expected: it.expected.to_string(), got: it.got, verdict: verdict_name(it.verdict));
as_object!(Suspect, |it| code: it.code, message: it.message);

fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "right",
        Verdict::Format => "format",
        Verdict::Wrong => "wrong",
        Verdict::Missing => "missing",
    }
}
