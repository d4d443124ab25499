//! A program's samples: finding them, running the program on them, and explaining a failure.
//!
//! `suite` gives the samples one at a time, and `trials` runs them.

pub mod hints;
pub mod limited;
mod misplaced;
pub mod passed_over;
pub mod program_stderr;
pub mod sample_files;
pub mod settings;
pub mod strays;
pub mod suite;
pub mod trials;
