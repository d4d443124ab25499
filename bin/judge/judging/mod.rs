//! Judges one solution on one task, from its cases to its report.

pub mod all_cases;
pub mod file;
pub mod one_case;
pub mod work_folder;

use crate::cases::task::Task;
use crate::cases::Cases;
use crate::judging::all_cases::{sweep, Outcome};
use crate::judging::one_case::{Form, Solution};
use crate::leetcode::one_process;
use crate::options::Options;
use crate::report::{self, rerun};
use crate::run::{Limits, Runner};
use crate::shared::problem::Problem;
use crate::shared::stdout::print;
use std::ffi::OsString;

pub struct Session<'a> {
    pub solution: Solution<'a>,
    pub cases: Cases,
    pub outcome: Outcome,
}

pub fn run<'a>(
    runner: &'a Runner,
    options: &Options,
    task: Task,
    command: Vec<OsString>,
    form: Form,
) -> Result<Session<'a>, String> {
    let cases = match &options.dir {
        Some(dir) => Cases::in_folder(task, dir)?,
        None => Cases::built_in(task, options.scope, options.are_ours())?,
    };
    let limits = Limits { time: options.time_limit, memory: options.memory_limit, output: None };
    let solution = Solution { runner, task, command, form, limits };
    let mut outcome = sweep(&solution, &cases, options.jobs)?;

    if options.dir.is_none() && form == Form::Function {
        if outcome.result.is_ok() {
            if let Some(failure) = one_process::in_one_process(&solution)? {
                outcome.result = Err((outcome.total, failure));
            }
        }
        outcome.total += 1;
    }
    if options.dir.is_none() && task.problem == Problem::Vassals && outcome.result.is_ok() {
        outcome.warnings.extend(one_process::with_crlf(&solution)?);
    }
    Ok(Session { solution, cases, outcome })
}

impl Session<'_> {
    /// Prints the report, and says if the solution was accepted.
    pub fn report(&self, options: &Options) -> Result<bool, String> {
        let Outcome { total, result, warnings } = &self.outcome;
        let label = self.solution.task.label();
        let verdict = match result {
            Ok(usage) => report::accepted(&label, *total, self.cases.is_partial(), *usage),
            Err((index, failure)) => {
                let rerun = rerun::command(&self.solution, options, &failure.case);
                report::failed(
                    &label,
                    [index + 1, *total],
                    failure,
                    &rerun.unwrap_or_else(|error| error),
                )
            }
        };
        print(&(report::warnings(warnings) + &verdict)).map(|_| result.is_ok())
    }
}
