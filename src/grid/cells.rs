//! Cells are kept as the characters that the judge writes, so reading and writing them is a copy.

pub const ROCK: u8 = b'#';
pub const OPEN: u8 = b'.';
pub const START: u8 = b'S';
pub const EXIT: u8 = b'E';
