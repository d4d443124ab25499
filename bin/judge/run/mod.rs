//! Runs a program that may do anything, within limits of time, memory and output.
//!
//! `--cfg portable_runner` picks Windows's runner on Unix too, to test it.

pub mod crash;
pub mod no_shell;
#[cfg(any(not(unix), portable_runner))]
mod portable;
#[cfg(all(unix, not(portable_runner)))]
mod unix;

#[cfg(any(not(unix), portable_runner))]
pub use portable::{exit_if_interrupted, Runner, MEASURES};
#[cfg(all(unix, not(portable_runner)))]
pub use unix::{exit_if_interrupted, Runner, MEASURES};

pub use crate::shared::system::memory::{MB, RUNAWAY_MEMORY};

use std::process::ExitStatus;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time where the runner `MEASURES` it, and otherwise wall time.
    pub time: Duration,
    /// In bytes.
    pub memory: Option<u64>,
    /// The program is stopped once its output is longer than this, in bytes. With
    /// no limit, its output is only a log.
    pub output: Option<usize>,
}

impl Limits {
    /// The backstop for a program that only waits.
    pub fn wall_time(&self) -> Duration {
        self.time.saturating_mul(if MEASURES { 3 } else { 1 })
    }

    pub fn memory_exceeded(&self, usage: Usage) -> bool {
        usage.memory > self.memory.unwrap_or(RUNAWAY_MEMORY)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    /// The peak of its largest process in bytes, or 0 if that could not be seen.
    pub memory: u64,
    /// What that peak cannot have exceeded.
    pub memory_bound: u64,
}

impl Usage {
    pub fn max(self, other: Usage) -> Usage {
        Usage {
            time: self.time.max(other.time),
            memory: self.memory.max(other.memory),
            memory_bound: self.memory_bound.max(other.memory_bound),
        }
    }
}

#[derive(Default)]
pub struct Run {
    /// `None` if it had to be stopped.
    pub status: Option<ExitStatus>,
    pub usage: Usage,
    /// It was mostly ready to run, so any wall time that it lost went to other programs.
    pub was_busy: bool,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// Says if a program must be stopped, given how long it has run.
pub type GiveUp<'a> = &'a dyn Fn(Duration) -> bool;

/// Logs keep this much of their start and end, where messages name the cause.
const EACH_END: usize = 1 << 15;

fn add_to_log(log: &mut Vec<u8>, bytes: &[u8]) {
    log.extend_from_slice(bytes);
    if log.len() > 2 * EACH_END {
        log.drain(EACH_END..log.len() - EACH_END);
    }
}

/// Wall time that stands still while the judge is suspended. Read it often.
struct Clock {
    last: Instant,
    elapsed: Duration,
}

impl Clock {
    fn start() -> Clock {
        Clock { last: Instant::now(), elapsed: Duration::ZERO }
    }

    fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.elapsed += (now - self.last).min(Duration::from_millis(50));
        self.last = now;
        self.elapsed
    }
}
