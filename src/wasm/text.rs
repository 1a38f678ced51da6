//! Copies a string or a `Uint8Array` into the module's memory.
//!
//! The generated glue copies a string a character at a time, which takes longer than solving it.
//! `TextEncoder.encodeInto` is some thirty times quicker.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::Thrown;
use super::argument::Argument;
use super::imports::{encode_into, is_bytes, length_of};
use crate::parse::{MAX_BYTES, input_too_large};
use crate::{Diagnostic, Input};

/// A string or a `Uint8Array` that has not been copied yet.
pub struct Text<'a> {
    value: &'a JsValue,
    pub is_file: bool,
}

pub struct Copied {
    pub bytes: Vec<u8>,
    is_file: bool,
}

impl<'a> Text<'a> {
    pub fn of(argument: &'a Argument) -> Thrown<Self> {
        let is_file = !argument.value.is_string();
        if is_file && !is_bytes(&argument.value) {
            return Err(argument.wrong_type("a string or a Uint8Array"));
        }
        Ok(Self { value: &argument.value, is_file })
    }

    /// In bytes, or UTF-16 units.
    pub fn length(&self) -> usize {
        length_of(self.value) as usize
    }

    /// Refuses what is plainly too large before taking memory for it. The reader refuses the rest.
    pub fn copy(&self) -> Result<Copied, Diagnostic> {
        if self.length() > MAX_BYTES { Err(input_too_large()) } else { Ok(self.copy_beginning()) }
    }

    /// Of a text past the limit, copies only enough to show that it is.
    pub fn copy_beginning(&self) -> Copied {
        let most = MAX_BYTES + 4;
        let length = self.length().min(most);
        let mut bytes = vec![0; length];
        if !self.is_file {
            let text = self.value.unchecked_ref();
            // First hope for ASCII. A UTF-16 unit is at most three bytes.
            let written = encode_into(text, &mut bytes).or_else(|| {
                drop(std::mem::take(&mut bytes));
                bytes = vec![0; (3 * length).min(most)];
                encode_into(text, &mut bytes)
            });
            bytes.truncate(written.map_or(most, |written| written as usize));
        } else if length > 0 {
            self.value.unchecked_ref::<Uint8Array>().subarray(0, length as u32).copy_to(&mut bytes);
        }
        Copied { bytes, is_file: self.is_file }
    }
}

impl Copied {
    pub fn input(&self) -> Input<'_> {
        Input { bytes: &self.bytes, is_file: self.is_file }
    }
}
