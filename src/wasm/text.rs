//! Copies a string or a `Uint8Array` into the module's memory.
//!
//! This is done by hand because the generated glue copies a string a character at a time: 2.3 ms for
//! a megabyte, which is longer than solving it. `TextEncoder.encodeInto` takes 0.08 ms.

use js_sys::{ArrayBuffer, JsString};
use wasm_bindgen::prelude::*;

use super::argument::{Argument, Thrown};
use crate::parse::input_too_large;
use crate::{Diagnostic, Input, MAX_BYTES};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Text, or a file's bytes as they were saved: UTF-8, or UTF-16 with a byte-order mark. */
export type Input = string | Uint8Array;"#;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor, catch)]
    fn new() -> Thrown<TextEncoder>;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Progress;

    type Progress;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Progress) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Progress) -> usize;

    #[wasm_bindgen(catch, js_namespace = ["Uint8Array", "prototype", "subarray"], js_name = call)]
    fn subarray(bytes: &JsValue, start: usize, end: usize) -> Thrown<JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["Uint8Array", "prototype", "set"], js_name = call)]
    fn copy(to: &mut [u8], from: &JsValue) -> Thrown<()>;
}

pub struct Text {
    pub bytes: Vec<u8>,
    pub is_file: bool,
}

impl<'a> From<&'a Text> for Input<'a> {
    fn from(text: &'a Text) -> Self {
        Self { bytes: &text.bytes, is_file: text.is_file }
    }
}

impl Argument<'_> {
    /// Copies an `Input`. An input that is clearly too large is refused before any memory is allocated.
    pub fn input(&self) -> Thrown<Result<Text, Diagnostic>> {
        if self.text_length()? > MAX_BYTES { Ok(Err(input_too_large())) } else { self.text().map(Ok) }
    }

    /// Copies an `Input`. If the input is over the limit, copies only enough for the parser to refuse it.
    pub fn text(&self) -> Thrown<Text> {
        const MAX_COPIED: usize = MAX_BYTES + char::MAX.len_utf8();
        let length = self.text_length()?.min(MAX_COPIED);
        let mut bytes = vec![0; length];
        let Some(string) = self.value.dyn_ref::<JsString>() else {
            // An array whose buffer was transferred is empty, and throws when it is read.
            if length > 0 {
                copy(&mut bytes, &subarray(&self.value, 0, length)?)?;
            }
            return Ok(Text { bytes, is_file: true });
        };
        // First allocate enough for ASCII. In any other text, a UTF-16 unit takes at most three bytes.
        let encoder = TextEncoder::new()?;
        let mut progress = encoder.encode_into(string, &mut bytes);
        if progress.read() < string.length() {
            bytes.resize(MAX_COPIED.min(3 * length), 0);
            progress = encoder.encode_into(string, &mut bytes);
        }
        bytes.truncate(progress.written());
        Ok(Text { bytes, is_file: false })
    }

    /// Returns the length of a string in UTF-16 units, or of an array in bytes.
    pub fn text_length(&self) -> Thrown<usize> {
        match self.value.dyn_ref::<JsString>() {
            Some(string) => Ok(string.length() as usize),
            None if ArrayBuffer::is_view(&self.value) && self.class()? == "Uint8Array" => self.length(),
            None => Err(self.wrong_type("a string or a Uint8Array")),
        }
    }
}
