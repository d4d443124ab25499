//! A scratch folder, and the running of compilers in it.

use super::toolchain::CommandLine;
use crate::run::{Limits, Run, Runner, MEASURES, RUNAWAY_MEMORY};
use crate::shared::compiler::checkout::forget_cargo;
use crate::shared::compiler::scratch::Scratch;
use crate::shared::judges::Judge;
use std::cell::Cell;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, thread};

const STARVED: &str = "but was not seen to use the CPU that long. Is the machine busy? Try again";

pub struct Workshop<'a> {
    pub runner: &'a Runner,
    pub scratch: Scratch,
    /// The compilers get its environment.
    judge: &'a Judge,
    /// How long one command may take. Once one has taken longer, no other starts.
    patience: Duration,
    is_stopped: AtomicBool,
    /// Once the machine has failed one command, it is the answer to every other.
    fault: OnceLock<String>,
}

impl<'a> Workshop<'a> {
    pub fn new(runner: &'a Runner, judge: &'a Judge, patience: Duration) -> Result<Self, String> {
        let scratch = Scratch::new()?;
        Ok(Workshop {
            runner,
            scratch,
            judge,
            patience,
            is_stopped: false.into(),
            fault: OnceLock::new(),
        })
    }

    pub fn run(&self, CommandLine(words): &CommandLine) -> Result<Run, String> {
        if self.is_stopped.load(Relaxed) {
            return self.fault.get().cloned().map_or(Ok(Run::default()), Err);
        }
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.scratch.path()).stdin(Stdio::null());
        forget_cargo(&mut command);
        self.judge.set_environment(&mut command);
        // We read the messages, so they must be in English.
        command.env("LANGUAGE", "en");
        // A compiler that is stopped leaves its temporary files behind.
        command.env("TMPDIR", ".");
        // Windows' compilers read these, and MinGW may need a full path that is ASCII.
        if self.scratch.path().as_os_str().is_ascii() || !env::temp_dir().as_os_str().is_ascii() {
            command.env("TMP", ".").env("TEMP", ".");
        }
        let is_late = Cell::new(false);
        let give_up = |elapsed: Duration| {
            is_late.set(elapsed > self.patience);
            is_late.get() || self.is_stopped.load(Relaxed)
        };
        let limits = Limits { time: Duration::MAX, memory: None, output: None };
        let run = self.runner.run(command, limits, &give_up);
        let run = run.map_err(|error| format!("cannot run {:?}: {error}", words[0]))?;
        // Two builds may have shared one core, so a third of the time counts as using it.
        if is_late.get() && (!MEASURES || run.usage.time < self.patience / 3) {
            let stop = format!("{:?} was stopped after {:?}", words[0], self.patience);
            self.fault.get_or_init(|| format!("{stop}, {STARVED}"));
        }
        self.is_stopped.fetch_or(is_late.get(), Relaxed);
        self.fault.get().cloned().map_or(Ok(run), Err)
    }

    /// Runs a command whose failure would be CE. The limit on its memory is ours, not a judge's.
    pub fn compile(&self, command: &CommandLine) -> Result<Run, String> {
        let run = self.run(command)?;
        if run.status.is_none() && run.usage.memory > RUNAWAY_MEMORY {
            return Err(format!(
                "{:?} was stopped at {} GB of memory. That limit is ours, and the judge's is unknown",
                command.0[0],
                RUNAWAY_MEMORY >> 30
            ));
        }
        Ok(run)
    }

    /// Runs `command` and `other` side by side. If the command fails, so does all that the other runs.
    pub fn run_beside<T: Send>(
        &self,
        command: &CommandLine,
        other: impl FnOnce() -> Result<T, String> + Send,
    ) -> Result<(Run, T), String> {
        thread::scope(|scope| {
            let other = scope.spawn(other);
            let run = self.compile(command);
            let has_failed = !run.as_ref().is_ok_and(Run::succeeded);
            let was_stopped = self.is_stopped.fetch_or(has_failed, Relaxed);
            let made = other.join().unwrap();
            self.is_stopped.store(was_stopped, Relaxed);
            Ok((run?, made?))
        })
    }
}
