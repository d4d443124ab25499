//! Judges what is ready to run: a user's command, or our own programs.

use crate::cases::Cases;
use crate::options::Options;
use crate::run::Runner;
use crate::shared::compiler::checkout;
use crate::shared::text::show;
use crate::solution::{cannot_run, Executable, Form, Solution};
use crate::task::Task;
use crate::{languages, report};
use std::ffi::OsString;
use std::path::{Path, MAIN_SEPARATOR};

/// Says if it was accepted.
pub fn judge(options: &Options, command: &[OsString]) -> Result<bool, String> {
    let accepted = judge_task(&Runner::new(), options, options.tasks[0], command.into());
    accepted.map_err(|error| match advice_for_command(Path::new(&command[0])) {
        Some(advice) if error.starts_with(&cannot_run(&command[0])) => error + &advice,
        _ => error,
    })
}

fn advice_for_command(name: &Path) -> Option<String> {
    if languages::of(name).is_ok() {
        return Some("; to judge a source file, leave out the --".into());
    }
    let is_here = name.is_file() || (cfg!(windows) && name.with_extension("exe").is_file());
    (is_here && name.components().count() == 1).then(|| {
        format!("; for the one in this folder, write .{MAIN_SEPARATOR}{}", show::path(name))
    })
}

/// Says if all were accepted.
pub fn judge_ours(options: &Options) -> Result<bool, String> {
    if checkout::is_installed() {
        return Err("name a FILE or a -- COMMAND: judging our own programs needs the checkout, and cargo judge there (try --help)".into());
    }
    // The runner takes over Ctrl-C, so cargo must have finished before it starts.
    let mut commands = Vec::new();
    for task in &options.tasks {
        let program = checkout::program(task.problem().name(), &["--profile=judged"])?;
        let mut command = vec![OsString::from(program)];
        command.extend(task.flag().map(OsString::from));
        commands.push(command);
    }
    let runner = Runner::new();
    let mut accepted = true;
    for (&task, command) in options.tasks.iter().zip(commands) {
        accepted &= judge_task(&runner, options, task, command)?;
    }
    Ok(accepted)
}

fn judge_task(
    runner: &Runner,
    options: &Options,
    task: Task,
    command: Vec<OsString>,
) -> Result<bool, String> {
    let executable = Executable { command, environment: &[] };
    let solution =
        Solution { runner, task, executable, form: Form::Command, limits: options.limits };
    let cases = Cases::new(task, options)?;
    let outcome = super::run(&solution, &cases, options)?;
    report::print_outcome(task, &cases, &outcome, options)?;
    Ok(outcome.is_accepted())
}
