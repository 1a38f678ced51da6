//! How much one call takes.

/// The most cells that one grid may hold, in any shape: 256³. An index therefore fits in 24 bits.
pub const MAX_CELLS: usize = 1 << 24;

/// The most bytes of input that are read: 64 MiB.
pub const MAX_BYTES: usize = 64 << 20;
