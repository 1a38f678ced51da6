//! Tests on 64 bytes at once, which is how a megabyte is read in a fraction of a millisecond.

use wide::u8x16;

use super::cells::{OPEN, ROCK};

pub const WIDTH: usize = 64;

/// A byte in every lane.
#[inline(always)]
pub fn splat(byte: u8) -> u8x16 {
    // V8 rebuilds a constant vector at each use. `black_box` makes V8 keep the vector in a register.
    u8x16::splat(std::hint::black_box(byte))
}

#[derive(Clone, Copy)]
pub struct Block(pub [u8x16; 4]);

impl Block {
    /// The 64 bytes from `at`, with rock for any outside `bytes`. `at` may have wrapped below zero.
    #[inline(always)]
    pub fn load(bytes: &[u8], at: usize) -> Self {
        let mut spare;
        let block = match bytes.get(at..).and_then(<[u8]>::first_chunk::<WIDTH>) {
            Some(block) => block,
            None => {
                spare = [ROCK; WIDTH];
                copy_overlap(bytes, at as isize, &mut spare);
                &spare
            }
        };
        let chunks = block.as_chunks().0;
        Self::from_fn(|number| u8x16::from_array(chunks[number]))
    }

    #[inline(always)]
    pub fn from_fn(chunk: impl Fn(usize) -> u8x16) -> Self {
        Self([chunk(0), chunk(1), chunk(2), chunk(3)])
    }

    /// Returns a bit for each byte, which is set if the byte equals `byte`. The first byte has the lowest bit.
    #[inline(always)]
    pub fn equal(self, byte: u8x16) -> u64 {
        Self::from_fn(|number| self.0[number].simd_eq(byte)).top_bits()
    }

    #[inline(always)]
    fn top_bits(self) -> u64 {
        let [a, b, c, d] = self.0;
        u64::from(a.to_bitmask() | b.to_bitmask() << 16)
            | u64::from(c.to_bitmask() | d.to_bitmask() << 16) << 32
    }
}

#[cold]
fn copy_overlap(bytes: &[u8], at: isize, block: &mut [u8; WIDTH]) {
    let source = bytes.get(at.max(0) as usize..).unwrap_or_default();
    let target = block.get_mut(at.min(0).unsigned_abs()..).unwrap_or_default();
    let length = source.len().min(target.len());
    target[..length].copy_from_slice(&source[..length]);
}

/// Calls `visit` with the index of each byte that is neither `#` nor `.`. Stops at the first error.
#[inline(always)]
pub fn each_letter<E>(cells: &[u8], mut visit: impl FnMut(usize) -> Result<(), E>) -> Result<(), E> {
    let (rock, open) = (splat(ROCK), splat(OPEN));
    let mut at = 0;
    while at < cells.len() {
        let mut letters = 0;
        if at + WIDTH > cells.len() {
            letters = cells[at..]
                .iter()
                .rev()
                .fold(0, |bits, &cell| bits << 1 | u64::from(cell != ROCK && cell != OPEN));
        } else {
            let block = Block::load(cells, at);
            let plain =
                Block::from_fn(|number| block.0[number].simd_eq(rock) | block.0[number].simd_eq(open));
            if !(plain.0[0] & plain.0[1] & plain.0[2] & plain.0[3]).all() {
                letters = !plain.top_bits();
            }
        }
        while letters != 0 {
            visit(at + letters.trailing_zeros() as usize)?;
            letters &= letters - 1;
        }
        at += WIDTH;
    }
    Ok(())
}
