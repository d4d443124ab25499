//! What a build gives: the program to judge, and other builds that can explain its failures.

use super::build::Build;
use super::toolchain::CommandLine;
use crate::solution::Executable;

/// Makes a build that few runs need. It gives `None` if the file cannot be built that way.
pub type OnDemand = Box<dyn Fn(&Build) -> Result<Option<Executable>, String>>;

#[derive(Default)]
pub struct Program {
    pub judged: Executable,
    /// A driver that only loads the file goes past a limit.
    pub is_stopped_loading: bool,
    /// The judged build stops at undefined behaviour, as LeetCode's does.
    pub has_sanitizers: bool,
    /// The compiler's warnings that are no matter of style.
    pub likely_bugs: Vec<String>,
    /// What the judge's compiler may refuse, and we could not check.
    pub unchecked: Option<String>,
    /// It stops at what it finds, and in C and C++ its unset memory holds a pattern.
    pub checked: Option<Executable>,
    /// The same, but its unset memory holds zeros.
    pub zeroed: Option<OnDemand>,
    pub without_freopen: Option<OnDemand>,
}

impl Program {
    pub fn run_by(CommandLine(command): CommandLine) -> Program {
        Program { judged: Executable { command, environment: &[] }, ..Program::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// LeetCode's sanitizers would stop it too.
    Undefined,
    /// An abort, or what only a check that LeetCode lacks can see.
    Other,
    StackOverflow,
}

#[derive(Debug, PartialEq)]
pub struct Finding {
    /// Such as `p1240.cpp:8: index 61 out of bounds for int[60]`.
    pub text: String,
    pub class: Class,
}
