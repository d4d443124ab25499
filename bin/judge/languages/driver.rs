//! LeetCode's form, and what a language finds of it in a file, `by_reflection` or `by_trial`.

use super::program::Program;
use crate::task::Task;

/// What LeetCode starts its users with.
pub struct Template {
    pub boards: Signature,
    pub count: Signature,
    /// The class that the functions are in. It is empty if they are in none.
    pub owner: &'static str,
}

pub struct Signature {
    pub name: &'static str,
    /// How many arguments LeetCode passes.
    pub parameters: usize,
    pub text: &'static str,
}

impl Template {
    pub fn signature(&self, task: Task) -> &Signature {
        match task {
            Task::Count => &self.count,
            _ => &self.boards,
        }
    }
}

impl Signature {
    /// As in most languages.
    pub const fn boards(text: &'static str) -> Signature {
        Signature { name: "solveNQueens", parameters: 1, text }
    }

    pub const fn count(text: &'static str) -> Signature {
        Signature { name: "totalNQueens", parameters: 1, text }
    }
}

/// A function of the user's that a driver can call.
#[derive(Clone, Debug, PartialEq)]
pub struct Callable {
    pub task: Task,
    /// The classes and modules around it, such as `Solution`. It is empty if there are none.
    pub owner: String,
    pub line: Option<usize>,
    pub is_private: bool,
    /// Our call converts its argument or its result, and LeetCode's would not.
    pub has_other_types: bool,
}

impl Callable {
    pub fn new(task: Task, owner: &str, line: Option<usize>) -> Callable {
        Callable { task, owner: owner.into(), line, is_private: false, has_other_types: false }
    }
}

/// A driver that has been built around a file.
pub struct Driver {
    pub program: Program,
    /// At most one for each function.
    pub callables: Vec<Callable>,
    /// Loading the file reads standard input.
    pub reads_input: bool,
}
