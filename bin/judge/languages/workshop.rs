//! A scratch folder, and the running of compilers in it.

use super::toolchain::CommandLine;
use crate::run::{Limits, Run, Runner};
use crate::shared::scratch::Scratch;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

pub struct Workshop<'a> {
    pub runner: &'a Runner,
    pub scratch: Scratch,
    /// How long one command may take. Once one has taken longer, no other starts.
    patience: Duration,
    is_stopped: AtomicBool,
}

impl<'a> Workshop<'a> {
    pub fn new(runner: &'a Runner, patience: Duration) -> Result<Self, String> {
        Ok(Workshop { runner, scratch: Scratch::new()?, patience, is_stopped: false.into() })
    }

    pub fn run(&self, CommandLine(words): &CommandLine) -> Result<Run, String> {
        if self.is_stopped.load(Relaxed) {
            return Ok(Run::default());
        }
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.scratch.path()).stdin(Stdio::null());
        // We read the messages, so they must be in English.
        command.env("LANGUAGE", "en");
        // A compiler that is stopped leaves its temporary files behind.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        let give_up = |elapsed: Duration| {
            self.is_stopped.fetch_or(elapsed > self.patience, Relaxed);
            self.is_stopped.load(Relaxed)
        };
        let limits = Limits { time: Duration::MAX, memory: None, output: None };
        let run = self.runner.run(command, limits, &give_up);
        run.map_err(|error| format!("cannot run {:?}: {error}", words[0]))
    }

    /// Runs `command` and `other` side by side. If the command fails, so does all that the other runs.
    pub fn run_beside<T: Send>(
        &self,
        command: &CommandLine,
        other: impl FnOnce() -> Result<T, String> + Send,
    ) -> Result<(Run, T), String> {
        thread::scope(|scope| {
            let other = scope.spawn(other);
            let run = self.run(command);
            let has_failed = !run.as_ref().is_ok_and(Run::succeeded);
            let was_stopped = self.is_stopped.fetch_or(has_failed, Relaxed);
            let made = other.join().unwrap();
            self.is_stopped.store(was_stopped, Relaxed);
            Ok((run?, made?))
        })
    }
}
