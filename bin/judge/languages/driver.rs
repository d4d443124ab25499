//! What a language finds in a file of LeetCode's form, `by_reflection` or `by_trial`.

use super::toolchain::CommandLine;
use crate::task::Function;

/// A function of the user's that a driver can call.
#[derive(Clone, Debug, PartialEq)]
pub struct Callable {
    pub function: Function,
    /// The classes and modules around it, such as `Solution`. It is empty if there are none.
    pub owner: String,
    pub line: Option<usize>,
    pub is_private: bool,
}

/// A driver that has been built around a file.
pub struct Driver {
    pub command: CommandLine,
    /// At most one for each function.
    pub callables: Vec<Callable>,
    /// Loading the file reads standard input.
    pub reads_input: bool,
    /// Loading the file, with no call made, goes past a limit.
    pub is_stopped_loading: bool,
}
