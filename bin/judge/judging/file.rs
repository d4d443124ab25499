//! Judges a source file: builds it, runs it, and looks for the cause of a failure.

use super::one_case::{Form, Solution};
use super::Ending;
use crate::cases::task::Task;
use crate::cases::Cases;
use crate::languages::build::{Build, Compiled};
use crate::languages::toolchain::Words;
use crate::leetcode::{find, region, Function};
use crate::options::Options;
use crate::run::Runner;
use crate::shared::problem::Problem;
use crate::source::Source;
use crate::{languages, report};
use std::ffi::OsString;
use std::path::Path;

/// Says if it was accepted.
pub fn judge(options: &Options, path: &Path, flags: &[OsString]) -> Result<bool, String> {
    let asked = options.tasks[0];
    let on_leetcode = asked.problem() == Problem::NQueens;
    let language = languages::of(path)?;
    let mut source = Source::read(path)?;
    if let Some(lines) = region::marked_lines(&source.text).filter(|_| on_leetcode) {
        source.keep_only(lines);
    }
    let runner = Runner::new();
    let build = Build::new(&runner, &*language, asked.problem(), source, flags)?;
    let calls = if on_leetcode { find::defined(&build.code(), &*language) } else { Vec::new() };
    if asked == Task::Count && calls == [Function::Boards] {
        return Err(format!("--count needs totalNQueens, which {path:?} lacks"));
    }
    let Words(command) = match language.compile(&build, &calls)? {
        Compiled::Ready(command) => command,
        Compiled::Refused(messages) => {
            report::print_compile_error(build.problem, &messages)?;
            return Ok(false);
        }
    };
    let wanted = calls.iter().filter(|function| asked != Task::Count || function.task() == asked);
    let mut runs =
        Vec::from_iter(wanted.map(|&function| (function.task(), Form::Function(function))));
    if runs.is_empty() {
        runs.push((asked, Form::Program));
    }
    let mut accepted = true;
    for (task, form) in runs {
        let solution = Solution {
            runner: &runner,
            task,
            command: command.clone(),
            form,
            limits: options.limits,
        };
        let cases = Cases::new(task, options)?;
        let mut outcome = super::run(&solution, &cases, options)?;
        language.examine(&build, &calls, &solution, &cases, &mut outcome)?;
        if let Ending::Failed { failure, .. } = &mut outcome.ending {
            failure.output.stderr = build.in_users_terms(&failure.output.stderr);
            if build.source.lost_characters && failure.fault.detail.contains('?') {
                failure.notes.push(
                    "each ? is a character of the source file, which looks like GBK, not UTF-8"
                        .into(),
                );
            }
        }
        report::print_outcome(&solution, &cases, &outcome, options)?;
        accepted &= outcome.is_accepted();
    }
    Ok(accepted)
}
