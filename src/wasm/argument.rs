//! Reads JavaScript values, and names the argument when one will not do.

use std::fmt::{self, Display};

use js_sys::{Array, RangeError, Reflect, TypeError};
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::imports::describe;
use super::text::Text;
use crate::geometry::MAX_CELLS;
use crate::grid::check_count;
use crate::parse::MAX_BYTES;
use crate::{Dungeon, Grid, GridError, Size};

/// A value and how it was reached. It displays as its name, such as `to[2].row`.
pub struct Argument<'a> {
    pub value: JsValue,
    name: Name<'a>,
}

enum Name<'a> {
    Parameter(&'static str),
    Field(&'a Argument<'a>, &'static str),
    Item(&'a Argument<'a>, u32),
}

impl Display for Argument<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.name {
            Name::Parameter(name) => formatter.write_str(name),
            Name::Field(parent, name) => write!(formatter, "{parent}.{name}"),
            Name::Item(parent, index) => write!(formatter, "{parent}[{index}]"),
        }
    }
}

impl<'a> Argument<'a> {
    pub fn new(name: &'static str, value: &JsValue) -> Self {
        Self { value: value.clone(), name: Name::Parameter(name) }
    }

    pub fn wrong_type(&self, expected: &str) -> JsValue {
        TypeError::new(&self.must_be(expected)).into()
    }

    pub fn out_of_range(&self, why: &dyn Display) -> JsValue {
        RangeError::new(&format!("{self}: {why}")).into()
    }

    fn must_be(&self, expected: &str) -> String {
        format!("{self} must be {expected}, but is {}", describe(&self.value))
    }

    pub fn field(&'a self, name: &'static str) -> Thrown<Self> {
        if !self.value.is_object() || self.value.is_array() {
            return Err(self.wrong_type(&format!("an object with the property \"{name}\"")));
        }
        Ok(Self { value: Reflect::get(&self.value, &name.into())?, name: Name::Field(self, name) })
    }

    fn items(&'a self) -> impl Iterator<Item = Self> {
        let array = self.value.unchecked_ref::<Array>();
        (0..array.length()).map(|index| Self { value: array.get(index), name: Name::Item(self, index) })
    }

    pub fn whole(&self, least: u32, most: u32) -> Thrown<u32> {
        let number = self.value.as_f64().ok_or_else(|| self.wrong_type("a number"))?;
        let whole = number as u32;
        if f64::from(whole) == number && (least..=most).contains(&whole) {
            return Ok(whole);
        }
        Err(RangeError::new(&self.must_be(&format!("a whole number from {least} to {most}"))).into())
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Thrown<T> {
        let given = self.value.as_string().ok_or_else(|| self.wrong_type("a string"))?;
        choices.iter().find(|(name, _)| *name == given).map(|&(_, choice)| choice).ok_or_else(|| {
            let names =
                choices.iter().fold(String::from("one of"), |names, (name, _)| format!("{names} \"{name}\""));
            RangeError::new(&self.must_be(&names)).into()
        })
    }

    pub fn size(&self) -> Thrown<Size> {
        let side = |name| Thrown::Ok(self.field(name)?.whole(1, MAX_CELLS as u32)? as usize);
        Size::new(side("levels")?, side("rows")?, side("columns")?).map_err(|error| self.out_of_range(&error))
    }

    pub fn grid(&self) -> Thrown<Grid> {
        let (size, field) = (self.size()?, self.field("cells")?);
        let cells = Text::of(&field)?;
        let build = if cells.is_file { Grid::new } else { Grid::from_characters };
        check_count(size, cells.length())
            .and_then(|()| build(size, cells.copy_beginning().bytes))
            .map_err(|error| field.out_of_range(&error))
    }

    /// Takes a `Dungeon[]`, of no more cells than an input could hold.
    pub fn each_dungeon(&self, take: &mut dyn FnMut(&Dungeon)) -> Thrown<()> {
        if !self.value.is_array() {
            return Err(self.wrong_type("an array of dungeons"));
        }
        let mut bytes = 0;
        for item in self.items() {
            let cells = item.field("cells")?;
            if !cells.value.is_string() {
                return Err(cells.wrong_type("a string"));
            }
            let grid = item.grid()?;
            bytes += grid.cells.len() + "1 1 1".len();
            if bytes > MAX_BYTES {
                return Err(self.out_of_range(&"these dungeons are more than the limit of 64 MiB"));
            }
            take(&Dungeon::from_grid(grid).map_err(|error| cells.out_of_range(&error))?);
        }
        Ok(())
    }

    /// Takes a `Position`.
    pub fn open_cell(&self, grid: &Grid) -> Thrown<usize> {
        let [levels, rows, columns] = grid.size.sides();
        let within = |name, side: usize| Thrown::Ok(self.field(name)?.whole(0, side as u32 - 1)? as usize);
        let position = [within("level", levels)?, within("row", rows)?, within("column", columns)?];
        grid.open_cell(position.into()).map_err(|error: GridError| self.out_of_range(&error))
    }

    /// Takes a `Position` or an array of them.
    pub fn open_cells(&self, grid: &Grid) -> Thrown<Vec<usize>> {
        if self.value.is_array() {
            self.items().map(|item| item.open_cell(grid)).collect()
        } else {
            Ok(vec![self.open_cell(grid)?])
        }
    }
}
