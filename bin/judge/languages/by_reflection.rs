//! Asks a driver which functions it can find in the loaded file.
//!
//! Given the argument `find`, a driver answers with a line for each that it would call:
//! the problem's number, the owner, the line or 0, and `public` or `private`, with tabs
//! between.

use super::driver::{Callable, Driver};
use super::program::Program;
use crate::languages::build::{Build, Compiled};
use crate::run::Limits;
use crate::solution::call;
use crate::solution::work_folder::WorkFolder;
use crate::solution::Form;
use crate::source::code::mentions;
use crate::task::Task;
use std::time::Duration;

/// Even under a tight `--time-limit`, an interpreter must have time to start.
const LEAST_TIME: Duration = Duration::from_secs(2);
const LONGEST_LIST: usize = 1 << 16;

pub fn find(
    build: &Build,
    wanted: &[Task],
    compiled: Compiled<Program>,
) -> Result<Compiled<Driver>, String> {
    let mut program = match compiled {
        Compiled::Ready(program) => program,
        Compiled::Refused(messages) => return Ok(Compiled::Refused(messages)),
    };
    let limits = Limits { time: build.limits.time.max(LEAST_TIME), ..build.limits };
    let solution = build.solution(Task::Boards, &program.judged, Form::Program);
    let mut folder = WorkFolder::new()?;
    let attempt = solution.run(&mut folder, &["find".into()], b"1\n", limits)?;
    program.is_stopped_loading = attempt.run.status.is_none();
    let callables = if attempt.run.succeeded() {
        callables(&String::from_utf8_lossy(&call::take_answers(&folder, LONGEST_LIST)), wanted)
    } else {
        // Its first case will show why.
        let template = &build.language.template;
        let named =
            wanted.iter().filter(|&&task| mentions(build.code(), template.signature(task).name));
        named.map(|&task| Callable::new(task, template.owner, None)).collect()
    };
    Ok(Compiled::Ready(Driver { program, callables, reads_input: attempt.output.read_input }))
}

pub fn callables(list: &str, wanted: &[Task]) -> Vec<Callable> {
    let mut callables: Vec<Callable> = Vec::new();
    for entry in list.lines() {
        let [number, owner, line, access] = Vec::from_iter(entry.split('\t'))[..] else { continue };
        let Some(&task) = wanted.iter().find(|task| task.number() == number) else {
            continue;
        };
        let line = line.parse().ok().filter(|&line| line > 0);
        let is_private = access == "private";
        callables.push(Callable { is_private, ..Callable::new(task, owner, line) });
    }
    // Beside a public solution, a private function is its helper.
    if callables.iter().any(|callable| !callable.is_private) {
        callables.retain(|callable| !callable.is_private);
    }
    callables
}
