//! Runs `web.rs` under `wasm-pack test --chrome` or `--firefox`.
//!
//! wasm-pack silently skips a file in a browser if it lacks this macro, and in Node if it has it. So
//! the tests stay in a file without it.
#![cfg(target_arch = "wasm32")]

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

mod web;
