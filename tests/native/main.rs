//! The tests of the Rust API. They are one binary, because each binary takes seconds to link.
#![cfg(not(target_arch = "wasm32"))]

// What the tests share.
mod pins;
mod strategies;

mod forms;
mod generate;
mod outputs;
mod paths;
mod reader;
mod released;
mod suspects;
mod test_set;
mod text;
mod trace;
