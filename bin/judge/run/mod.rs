//! Runs a program that may do anything, within limits of time and output.

#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::{exit_if_interrupted, Runner};
#[cfg(unix)]
pub use {processes::exit_if_interrupted, unix::Runner};

use std::ffi::OsString;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

pub struct Limits {
    pub time: Duration,
    /// The program is stopped once its output is longer than this, in bytes.
    pub output: usize,
}

#[derive(Default)]
pub struct Run {
    /// `None` if it did not end within the limits.
    pub status: Option<ExitStatus>,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    /// Keeps the start and the end, where compilers and tracebacks name the cause.
    fn add_stderr(&mut self, bytes: &[u8]) {
        const EACH_END: usize = 8192;
        self.stderr.extend(bytes);
        if self.stderr.len() > 2 * EACH_END {
            self.stderr.drain(EACH_END..self.stderr.len() - EACH_END);
        }
    }
}

fn piped(words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}
