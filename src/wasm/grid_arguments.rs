//! Grids, dungeons and positions as arguments.

use wasm_bindgen::prelude::*;

use super::argument::{Argument, Thrown};
use super::results;
use crate::{Direction, Dungeon, Grid, GridError, MAX_BYTES, MAX_CELLS, Position, Size};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Cells lie at `(level * rows + row) * columns + column`. */
export interface Grid {
  levels: number;
  rows: number;
  columns: number;
  /** One of `#.SE` each; or bytes, where 0 is open and anything else is rock. */
  cells: string | Uint8Array;
}"#;

impl Argument<'_> {
    pub fn size(&self) -> Thrown<Size> {
        let side = |name| self.field(name)?.whole(1, MAX_CELLS);
        Size::new(side("levels")?, side("rows")?, side("columns")?).map_err(|error| self.unusable(error))
    }

    pub fn grid(&self) -> Thrown<Grid> {
        if self.is_array()? {
            return Err(self.wrong_type("a grid (a Pathfinder takes nested arrays)"));
        }
        let (size, cells) = (self.size()?, self.field("cells")?);
        let other_array = |_| cells.wrong_type("a string or a Uint8Array (a Pathfinder takes any array)");
        let (expected, found) = (size.cells(), cells.text_length().map_err(other_array)?);
        if found != expected {
            return Err(cells.unusable(GridError::CellCount { expected, found }));
        }
        let text = cells.text()?;
        let build = if text.is_file { Grid::new } else { Grid::from_characters };
        build(size, text.bytes).map_err(|error| cells.unusable(error))
    }

    pub fn dungeon(&self) -> Thrown<Dungeon> {
        let cells = self.field("cells")?;
        if !cells.value.is_string() {
            return Err(cells.wrong_type("a string"));
        }
        self.grid()?.try_into().map_err(|error| cells.unusable(error))
    }

    /// Takes a `Dungeon[]`, of no more cells than an input could hold.
    pub fn each_dungeon(&self, mut take: impl FnMut(Dungeon)) -> Thrown<()> {
        if !self.is_array()? {
            return Err(self.wrong_type("an array of dungeons"));
        }
        let mut bytes = 0;
        for item in self.items()? {
            let dungeon = item?.dungeon()?;
            bytes += "1 1 1".len() + dungeon.size().cells();
            if bytes > MAX_BYTES {
                return Err(
                    self.out_of_range(&format!("holds more than the limit of {} MiB", MAX_BYTES >> 20))
                );
            }
            take(dungeon);
        }
        Ok(())
    }

    pub fn position(&self, size: Size) -> Thrown<Position> {
        let within = |name, side: usize| self.field(name)?.whole(0, side - 1);
        Ok([within("level", size.levels())?, within("row", size.rows())?, within("column", size.columns())?]
            .into())
    }

    pub fn open_position(&self, grid: &Grid) -> Thrown<Position> {
        let position = self.position(grid.size())?;
        if grid.is_rock(position) == Some(true) {
            Err(self.unusable(GridError::InRock(position)))
        } else {
            Ok(position)
        }
    }

    /// The result of a search. One that is too long is blamed on this argument.
    pub fn path(&self, from: Position, moves: Option<&[Direction]>) -> Thrown<JsValue> {
        self.allow_positions(moves.map_or(0, |moves| moves.len() + 1))?;
        Ok(results::path(from, moves))
    }

    /// Takes one value or an array of them.
    pub fn one_or_many<T>(&self, check: impl Fn(&Argument) -> Thrown<T>) -> Thrown<Vec<T>> {
        if self.is_array()? {
            self.items()?.map(|item| check(&item?)).collect()
        } else {
            Ok(vec![check(self)?])
        }
    }
}
