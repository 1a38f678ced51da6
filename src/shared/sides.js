// How large the problem's dungeons are. src/grid/limits.rs has the same two numbers for Rust.

/** The longest side of a dungeon on UVa, POJ and Baekjoon. */
export const JUDGES_SIDE = 30;

/** The longest side that our problem statement allows. AcWing has the same limit. */
export const STATEMENT_SIDE = 100;
