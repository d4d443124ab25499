//! What we ask of cargo and `rustc`: where things are, a build, and the errors in a file.

pub mod checkout;
pub mod crates;
pub mod diagnostics;
pub mod json;
pub mod programs;
mod ranges;
pub mod rustc;
pub mod scratch;
