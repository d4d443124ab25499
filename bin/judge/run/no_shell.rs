//! On a Linux judge, `system("pause")` and its kin fail, and print only to stderr.
//! On Windows they would print a prompt, so there the judge stands in for the shell.

use std::env;
use std::process::{Command, ExitCode};

const MARK: &str = "JUDGE_IS_THE_SHELL";
/// What a Unix shell gives for an unknown command.
const NOT_FOUND: u8 = 127;

/// `system` runs whatever `COMSPEC` names.
pub fn impose_on(command: &mut Command) {
    if let (true, Ok(judge)) = (cfg!(windows), env::current_exe()) {
        command.env("COMSPEC", judge).env(MARK, "1");
    }
}

/// Refuses the command, if a solution has started this process as its shell.
pub fn answer() -> Option<ExitCode> {
    env::var_os(MARK)?;
    let command = env::args_os().nth(2).unwrap_or_default();
    eprintln!("{}: not found, as on a Linux judge", command.to_string_lossy());
    Some(ExitCode::from(NOT_FOUND))
}
