//! What the tools and the tests share. Each of them uses only a part, and `.ci/run` checks
//! that nothing is unused by all the tools.
#![allow(dead_code)]

pub mod answers;
pub mod checkout;
pub mod closed_form;
pub mod compare;
pub mod diagnostics;
pub mod diff;
pub mod foreign;
pub mod hints;
pub mod inputs;
#[cfg(unix)]
pub mod interrupts;
/// On Windows, the console sends Ctrl-C to the programs as well.
#[cfg(not(unix))]
pub mod interrupts {
    pub fn defer() {}
    pub fn resume() {}
    pub fn interrupted() -> bool {
        false
    }
}
pub mod json;
pub mod judges;
pub mod lexer;
pub mod limited;
pub mod lists;
pub mod memory;
pub mod problem;
pub mod programs;
pub mod rustc;
pub mod sample_files;
pub mod scan;
pub mod scratch;
pub mod settings;
pub mod show;
pub mod solutions;
pub mod stack;
pub mod stderr;
pub mod stdout;
pub mod strays;
pub mod suite;
pub mod text;
pub mod threads;
pub mod trials;
