//! What the reader is given: a string, or a file's bytes as they were saved.

use std::borrow::Cow;

/// Text to read, made from a string or from bytes with `into()`.
///
/// Bytes may be UTF-8, or UTF-16 of either order with a byte-order mark. Bytes of another encoding
/// count as unknown letters, so a title in one does no harm.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    pub(crate) bytes: &'a [u8],
    /// A file may start with a byte-order mark. The mark takes no column, as in an editor.
    pub(crate) is_file: bool,
}

impl<'a> From<&'a str> for Input<'a> {
    fn from(text: &'a str) -> Self {
        Self { bytes: text.as_bytes(), is_file: false }
    }
}

impl<'a> From<&'a String> for Input<'a> {
    fn from(text: &'a String) -> Self {
        text.as_str().into()
    }
}

impl<'a> From<&'a [u8]> for Input<'a> {
    fn from(bytes: &'a [u8]) -> Self {
        Self { bytes, is_file: true }
    }
}

impl<'a> From<&'a Vec<u8>> for Input<'a> {
    fn from(bytes: &'a Vec<u8>) -> Self {
        bytes.as_slice().into()
    }
}

impl<'a> Input<'a> {
    /// Returns the text as UTF-8. It may hold invalid bytes, because validation would take longer than solving.
    pub(crate) fn decode(self) -> Cow<'a, [u8]> {
        match self.bytes {
            _ if !self.is_file => self.bytes.into(),
            [0xEF, 0xBB, 0xBF, text @ ..] => text.into(),
            [0xFF, 0xFE, text @ ..] => from_utf16(text, u16::from_le_bytes).into(),
            [0xFE, 0xFF, text @ ..] => from_utf16(text, u16::from_be_bytes).into(),
            text => text.into(),
        }
    }
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Vec<u8> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units = pairs.iter().map(|&pair| unit(pair)).chain(odd_byte.first().map(|_| 0xFFFD));
    let text: String =
        char::decode_utf16(units).map(|found| found.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
    text.into_bytes()
}
