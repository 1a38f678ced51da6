//! Puts numbers and other people's text into messages.

pub mod numbers;
pub mod visible;
