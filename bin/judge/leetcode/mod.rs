//! LeetCode's form: a function that a driver calls.
//!
//! `find` decides what a file is. Its language answers `by_reflection` or `by_trial`.

pub mod advice;
pub mod answers;
pub mod by_reflection;
pub mod by_trial;
pub mod call;
pub mod find;
pub mod one_process;
pub mod region;

use crate::cases::task::Task;
use crate::languages::toolchain::Words;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Boards,
    Count,
}

impl Function {
    pub const ALL: [Function; 2] = [Function::Boards, Function::Count];

    pub fn task(self) -> Task {
        match self {
            Function::Boards => Task::Boards,
            Function::Count => Task::Count,
        }
    }

    /// Its problem's number, which is how a driver is told what to call.
    pub fn number(self) -> &'static str {
        match self {
            Function::Boards => "51",
            Function::Count => "52",
        }
    }

    /// In most languages.
    pub fn name(self) -> &'static str {
        match self {
            Function::Boards => "solveNQueens",
            Function::Count => "totalNQueens",
        }
    }
}

/// A function of the user's that a driver can call.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub function: Function,
    /// The classes and modules around it, such as `Solution`. It is empty if there are none.
    pub owner: String,
    pub line: Option<usize>,
    pub is_private: bool,
    /// The file holds another solution of the same name.
    pub has_rivals: bool,
}

/// A driver that has been built around a file.
pub struct Driver {
    pub command: Words,
    /// At most one for each function.
    pub offers: Vec<Offer>,
    /// Loading the file reads standard input.
    pub reads_input: bool,
    /// Loading the file, with no call made, goes past a limit.
    pub is_stopped_loading: bool,
}
