//! Before a solution is blamed, a tiny right program goes the same way. If that
//! fails too, the fault is the machine's, and there is no verdict.

use crate::languages;
use crate::languages::build::{Build, Compiled};
use crate::languages::toolchain::CommandLine;
use crate::show;
use crate::solution::work_folder::WorkFolder;
use crate::solution::{Form, Solution};
use crate::source::Source;
use crate::task::Task;
use std::ffi::OsString;

/// A disk can have room for a tiny program, and none for a real one.
const NO_ROOM: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];

/// `messages` are those of the solution's own failure, and `flags` the user's.
pub fn check(build: &Build, flags: &[OsString], messages: &str) -> Result<(), String> {
    if let Some(line) =
        messages.lines().find(|line| NO_ROOM.iter().any(|words| line.contains(words)))
    {
        return Err(format!("the disk is full: {}", in_one_line(line)));
    }
    let language = languages::of(&build.source.path)?;
    let source =
        Source::of_text(&format!("tiny.{}", language.extensions()[0]), language.smallest_program());
    let tiny = Build::new(build.runner, &*language, build.problem, source, flags, build.limits)?;
    let (step, message) = match language.compile_program(&tiny)? {
        Compiled::Refused(messages) => ("compile", tiny.errors(&messages)),
        Compiled::Ready(program) => match crash(&tiny, &program)? {
            Some(message) => ("run", message),
            None => return Ok(()),
        },
    };
    let with_flags = if tiny.toolchain.flags.is_empty() { "" } else { " with your flags" };
    Err(format!(
        "even a tiny right {} program does not {step} here{with_flags}: {}",
        language.name(),
        in_one_line(&message)
    ))
}

/// What a program that needs no input said, if it crashed. Being stopped is no crash.
pub fn crash(build: &Build, program: &CommandLine) -> Result<Option<String>, String> {
    let solution = Solution::built(build, Task::of(build.problem), program, Form::Program);
    let attempt = solution.run(&mut WorkFolder::new()?, &[], b"", build.limits)?;
    let printed = [attempt.output.stderr, attempt.output.answer].concat();
    let status = attempt.run.status.filter(|status| !status.success());
    Ok(status.map(|status| format!("{}\n{status}", String::from_utf8_lossy(&printed))))
}

fn in_one_line(message: &str) -> String {
    let lines = message.lines().map(str::trim).filter(|line| !line.is_empty()).take(3);
    Vec::from_iter(lines.map(|line| show::log(line.as_bytes()))).join("; ")
}
