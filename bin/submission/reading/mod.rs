//! Reads Rust as tokens, items and names. It has no parser: it knows only words and brackets, and
//! the compiler checks all that is made from them.

pub mod item;
pub mod names;
mod notice;
pub mod paths;
pub mod source;
pub mod tokens;
