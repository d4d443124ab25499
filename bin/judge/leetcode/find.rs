//! Decides if a file for LeetCode is functions or a program that reads stdin, and builds it.

use super::advice;
use crate::languages::build::{Build, Compiled};
use crate::languages::driver::Driver;
use crate::languages::program::Program;
use crate::source::code::mentions;
use crate::task::Task;

pub enum Found {
    Functions(Driver),
    /// It has no function to call, and has a way to start by itself.
    Program(Compiled<Program>),
    /// It does not compile, for the reason in these messages.
    Refused(String),
    /// It compiles, but has neither a function nor a `main`.
    Nothing,
}

const WAYS_TO_READ: [&str; 6] = ["cin", "scanf", "stdin", "input", "Scanner", "BufferedReader"];

/// `works` says if a program gives the right answer to the smallest input.
pub fn find(
    build: &Build,
    asked: Task,
    works: impl Fn(&Program) -> Result<bool, String>,
) -> Result<Found, String> {
    let builder = build.language.builder;
    let template = &build.language.template;
    let code = build.code();
    let is_named = |task: Task| mentions(code, template.signature(task).name);
    let has_main = builder.has_main(code);
    let as_program = || builder.program(build).map(Found::Program);
    if has_main && !Task::FUNCTIONS.into_iter().any(is_named) {
        return as_program();
    }

    // A whole program may have a helper with LeetCode's name and signature.
    let may_be_program = has_main
        && !template.owner.is_empty()
        && !mentions(code, template.owner)
        && WAYS_TO_READ.iter().any(|word| mentions(code, word));
    if may_be_program {
        if let Compiled::Ready(program) = builder.program(build)? {
            if works(&program)? {
                return Ok(Found::Program(Compiled::Ready(program)));
            }
        }
    }

    let only_count = asked == Task::Count && is_named(Task::Count);
    let wanted = if only_count { &[Task::Count][..] } else { &Task::FUNCTIONS };
    match builder.functions(build, wanted)? {
        Compiled::Ready(driver) if driver.callables.is_empty() => {
            if has_main {
                as_program()
            } else {
                Ok(Found::Nothing)
            }
        }
        Compiled::Ready(_) if asked == Task::Count && !only_count && may_be_program => as_program(),
        Compiled::Ready(_) if asked == Task::Count && !only_count => {
            Err(advice::lacks_count(build))
        }
        Compiled::Ready(driver) => Ok(Found::Functions(driver)),
        Compiled::Refused(_) if may_be_program => as_program(),
        Compiled::Refused(messages) => Ok(Found::Refused(messages)),
    }
}
