//! LeetCode's form: a function that a driver calls.

pub mod call;
pub mod find;
pub mod one_process;
pub mod region;

use crate::cases::task::Task;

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
