//! Version 1 of the generator. Users keep seeds, so these values may never change.

pub const PINS: [(&str, u32); 6] = [
    ("random", 0xD798_E3F7),
    ("open", 0xAE99_7760),
    ("caves", 0xD84E_ADD1),
    ("maze", 0x5ED3_69DC),
    ("snake", 0x72C2_2476),
    ("trapped", 0x51E4_4D05),
];

/// An FNV-1a hash of the cells that `generate` gives for some sizes and seeds.
pub fn fingerprint(generate: impl Fn([usize; 3], u32) -> String) -> u32 {
    let trials =
        [([3, 9, 9], 0), ([2, 6, 11], 1), ([30, 30, 30], 532), ([1, 1, 40], 7), ([8, 2, 2], u32::MAX)];
    let cells: String = trials.into_iter().map(|(sides, seed)| generate(sides, seed)).collect();
    cells.bytes().fold(0x811C_9DC5, |hash, cell| (hash ^ u32::from(cell)).wrapping_mul(0x0100_0193))
}
