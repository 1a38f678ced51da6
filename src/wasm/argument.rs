//! Checks a JavaScript value, and names the argument in the error if the value is wrong.
//!
//! Reading a caller's value can run the caller's code, in a getter or a proxy. An exception that
//! unwound through Rust would damage the instance, so every read here catches the exception and returns it.

use std::fmt::{self, Display};

use js_sys::{Error, JsString, RangeError, Reflect, TypeError};
use wasm_bindgen::prelude::*;

pub type Thrown<T> = Result<T, JsValue>;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A `TypeError` or a `RangeError`. Its message begins with `argument` and `reason`. */
export interface ArgumentError extends Error {
  /** Such as `to[1].row`. */
  argument: string;
  /** The rest of the message, such as `must be a number, but is null`. */
  reason: string;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Thrown<bool>;

    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn tag_of(value: &JsValue) -> Thrown<String>;
}

/// A value and how it was reached. It displays as its name, such as `to[2].row`.
pub struct Argument<'a> {
    pub value: JsValue,
    name: Name<'a>,
}

enum Name<'a> {
    Parameter(&'a str),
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
    pub fn new(name: &'a str, value: &JsValue) -> Self {
        Self { value: value.clone(), name: Name::Parameter(name) }
    }

    pub fn is_array(&self) -> Thrown<bool> {
        is_array(&self.value)
    }

    /// Returns the name of the value's type, such as `Uint8Array`. Unlike `instanceof`, this also works
    /// for a value from another frame or from a test runner's sandbox.
    pub fn class(&self) -> Thrown<String> {
        Ok(tag_of(&self.value)?.trim_start_matches("[object ").trim_end_matches(']').into())
    }

    /// Returns the length of an array or a typed array.
    pub fn length(&self) -> Thrown<usize> {
        Ok(Reflect::get(&self.value, &"length".into())?.as_f64().unwrap_or(0.0) as usize)
    }

    pub fn items(&'a self) -> Thrown<impl Iterator<Item = Thrown<Self>>> {
        let item =
            |index| Ok(Self { value: Reflect::get_u32(&self.value, index)?, name: Name::Item(self, index) });
        Ok((0..self.length()? as u32).map(item))
    }

    pub fn field(&'a self, name: &'static str) -> Thrown<Self> {
        if !self.value.is_object() || self.is_array()? {
            return Err(self.wrong_type(&format!("an object with the property \"{name}\"")));
        }
        Ok(Self { value: Reflect::get(&self.value, &name.into())?, name: Name::Field(self, name) })
    }

    /// Returns `None` if the value is `undefined`.
    pub fn optional<T>(&self, check: impl FnOnce(&Self) -> Thrown<T>) -> Thrown<Option<T>> {
        (!self.value.is_undefined()).then(|| check(self)).transpose()
    }

    /// Reads a property of an object of options. Returns `None` if the object or the property is `undefined`.
    pub fn option<T>(
        &self,
        name: &'static str,
        check: impl FnOnce(&Argument) -> Thrown<T>,
    ) -> Thrown<Option<T>> {
        if self.value.is_undefined() { Ok(None) } else { self.field(name)?.optional(check) }
    }

    pub fn whole(&self, min: usize, max: usize) -> Thrown<usize> {
        let number = self.value.as_f64().ok_or_else(|| self.wrong_type("a number"))?;
        Some(number as usize)
            .filter(|&whole| whole as f64 == number && (min..=max).contains(&whole))
            .ok_or_else(|| self.out_of_range(&self.must_be(&format!("a whole number from {min} to {max}"))))
    }

    pub fn one_of<T: Copy + Display>(&self, choices: &[T]) -> Thrown<T> {
        let given = self.value.as_string().ok_or_else(|| self.wrong_type("a string"))?;
        choices.iter().copied().find(|choice| choice.to_string() == given).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|choice| format!("\"{choice}\"")).collect();
            self.out_of_range(&self.must_be(&format!("one of {}", names.join(", "))))
        })
    }

    pub fn wrong_type(&self, expected: &str) -> JsValue {
        self.error(|message| TypeError::new(message).into(), &self.must_be(expected))
    }

    pub fn out_of_range(&self, reason: &str) -> JsValue {
        self.error(|message| RangeError::new(message).into(), reason)
    }

    /// Makes the error for a value that the library refused.
    pub fn unusable(&self, error: impl Display) -> JsValue {
        self.out_of_range(&format!("cannot be used: {error}"))
    }

    fn error(&self, new: fn(&str) -> Error, reason: &str) -> JsValue {
        let error = new(&format!("{self} {reason}"));
        let set = |key: &str, value: &str| Reflect::set(&error, &key.into(), &value.into());
        set("argument", &self.to_string()).and(set("reason", reason)).err().unwrap_or(error.into())
    }

    pub fn must_be(&self, expected: &str) -> String {
        let found = if let Some(text) = self.value.dyn_ref::<JsString>() {
            format!("\"{}{}\"", text.slice(0, 20), if text.length() > 20 { "…" } else { "" })
        } else if self.value.is_null_or_undefined() || self.value.as_f64().is_some() {
            JsString::from("").concat(&self.value).into()
        } else {
            format!("of type {}", self.class().as_deref().unwrap_or("Object"))
        };
        format!("must be {expected}, but is {found}")
    }
}
