//! How much one call takes, and how large the problem's dungeons are.

/// The most cells that one grid may hold, in any shape: 256³. An index therefore fits in 24 bits.
pub const MAX_CELLS: usize = 1 << 24;

/// The most bytes of input that are read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;

/// The longest side of a dungeon on UVa, POJ and Baekjoon.
pub const JUDGES_SIDE: usize = 30;

/// The longest side that our problem statement allows. AcWing has the same limit.
pub const STATEMENT_SIDE: usize = 100;
