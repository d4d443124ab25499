//! `cargo judge` runs any solution on our cases, smallest first, and reports the
//! first that it fails. `docs/judge.md` is the reference, and
//! `docs/contributing.md` has a map of these modules.

// A newer Rust's warnings would bury the result.
#![cfg_attr(not(clippy), allow(warnings))]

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
mod solution;
mod source;
mod task;

use options::{Options, Subject};
use shared::system::our_output::print;
use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(code) = run::no_shell::answer() {
        return code;
    }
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
    let Some(options) =
        Options::parse(env::args_os().skip(1)).map_err(|e| format!("{e} (try --help)"))?
    else {
        return print(&options::help()).map(|_| true);
    };
    if options.limits.memory.is_some() && !run::MEASURES {
        return Err("--memory-limit needs Linux or macOS: memory is not measured here".into());
    }
    match &options.subject {
        Subject::Ours => judging::command::judge_ours(&options),
        Subject::Command(words) => judging::command::judge(&options, words),
        Subject::File { path, flags } => judging::file::judge(&options, path, flags),
    }
}
