//! `cargo judge` runs any solution on our cases, smallest first, and reports the
//! first that it fails. `docs/judge.md` is the reference.

mod cases;
mod check;
mod explain;
mod judging;
mod languages;
mod leetcode;
mod options;
mod report;
mod run;
#[path = "../shared/mod.rs"]
mod shared;
mod source;

use cases::task::Task;
use judging::one_case::Form;
use options::Options;
use run::Runner;
use shared::checkout;
use shared::stdout::print;
use std::process::ExitCode;

fn main() -> ExitCode {
    let accepted = judge_all();
    // Every scratch folder has been removed by now.
    run::exit_if_interrupted();
    match accepted {
        Ok(accepted) => ExitCode::from(u8::from(!accepted)),
        Err(message) => {
            eprintln!("judge: {message}");
            ExitCode::from(2)
        }
    }
}

/// Says if everything was accepted. An error means that judging was impossible.
fn judge_all() -> Result<bool, String> {
    let Some(options) = Options::parse().map_err(|e| format!("{e} (try --help)"))? else {
        return print(options::HELP).map(|_| true);
    };
    if options.memory_limit.is_some() && !run::MEASURES {
        return Err("--memory-limit needs Linux or macOS: memory is not measured here".into());
    }
    checkout::forget_library_path()?;
    if let Some(file) = &options.file {
        return judging::file::judge(&Runner::new(), &options, file);
    }
    let mut commands = Vec::new();
    for &problem in &options.problems {
        let mut command = options.command.clone();
        if options.are_ours() {
            command.push(checkout::program(problem.name())?.into());
            command.extend(options.count.then(|| "--count".into()));
        }
        commands.push((Task { problem, count: options.count }, command));
    }
    let (runner, mut accepted) = (Runner::new(), true);
    for (task, command) in commands {
        accepted &=
            judging::run(&runner, &options, task, command, Form::Command)?.report(&options)?;
    }
    Ok(accepted)
}
