//! Decides if a file for LeetCode is functions or a program that reads stdin, and builds it.

use super::advice;
use crate::languages::build::{Build, Compiled};
use crate::languages::driver::{Callable, Driver};
use crate::languages::program::Program;
use crate::solution::work_folder::WorkFolder;
use crate::solution::Form;
use crate::source::code::mentions;
use crate::task::Task;

pub enum Found {
    Functions(Driver),
    /// It has no function to call, and has a way to start by itself.
    Program(Program),
    /// It has neither a function nor a `main`.
    Nothing,
}

const WAYS_TO_READ: [&str; 8] =
    ["cin", "scanf", "getchar", "stdin", "input", "Scanner", "BufferedReader", "readFileSync"];

pub fn find(build: &Build, asked: Task) -> Result<Compiled<Found>, String> {
    let builder = build.language.builder;
    let template = &build.language.template;
    let code = build.code();
    let is_named = |task: Task| mentions(code, template.signature(task).name);
    let has_main = builder.has_main(code);
    let as_program = || Ok(builder.program(build)?.map(Found::Program));
    if has_main && !Task::FUNCTIONS.into_iter().any(is_named) {
        return as_program();
    }

    // A whole program may have a helper with LeetCode's name and signature.
    let may_be_program = has_main
        && (template.owner.is_empty() || !mentions(code, template.owner))
        && WAYS_TO_READ.iter().any(|word| mentions(code, word));
    let mut works_as_program = false;
    if may_be_program {
        if let Compiled::Ready(program) = builder.program(build)? {
            works_as_program = passes(build, asked, &program, Form::Program, 1);
            if works_as_program && !template.owner.is_empty() {
                return Ok(Compiled::Ready(Found::Program(program)));
            }
        }
    }

    let only_count = asked == Task::Count && is_named(Task::Count);
    let wanted = if only_count { &[Task::Count][..] } else { &Task::FUNCTIONS };
    let driver = match builder.functions(build, wanted)? {
        Compiled::Ready(driver) => driver,
        Compiled::Refused(_) if may_be_program => return as_program(),
        Compiled::Refused(messages) => return Ok(Compiled::Refused(messages)),
    };
    // In C and JavaScript a helper is where LeetCode's function would be, so only a call can tell.
    let answers = |&Callable { task, .. }: &Callable| {
        let form = Form::Function(template.signature(task).name);
        [1, 4].into_iter().all(|n| passes(build, task, &driver.program, form, n))
    };
    let lacks_count = asked == Task::Count && !only_count;
    match &driver.callables[..] {
        [] if has_main => as_program(),
        [] => Ok(Compiled::Ready(Found::Nothing)),
        _ if lacks_count && may_be_program => as_program(),
        _ if lacks_count => Err(advice::lacks_count(build)),
        callables if works_as_program && !callables.iter().any(answers) => as_program(),
        _ => Ok(Compiled::Ready(Found::Functions(driver))),
    }
}

fn passes(build: &Build, task: Task, program: &Program, form: Form, n: u16) -> bool {
    let solution = build.solution(task, &program.judged, form);
    let result =
        WorkFolder::new().and_then(|mut folder| solution.try_case(&mut folder, &task.case(&[n])));
    result.is_ok_and(|result| result.failure().is_none())
}
