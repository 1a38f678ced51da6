//! Tests on sixteen bytes at once, which is how a megabyte is read in a fraction of a millisecond.
//!
//! A test gives one bit for each byte, the first byte in the lowest bit.

use wide::u8x16;

use crate::grid::{EXIT, OPEN, ROCK, START};

pub const WIDTH: usize = 16;

/// The sixteen bytes from `at`, with rock for any that lie outside `bytes`.
#[inline(always)]
pub fn load(bytes: &[u8], at: usize) -> u8x16 {
    match bytes.get(at..).and_then(<[u8]>::first_chunk) {
        Some(&chunk) => u8x16::from_array(chunk),
        None => load_at_edge(bytes, at),
    }
}

/// `at` may have wrapped below zero.
#[cold]
fn load_at_edge(bytes: &[u8], at: usize) -> u8x16 {
    u8x16::from_array(std::array::from_fn(|lane| *bytes.get(at.wrapping_add(lane)).unwrap_or(&ROCK)))
}

/// All ones in each lane that holds `byte`.
#[inline(always)]
pub fn equal(chunk: u8x16, byte: u8) -> u8x16 {
    chunk.simd_eq(u8x16::splat(byte))
}

#[inline(always)]
pub fn rock(chunk: u8x16) -> u16 {
    equal(chunk, ROCK).to_bitmask() as u16
}

/// `S` or `E`.
#[inline(always)]
pub fn letters(chunk: u8x16) -> u16 {
    (equal(chunk, START) | equal(chunk, EXIT)).to_bitmask() as u16
}

/// Any of `#.SE`.
#[inline(always)]
pub fn cells(chunk: u8x16) -> u16 {
    (equal(chunk, ROCK) | equal(chunk, OPEN) | equal(chunk, START) | equal(chunk, EXIT)).to_bitmask() as u16
}

/// The index of each byte that passes `test`, which rock must fail.
pub fn positions(bytes: &[u8], test: impl Fn(u8x16) -> u16) -> impl Iterator<Item = usize> {
    let (mut next, mut found) = (0, 0u16);
    std::iter::from_fn(move || {
        while found == 0 {
            if next >= bytes.len() {
                return None;
            }
            found = test(load(bytes, next));
            next += WIDTH;
        }
        let lane = found.trailing_zeros() as usize;
        found &= found - 1;
        Some(next - WIDTH + lane)
    })
}
